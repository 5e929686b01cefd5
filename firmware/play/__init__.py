"""A match on the screen, whatever the game: its turns, seats, pause menu, ending and replay."""
