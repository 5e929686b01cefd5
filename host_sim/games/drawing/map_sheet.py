"""The sheet of paper, with a heading and a key, on which `map show` draws a map."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from host_sim.games.drawing.map_geometry import Box, Mark, Shape, polar
from host_sim.games.drawing.map_type import FINENESS, SMALLEST_TYPE, fine_font, text_width, wrapped
from host_sim.games.drawing.points import Point

PAPER, INK, WHITE = "#f6efdc", "#22201c", "#ffffff"
LEADER = "#b3261e"  # no arrow or route has the colour of a line that leads to a label
_NARROWEST, _MARGIN = 1040, 24
_TITLE_TYPE, _LEGEND_TYPE = 34, 18
_KEY_REACH = 18


class KeyEntry(NamedTuple):
    shape: Shape
    fill: str
    meaning: str
    letter: str = ""


class MapSheet:
    """The map covers `width` by `height` pixels under the heading, and its top left is called `origin`."""

    def __init__(
        self,
        width: float,
        height: float,
        title: str,
        legend: str,
        key: Sequence[KeyEntry] = (),
        origin: Point = (0, 0),
    ) -> None:
        full_width = math.ceil(max(width, _NARROWEST))
        # A large sheet is seen from afar.
        zoom = min(2, max(1, max(width, height) / 1800), full_width / _NARROWEST)
        room = full_width - 2 * _MARGIN
        lines, top = _heading_lines(title, legend, zoom, room)
        places, heading = _key_places(key, zoom, room, top)
        self._image = Image.new("RGB", (full_width * FINENESS, math.ceil(height + heading) * FINENESS), PAPER)
        self._draw = ImageDraw.Draw(self._image)
        self._shift: Point = _MARGIN, 0
        for y, words, size in lines:
            self.text((0, y), words, size, "lm")
        reach = _KEY_REACH * zoom
        for (x, y), entry in zip(places, key, strict=True):
            self.mark(Mark((x + reach, y), reach, entry.shape), entry.fill)
            self.text((x + reach, y), entry.letter, round(SMALLEST_TYPE * zoom))
            self.text((x + 2.3 * reach, y), entry.meaning, round(_LEGEND_TYPE * zoom), "lm")
        self._shift = (full_width - width) / 2 - origin[0], heading - origin[1]

    def finished(self) -> Image.Image:
        return self._image.reduce(FINENESS)

    def text(self, at: Point, words: str, size: int, anchor: str = "mm") -> None:
        self._draw.text(self._fine(at), words, INK, fine_font(size), anchor)

    def line(self, points: Sequence[Point], colour: str = INK, width: float = 2) -> None:
        self._draw.line([self._fine(point) for point in points], colour, round(width * FINENESS))

    def polygon(self, points: Sequence[Point], fill: str) -> None:
        self._draw.polygon([self._fine(point) for point in points], fill)

    def card(self, box: Box) -> None:
        """Draw the ground of a label."""
        self._draw.rounded_rectangle(self._fine_box(box), 4 * FINENESS, "#fffdf6", LEADER, FINENESS)

    def mark(self, mark: Mark, fill: str) -> None:
        rim = min(2, mark.reach / 5)
        for colour, inset in (INK, 0), (fill, rim):
            box = mark.box.grown(-inset)
            if mark.shape == "diamond":
                reach = mark.reach - inset * math.sqrt(2)
                self.polygon([polar(mark.at, turn * math.pi / 2, reach) for turn in range(4)], colour)
            elif mark.shape == "square":
                self._draw.rectangle(self._fine_box(box), colour)
            else:
                self._draw.ellipse(self._fine_box(box), colour)

    def piece(self, at: Point, radius: float, fill: str, label: str, size: int) -> None:
        """Draw a disc with a label in it."""
        self._draw.ellipse(self._fine_box(Box(*at, *at).grown(radius)), fill, INK, 3 * FINENESS // 2)
        self.text(at, label, size)

    def _fine(self, point: Point) -> Point:
        return (point[0] + self._shift[0]) * FINENESS, (point[1] + self._shift[1]) * FINENESS

    def _fine_box(self, box: Box) -> tuple[float, float, float, float]:
        return *self._fine((box.left, box.top)), *self._fine((box.right, box.bottom))


def _heading_lines(
    title: str, legend: str, zoom: float, room: float
) -> tuple[list[tuple[float, str, int]], float]:
    """Each line's height on the sheet, words and size, and the height at which the lines end."""
    lines, top = [], _MARGIN / 2
    for words, size in (title, round(_TITLE_TYPE * zoom)), (legend, round(_LEGEND_TYPE * zoom)):
        for line in wrapped(words, size, room):
            lines.append((top + 0.7 * size, line, size))
            top += 1.4 * size
    return lines, top


def _key_places(key: Sequence[KeyEntry], zoom: float, room: float, top: float) -> tuple[list[Point], float]:
    """Where each entry of the key begins, and the height at which the key ends."""
    places: list[Point] = []
    x, row = math.inf, 2.4 * _KEY_REACH * zoom
    for entry in key:
        width = 3.8 * _KEY_REACH * zoom + text_width(entry.meaning, round(_LEGEND_TYPE * zoom))
        if x + width > room:
            x, top = 0, top + row
        places.append((x, top - row / 2 + 4))
        x += width
    return places, top + _MARGIN / 2
