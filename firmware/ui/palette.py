"""Sixteen inks, after the cheap offset print of a games box of the 1970s."""

from engine.const import const

INK = const(0)
PAPER = const(1)
WHITE = const(2)
GREY = const(3)
NAVY = const(4)
SEA = const(5)
SKY = const(6)
BLUE = const(7)
RED = const(8)
ORANGE = const(9)
YELLOW = const(10)
SAND = const(11)
GREEN = const(12)
MINT = const(13)
VIOLET = const(14)
LILAC = const(15)

# 0xRRGGBB. Each survives the trip through RGB565 unchanged, so every screen shows the same picture.
RGB = (
    0x211C21, 0xF7EBCE, 0xFFFFFF, 0x847D73,
    0x183452, 0x7BB6C6, 0xB5DBDE, 0x215DB5,
    0xCE3029, 0xEF8629, 0xFFCF31, 0xDEC78C,
    0x217D4A, 0xA5CF8C, 0x6B3C8C, 0xC6AAD6,
)  # fmt: skip
