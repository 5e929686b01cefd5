"""Paints the sea, coasts, routes and fields that lie behind everything else on Zysk's chart.

These are the tables of a map's layout (see firmware/ui/layouts.py):

1. The land, as a mask of the chart's size.
2. The stamps (see firmware/ui/sprites.py) of the routes' dots, and then of the places in order.
3. Numbers of 16 bits: the row of the equator, and five for each port's sign. Those are its left, top, right
   and bottom, and a bit for each sign that needs some of the same room, itself among them.
4. Then for each port, the stamps of the line that leads to its sign, if that is not beside it.
"""

from array import array

from engine.const import const
from firmware.ui.palette import GREY, NAVY, SAND, SEA, SKY
from firmware.ui.sprites import HEIGHT, STAMP_OFFSET, WIDTH, draw_stamps, solid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

    from firmware.platform import Canvas
    from firmware.ui.geometry import Point
    from firmware.ui.stage import Edges, Stage

    Layout = tuple[list[bytes], IO[bytes], int]  # the tables, a file that holds the land, and where

_ROWS = const(14)  # of the land, which is read from its file as it is painted


class Sea:
    def __init__(self, stage: "Stage", layout: "Layout", places: int, top: int, height: int) -> None:
        self.top, self.width, self.height = top, stage.width, height
        tables, self._file, self._land_start = layout
        self._land = bytearray(_ROWS * (self.width + 7 >> 3))
        self._stamps, self._equator = array("H", tables[1]), array("H", tables[2])[0]
        self._sprites = [stage.sprites[name] for name in ("field-0", "field-1", "info-0", "info-1", "port")]
        self._sprites.append(solid(stage.measures.pen, stage.measures.pen, NAVY))
        self._first_place = len(self._stamps) - 3 * places

    def at(self, place: int) -> "Point":
        """Where a place's centre is on the screen."""
        stamps, first = self._stamps, self._first_place + 3 * place
        sprite = self._sprites[stamps[first + 2]]
        x, y = stamps[first] + sprite[WIDTH] // 2, stamps[first + 1] + sprite[HEIGHT] // 2
        return x - STAMP_OFFSET, y - STAMP_OFFSET

    def paint(self, canvas: "Canvas", left: int, top: int, clip: "Edges") -> None:
        canvas.rect(0, top, self.width, self._equator, SKY)
        canvas.rect(0, top + self._equator, self.width, self.height - self._equator, SEA)
        first = max(clip[1] - top - 1, 0)  # The row over the clip casts its shadow into it.
        end = min(clip[3] - top, self.height)
        self._file.seek(self._land_start + first * len(self._land) // _ROWS)
        for row in range(first, end, _ROWS):
            self._file.readinto(self._land)  # type: ignore[attr-defined]
            rows = min(_ROWS, end - row)
            canvas.mask(
                self._land, 0, 1, top + row + 1, self.width - 1, min(rows, self.height - 1 - row), GREY
            )
            canvas.mask(self._land, 0, 0, top + row, self.width, rows, SAND)
        draw_stamps(canvas, self._stamps, self._sprites, 0, 0, clip)
