"""It has a d-pad on the left and four buttons on the right. X held at power-on enters the boot loader."""

NAME = "Pimoroni PicoSystem"

PANEL = "st7789"
WIDTH = 240
HEIGHT = 240
MADCTL = 0x04
INVERTED = True

# The voltages and the two gamma curves that the maker's own driver sets.
PANEL_SETUP = (
    (0xB2, 0x0C, 0x0C, 0x00, 0x33, 0x33),  # PORCTRL
    (0xB7, 0x14),  # GCTRL
    (0xBB, 0x25),  # VCOMS
    (0xC0, 0x2C),  # LCMCTRL
    (0xC2, 0x01),  # VDVVRHEN
    (0xC3, 0x12),  # VRHS
    (0xC4, 0x20),  # VDVS
    (0xD0, 0xA4, 0xA1),  # PWCTRL1
    (0x26, 0x01),  # GAMSET
    (0xE0, 0xD0, 0x04, 0x0D, 0x11, 0x13, 0x2B, 0x3F, 0x54, 0x4C, 0x18, 0x0D, 0x0B, 0x1F, 0x23),
    (0xE1, 0xD0, 0x04, 0x0C, 0x11, 0x13, 0x2C, 0x3F, 0x44, 0x51, 0x2F, 0x1F, 0x1F, 0x20, 0x23),
)

SCK = 6
MOSI = 7
CS = 5
DC = 9
RESET = 4
BACKLIGHT = 12
BACKLIGHT_HZ = 1900
SPI_MHZ = 62.5

BUTTONS = {"up": 23, "down": 20, "left": 22, "right": 21, "a": 18, "b": 19, "x": 17, "y": 16}

BUZZER = 11
BUZZER_PULSE_US = 100  # This is the maker's full volume.

BATTERY = 26
BATTERY_LOW_VOLTS = 3.1  # The maker takes 2.8 for empty and 4.1 for full.
