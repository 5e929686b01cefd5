"""The numbers that stand for Zysk's actions. Saves hold them, so they never change."""

from engine.const import const

DIE = const(0)  # + pips, 1 to 6
TILE = const(7)  # + the colour drawn
PORT = const(10)  # + port: put the tile there, start there, or head for it
CARD = const(20)  # + the card that goes next, from the top, into the deck
SELL = const(50)  # + a tile in the hold
BUY = const(80)  # + colour
PLANE = const(83)
OFFICE = const(84)
DONE = const(85)
STOP = const(86)
ROLL_AGAIN = const(87)
PASS = const(88)
END = const(89)
