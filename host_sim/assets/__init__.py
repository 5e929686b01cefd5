"""Texts, sprites, pictures and layouts, compiled for a screen."""
