"""Talks to a handheld that is plugged in, through mpremote."""
