"""The phases of a game of Zysk. Beside each stand the actions that it waits for."""

from engine.const import const

DRAWING = const(0)  # TILE
PLACING = const(1)  # PORT
SHUFFLING = const(2)  # CARD
OPENING = const(3)  # DIE
STARTING = const(4)  # PORT
ROLLING = const(5)  # DIE
MOVING = const(6)  # PORT or STOP
VISITING = const(7)  # SELL, BUY, PLANE, OFFICE or DONE
OFFERED = const(8)  # ROLL_AGAIN or PASS
OVER = const(9)
