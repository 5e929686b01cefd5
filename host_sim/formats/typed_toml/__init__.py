"""Reads TOML that a person typed, and reports every fault in it with its line."""
