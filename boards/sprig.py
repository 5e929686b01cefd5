"""It has two diamonds of buttons. W, A, S and D are the d-pad. I is our A, J our B, K our X and L our Y."""

NAME = "Hack Club Sprig"

PANEL = "st7735"
WIDTH = 160
HEIGHT = 128
MADCTL = 0x60
INVERTED = False  # The default PANEL_SETUP of an ST7735 is the Sprig's.

SCK = 18
MOSI = 19
CS = 20
DC = 22
RESET = 26
BACKLIGHT = 17
SPI_MHZ = 30

BUTTONS = {"up": 5, "down": 7, "left": 6, "right": 8, "a": 12, "b": 13, "x": 14, "y": 15}
LETTERS = "IJ"

I2S = (9, 10, 11)  # data, bit clock, word clock

BATTERY = 29
BATTERY_LOW_VOLTS = 2.0  # Each of two AAA cells then has 1.15 volts, and a diode takes 0.3.

HOLD_HIGH = (21,)  # This keeps an SD card off the panel's bus.
