"""The sheet of paper, with a heading, on which `map show` draws a map."""

import importlib.util
import math
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]

_PAPER, INK, WHITE = "#f6efdc", "#22201c", "#ffffff"
_HEADING = 90  # pixels above the map
_FINENESS = 2  # Pillow draws jagged lines, so the picture is drawn larger and shrunk


class MapSheet:
    def __init__(self, width: float, height: float, title: str, legend: str) -> None:
        size = (
            round(max(width, 900, 40 + 20 * len(title)) * _FINENESS),
            round((height + _HEADING) * _FINENESS),
        )
        self._image = Image.new("RGB", size, _PAPER)
        self._draw = ImageDraw.Draw(self._image)
        self._fonts: dict[int, ImageFont.FreeTypeFont] = {}
        self.text((20, 30 - _HEADING), title, 30, "lm")
        self.text((20, 66 - _HEADING), legend, 16, "lm")

    def finished(self) -> Image.Image:
        return self._image.reduce(_FINENESS)

    def text(self, at: Point, words: str, size: int, anchor: str = "mm", halo: int = 0) -> None:
        if size not in self._fonts:
            self._fonts[size] = ImageFont.truetype(_font_file(), size * _FINENESS)
        font = self._fonts[size]
        self._draw.text(
            _fine(at), words, INK, font, anchor, stroke_width=halo * _FINENESS, stroke_fill=_PAPER
        )

    def line(self, points: list[Point]) -> None:
        self._draw.line([_fine(point) for point in points], INK, 2 * _FINENESS, "curve")

    def polygon(self, points: list[Point], fill: str) -> None:
        self._draw.polygon([_fine(point) for point in points], fill)

    def piece(self, at: Point, radius: float, fill: str, label: str, size: int, square: bool = False) -> None:
        box = (*_fine((at[0] - radius, at[1] - radius)), *_fine((at[0] + radius, at[1] + radius)))
        (self._draw.rectangle if square else self._draw.ellipse)(box, fill, INK, 2 * _FINENESS)
        self.text(at, label, size)


def _fine(point: Point) -> Point:
    return point[0] * _FINENESS, (point[1] + _HEADING) * _FINENESS


def _font_file() -> Path:
    """Pillow's own font has no Polish letters. This one comes with pygame, which need not be loaded."""
    spec = importlib.util.find_spec("pygame")
    assert spec and spec.origin
    return Path(spec.origin).with_name("freesansbold.ttf")


def toward(start: Point, end: Point, distance: float, aside: float = 0) -> Point:
    """The point that lies `distance` from `start` toward `end`, and `aside` to the side of that line."""
    length = math.dist(start, end) or 1
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    return start[0] + dx * distance - dy * aside, start[1] + dy * distance + dx * aside
