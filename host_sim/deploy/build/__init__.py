"""Turns the project into what a handheld stores: compiled files, in a file system, in one UF2 file."""
