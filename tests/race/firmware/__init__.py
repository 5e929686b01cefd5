"""The race on the handheld: its definition, screens, texts and sprites."""
