"""Runs the screens off the chip. The window and the site share all but `desktop/`."""
