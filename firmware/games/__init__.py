"""Each game's definition, screens, texts and sprites, in a folder of its own."""
