"""Messages as data, which are worded in English or Polish only where they are shown."""
