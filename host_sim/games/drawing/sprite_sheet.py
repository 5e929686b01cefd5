"""Reads the sprites that are typed in the firmware's `art` folders, with one letter for each pixel."""

from pathlib import Path

from PIL import Image

from firmware.ui.sprites import TINT
from host_sim.games.drawing.sketch import CLEAR

_LETTERS = {letter: colour for colour, letter in enumerate("kpwgnscbroydemvl")} | {"*": TINT, ".": CLEAR}


def read_sheet(path: Path) -> dict[str, Image.Image]:
    """The file's sprites by name. Clear rows beneath a shorter sprite are only padding."""
    lines = path.read_text(encoding="ascii").splitlines()
    sprites = {}
    for block in "\n".join(line for line in lines if not line.startswith("#")).strip().split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        for sprite, *picture in zip(names, *rows, strict=True):
            while len(names) > 1 and not picture[-1].strip("."):
                picture.pop()
            pixels = bytes(_LETTERS[letter] for row in picture for letter in row)
            sprites[sprite] = Image.frombytes("L", (len(picture[0]), len(picture)), pixels)
    return sprites
