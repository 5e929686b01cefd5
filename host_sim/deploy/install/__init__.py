"""Installs the games on a board or a drive, without harming any file that belongs to its owner."""
