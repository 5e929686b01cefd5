"""Paints a Gonitwa map on the screen from its layout, and scrolls one that is too large to fit.

There is a layout for each side, which has that side's home at the bottom. These are its tables:

1. The stamps (see firmware/ui/sprites.py) of the fields and arrows. They are read as they are painted.
2. Numbers of 16 bits: the board's width and height, the size of a pawn, and the x and y of each field.
3. For each field, the fields to which up, down, left and right lead; and then the `edges`, which
   field_names.py reads. It is empty in a plain layout.
4. Each further table is one of the stamps' sprites. With none, they are the tiles of the asset pack.
"""

from array import array

from engine.const import const
from firmware.games.gonitwa.measures import DOWN, PAWN
from firmware.ui import keys
from firmware.ui.geometry import nearest, toward
from firmware.ui.layouts import FIRST_TABLE_AT
from firmware.ui.measures import PEN
from firmware.ui.palette import INK, ORANGE
from firmware.ui.sprites import draw_stamps, new_stamps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.platform import Canvas
    from firmware.ui.context import AppContext
    from firmware.ui.geometry import Point
    from firmware.ui.layouts import Layout
    from firmware.ui.scene import Scene
    from firmware.ui.stage import Edges

_STAMPS_AT_A_TIME = const(64)


class BoardView:
    def __init__(self, app: "AppContext", layout: "Layout", measures: bytes) -> None:
        tables, self._file = layout
        self._file.seek(1)
        self._length = int.from_bytes(self._file.read(3), "little") // 2  # of the stamps, in numbers
        self._stage = stage = app.stage
        self._margin = measures[DOWN] * 3 // 2  # kept in view round the cursor
        self._numbers = numbers = array("H", tables[1])
        self.width, self.height, self.pawn = numbers[0], numbers[1], numbers[2]
        self.mark_size = "" if self.pawn == measures[PAWN] else f"/{self.pawn}"  # ends a mark's name
        self._steps, self._stamps = tables[2], memoryview(new_stamps(_STAMPS_AT_A_TIME))
        self.edges = tables[2][2 * len(numbers) - 6 :]
        self._sprites = tables[3:] or [stage.sprites[f"arrow-{n}" if n < 12 else "field"] for n in range(13)]
        self.corner = ((stage.width - self.width) // 2, (stage.height - self.height) // 2)  # on the screen

    def at(self, field: int) -> "Point":
        """Where a field's centre is on the screen."""
        return self._numbers[2 * field + 3] + self.corner[0], self._numbers[2 * field + 4] + self.corner[1]

    def points(self) -> "list[Point]":
        """Where every field is."""
        return [self.at(field) for field in range(len(self._numbers) // 2 - 1)]

    def nearest(self, fields: "Sequence[int]", field: int = -1) -> int:
        """The one of these that is nearest to a field, or else to the board's middle."""
        middle = self.corner[0] + self.width // 2, self.corner[1] + self.height // 2
        return fields[nearest([self.at(each) for each in fields], middle if field < 0 else self.at(field))]

    def step(self, field: int, key: int) -> int:
        """The field to which a key of the d-pad leads. At the board's edge, that is the same field."""
        if self._steps:
            return self._steps[4 * field + key - keys.UP]
        found = toward(self.points(), self.at(field), key)
        return field if found < 0 else found

    def in_reading_order(self, fields: "list[int]") -> "list[int]":
        return sorted(fields, key=lambda field: (self.at(field)[1], self.at(field)[0]))

    def reveal(self, field: int) -> None:
        """Scroll, if need be, so that a field and its neighbours are in view."""
        stage, (x, y) = self._stage, self.at(field)
        self.corner = (
            _scroll(self.corner[0], x, self.width, 0, stage.width, self._margin),
            _scroll(self.corner[1], y, self.height, stage.bar, stage.height - stage.bar, self._margin),
        )

    def add_scroll_bars(self, scene: "Scene") -> None:
        """Show which part of the board is in view, along each edge in whose direction it scrolls."""
        stage = self._stage
        thickness, room = stage.measures[PEN] + 1, stage.height - 2 * stage.bar
        if self.width > stage.width:
            y, start = stage.height - stage.bar - thickness, -self.corner[0] * stage.width // self.width
            scene.box(0, y, stage.width, thickness, INK)
            scene.box(start, y, stage.width * stage.width // self.width + 1, thickness, ORANGE)
        if self.height > room:
            x, start = stage.width - thickness, (stage.bar - self.corner[1]) * room // self.height
            scene.box(x, stage.bar, thickness, room, INK)
            scene.box(x, stage.bar + start, thickness, room * room // self.height + 1, ORANGE)

    def paint(self, canvas: "Canvas", left: int, top: int, clip: "Edges") -> None:
        self._file.seek(FIRST_TABLE_AT)
        for rest in range(self._length, 0, -3 * _STAMPS_AT_A_TIME):
            self._file.readinto(self._stamps)  # type: ignore[attr-defined]
            draw_stamps(canvas, self._stamps[:rest], self._sprites, left, top, clip)


def _scroll(corner: int, point: int, size: int, low: int, high: int, margin: int) -> int:
    """Scroll along one axis. Keep `corner` if the point shows between low and high, or else centre it."""
    if size <= high - low:
        return corner
    if not low + margin <= point <= high - margin:
        corner += (low + high) // 2 - point
    return min(low, max(high - size, corner))
