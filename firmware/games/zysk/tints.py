"""The inks of the four players."""

from firmware.ui import palette

TINTS = (palette.RED, palette.BLUE, palette.GREEN, palette.YELLOW)  # by a seat's colour
