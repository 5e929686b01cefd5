"""The screens that all games share outside a match. Each is loaded in an overlay."""
