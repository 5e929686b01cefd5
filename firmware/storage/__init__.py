"""Saved games and settings, and the checksummed envelope in which both are stored."""
