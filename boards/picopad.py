"""It has a d-pad on the left and two pairs of buttons on the right. The Picopad Wifi holds a Pico W."""

NAME = "Pajenicko Picopad"

PANEL = "st7789"
WIDTH = 320
HEIGHT = 240
MADCTL = 0x60
INVERTED = True  # The maker's MicroPython driver sets no voltages or gamma, so there is no PANEL_SETUP.

SCK = 18
MOSI = 19
CS = 21
DC = 17
RESET = 20
BACKLIGHT = 16
SPI_MHZ = 62.5
SPI_MODE = 3

BUTTONS = {"up": 4, "down": 5, "left": 3, "right": 2, "a": 7, "b": 6, "x": 9, "y": 8}

BUZZER = 15

BATTERY = 29
BATTERY_LOW_VOLTS = 3.0  # The cell then has 3.3 of its 3.1 to 4.2 volts, and a diode takes 0.3.

HOLD_HIGH = (22,)  # This keeps the LED dark.
