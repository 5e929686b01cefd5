"""A sea that leaves its land on flash, for a heap that cannot spare it. It is a little slower to paint."""

from engine.const import const
from firmware.games.zysk.sea import Sea
from firmware.ui.palette import GREY, SAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

    from firmware.platform import Canvas
    from firmware.ui.stage import Edges, Stage

_ROWS = const(11)  # are read at a time. CircuitPython's band of 20, and the row over it, take two reads.
_LAND_START = const(3)  # in the layout's file: after the count of tables, and the length of the first


class SeaOnFlash(Sea):
    def __init__(
        self, stage: "Stage", tables: "list[bytes]", places: int, top: int, height: int, layout: "IO[bytes]"
    ) -> None:
        """`layout` is the open file from which the `tables` were read."""
        super().__init__(stage, tables, places, top, height)
        self._file, self._stride = layout, self.width + 7 >> 3
        self._land = bytearray(_ROWS * self._stride)

    def paint_land(self, canvas: "Canvas", clip: "Edges") -> None:
        first = max(clip[1] - self.top - 1, 0)  # The row over the clip casts its shadow into it.
        end = min(clip[3] - self.top, self.height)
        for row in range(first, end, _ROWS):
            self._file.seek(_LAND_START + row * self._stride)
            self._file.readinto(self._land)  # type: ignore[attr-defined]
            y, rows = self.top + row, min(_ROWS, end - row)
            canvas.mask(self._land, 0, 1, y + 1, self.width - 1, min(rows, self.height - 1 - row), GREY)
            canvas.mask(self._land, 0, 0, y, self.width, rows, SAND)
