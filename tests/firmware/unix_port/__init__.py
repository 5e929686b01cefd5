"""Runs a handheld's own files on MicroPython's unix port, with stand-ins for the RP2040 around them.

`handheld.py` runs on CPython and starts the unix port. The other files here run inside the unix port.
"""
