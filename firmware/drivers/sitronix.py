"""The commands of Sitronix's ST7789 and ST7735 panel controllers, and how to start either of them."""

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import Wiring

# The commands have the names that the datasheets give them.
SWRESET = const(0x01)  # reset, for a panel that has no reset pin
SLPOUT = const(0x11)  # leave sleep
DISPOFF = const(0x28)
DISPON = const(0x29)
CASET = const(0x2A)  # choose the first and the last column to write
RASET = const(0x2B)  # choose the first and the last row to write
RAMWR = const(0x2C)  # pixels follow

RESET_MS = const(120)  # the wait from a reset to SLPOUT

# The backlight's duty cycle for each level of brightness. The steps look even to the eye.
BRIGHTNESS = (0, 2600, 7800, 18000, 36000, 65535)


def waking_ms(wiring: "Wiring") -> int:
    """The wait from SLPOUT to the next command."""
    return 120 if wiring.PANEL == "st7735" else 5


def settings(wiring: "Wiring") -> "list[list[int]]":
    """The commands to send after SLPOUT. Each is followed by its parameters."""
    return wiring.PANEL_SETUP + [
        [0x3A, 0x05],  # COLMOD: pixels are RGB565
        [0x36, wiring.MADCTL],
        [0x21 if wiring.INVERTED else 0x20],  # INVON or INVOFF
        [0x13],  # NORON: the whole glass is in use
    ]
