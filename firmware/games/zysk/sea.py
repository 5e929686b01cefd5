"""Paints the sea, coasts, routes and fields that lie behind everything else on Zysk's chart.

They lie on a sheet. If that is larger than the chart, the chart shows a part of it at a time.
These are the tables of a map's layout (see firmware/ui/layouts.py):

1. The picture, in rows of tiles. Each tile is a mask of its land, and then one of its routes.
2. Stamps (see firmware/ui/sprites.py). The last are those of the places, in order.
3. Numbers of 16 bits: the sheet's width and height, and the row of the equator.
4. For each place, the bearings of the berths beside it, the best first. Further craft go there.
5. Then for each port, where its marks go: a byte each for x and y, from the port, plus STAMP_OFFSET.
"""

from array import array

from engine.const import const
from firmware.ui.layouts import FIRST_TABLE_AT
from firmware.ui.palette import GREY, NAVY, SAND, SEA, SKY
from firmware.ui.sprites import STAMP_OFFSET, WIDTH, draw_stamps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.platform import Canvas
    from firmware.ui.geometry import Point
    from firmware.ui.layouts import Layout
    from firmware.ui.stage import Edges, Stage

TILE_ACROSS = const(64)
TILE_DOWN = const(25)
BERTHS = const(4)  # beside each place
STAMPED = ("field-0", "field-1", "info-0", "info-1", "port", "dot")  # each is a square
_MASK = const(TILE_ACROSS * TILE_DOWN // 8)  # bytes


class Sea:
    def __init__(self, stage: "Stage", layout: "Layout", top: int, height: int) -> None:
        self.top, self.width, self.height = top, stage.width, height
        self.x, self.y = 0, top  # where the sheet's corner is on the screen
        tables, self._file = layout
        self._stamps = array("H", tables[1])
        self._width, self._height, self._equator = array("H", tables[2])
        self.berths, self.spots = tables[3], tables[4:]
        self._first = len(self._stamps) - 3 * len(self.berths) // BERTHS  # the first place's stamp
        self._sprites = [stage.sprites[name] for name in STAMPED]
        self._margin = self._sprites[4][WIDTH] // 2 + 1
        self._tile = bytearray(2 * _MASK)

    def at(self, place: int) -> "Point":
        """Where a place's centre is on the screen, until another part of the sheet is shown."""
        stamps, first = self._stamps, self._first + 3 * place
        half = self._sprites[stamps[first + 2]][WIDTH] // 2 - STAMP_OFFSET
        return self.x + stamps[first] + half, self.y + stamps[first + 1] + half

    def within(self, point: "Point") -> "Point":
        """The nearest point at which the chart has room for a port or a craft."""
        margin = self._margin
        return (
            max(margin, min(point[0], self.width - 1 - margin)),
            max(self.top + margin, min(point[1], self.top + self.height - 1 - margin)),
        )

    def reveal(self, places: "Sequence[int]") -> bool:
        """If any of these places is out of sight, show the part around them. Tells whether it did."""
        points = [self.at(place) for place in places]
        if [self.within(point) for point in points] == points:
            return False
        xs, ys = zip(*points)
        self.x = min(0, max(self.width - self._width, self.x + (self.width - min(xs) - max(xs)) // 2))
        y = self.y + (self.height - min(ys) - max(ys)) // 2
        self.y = self.top + min(0, max(self.height - self._height, y))
        return True

    def paint(self, canvas: "Canvas", x: int, y: int, clip: "Edges") -> None:
        """What spills over the chart's edges lies under the bars and the panel."""
        x, y, tile = self.x, self.y, self._tile
        canvas.rect(0, y, self.width, self._equator, SKY)
        canvas.rect(0, y + self._equator, self.width, self._height - self._equator, SEA)
        across = (self._width + TILE_ACROSS - 1) // TILE_ACROSS
        first = max(clip[0] - 1 - x, 0) // TILE_ACROSS  # Land just outside the clip casts a shadow into it.
        row = (max(clip[1] - 1, self.top) - y) // TILE_DOWN
        for top in range(y + row * TILE_DOWN, min(clip[3], self.top + self.height), TILE_DOWN):
            self._file.seek(FIRST_TABLE_AT + (row * across + first) * 2 * _MASK)
            for left in range(x + first * TILE_ACROSS, clip[2], TILE_ACROSS):
                self._file.readinto(tile)  # type: ignore[attr-defined]
                canvas.mask(tile, 0, left + 1, top + 1, TILE_ACROSS, TILE_DOWN, GREY)
                canvas.mask(tile, 0, left, top, TILE_ACROSS, TILE_DOWN, SAND)
                canvas.mask(tile, _MASK, left, top, TILE_ACROSS, TILE_DOWN, NAVY)
            row += 1
        draw_stamps(canvas, self._stamps, self._sprites, x, y, clip)
