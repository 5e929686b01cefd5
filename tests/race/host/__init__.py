"""The race on the PC: its maps, records and drawings."""
