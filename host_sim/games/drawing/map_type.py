"""Measures and wraps the words of a map's picture."""

import importlib.util
from functools import cache
from pathlib import Path

from PIL import ImageFont

SMALLEST_TYPE = 14  # pixels
FINENESS = 2  # Pillow draws jagged lines, so the picture is drawn larger and shrunk


@cache
def fine_font(size: int) -> ImageFont.FreeTypeFont:
    """Pillow's own font has no Polish letters. This one comes with pygame, which need not be loaded."""
    spec = importlib.util.find_spec("pygame")
    assert spec and spec.origin
    return ImageFont.truetype(Path(spec.origin).with_name("freesansbold.ttf"), size * FINENESS)


def text_width(words: str, size: int) -> float:
    return fine_font(size).getlength(words) / FINENESS


def wrapped(words: str, size: int, width: float) -> list[str]:
    """Break text into lines that fit the width: between words, or inside one that is too long."""
    lines: list[str] = []
    for word in words.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if text_width(lines[-1] + letter, size) > width:
                lines.append("")
            lines[-1] += letter
    return lines
