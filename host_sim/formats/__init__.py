"""What people type, read and keep: text, TOML, board files and stores. Nothing here knows a game."""
