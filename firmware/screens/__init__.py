"""The screens that all games share outside a match."""
