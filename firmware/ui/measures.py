"""The sizes, in pixels, that all screens share. Each name is a place in `stage.measures`.

The PC works that table out for one screen, in host_sim/games/screen.py, and puts it in the asset pack.
"""

from engine.const import const

MARGIN = const(0)
LINE = const(1)  # from one line of text to the next
BAR = const(2)  # the height of the header, and of the footer
TEXT_TOP = const(3)  # from the top of such a bar to its text
PEN = const(4)  # the thickness of stripes, dots and drawn lines
PICTURE = const(5)  # the height of the picture over a menu
LEAST_ROW = const(6)  # the heights between which a menu's rows lie
MOST_ROW = const(7)
BUTTON = const(8)  # the height of a dialog's answers
CONFETTI = const(9)
FACE = const(10)  # the width and height of the sprite beside a note
CACHED_KB = const(11)  # no size on the screen: how much of the sprites is kept at hand
