"""Gonitwa na 102 on the PC: its maps, records, drawings and commands."""
