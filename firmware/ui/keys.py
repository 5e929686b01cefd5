"""The keys that screens understand. A board without a d-pad has UP, DOWN, A and B."""

from engine.const import const

NONE = const(0)
UP = const(1)
DOWN = const(2)
LEFT = const(3)
RIGHT = const(4)
A = const(5)
B = const(6)
X = const(7)  # short cuts: a hint, and undo
Y = const(8)
POINT = const(9)  # a mouse moved to, or clicked on, App.pointer
CLICK = const(10)

NAMES = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT, "a": A, "b": B, "x": X, "y": Y}
