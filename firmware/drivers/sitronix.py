"""How to start an ST7789 or an ST7735. The two share their commands."""

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Wiring

SWRESET, SLPOUT, DISPOFF, DISPON = b"\x01", b"\x11", b"\x28", b"\x29"
CASET, RASET, RAMWR = b"\x2a", b"\x2b", b"\x2c"

RESET_MS = const(120)  # from a reset to SLPOUT
SLPOUT_MS = {"st7789": 5, "st7735": 120}  # from SLPOUT to the next command

BRIGHTNESS = (0, 2600, 7800, 18000, 36000, 65535)  # the backlight's duty by level, in steps that look even

# The voltages and gamma curves that the Sprig's maker sets. An ST7789 does well on its defaults.
_ST7735_SHADES = (
    b"\xb1\x01\x2c\x2d",
    b"\xb4\x07",
    b"\xc0\xa2\x02\x84",
    b"\xc1\xc5",
    b"\xc2\x0a\x00",
    b"\xc5\x0e",
    b"\xe0\x02\x1c\x07\x12\x37\x32\x29\x2d\x29\x25\x2b\x39\x00\x01\x03\x10",
    b"\xe1\x03\x1d\x07\x06\x2e\x2c\x29\x2d\x2e\x2e\x37\x3f\x00\x00\x02\x10",
)


def settings(wiring: "Wiring") -> "tuple[bytes, ...]":
    """What follows SLPOUT: each a command, then its parameters."""
    return (_ST7735_SHADES if wiring.PANEL == "st7735" else ()) + (
        b"\x3a\x05",  # COLMOD: RGB565
        bytes((0x36, wiring.MADCTL)),
        b"\x21" if wiring.INVERTED else b"\x20",
        b"\x13",  # NORON
    )
