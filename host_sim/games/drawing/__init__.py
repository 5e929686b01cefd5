"""Tools for drawing sprites, title pictures and large maps. They all load Pillow."""
