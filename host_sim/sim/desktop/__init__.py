"""The simulator on a PC: its window, its canvas and its data folder."""
