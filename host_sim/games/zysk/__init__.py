"""Zysk on the PC: its maps, records, drawings and commands."""
