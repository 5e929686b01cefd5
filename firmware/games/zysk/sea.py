"""Paints the sea, coasts, routes and fields that lie behind everything else on Zysk's chart."""

from firmware.ui.palette import GREY, NAVY, SAND, SEA, SKY
from firmware.ui.sprites import HEIGHT, STAMP_OFFSET, WIDTH, draw_stamps, solid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.zysk.layout import Layout
    from firmware.platform import Canvas
    from firmware.ui.cursor import Point
    from firmware.ui.stage import Edges, Stage


class Sea:
    def __init__(self, stage: "Stage", layout: "Layout", clearance: int) -> None:
        """`clearance` is the room between a field and its route's dots."""
        self.top, self.width, self.height = layout.top, layout.width, layout.height
        self._land, self._equator = layout.land, layout.equator
        self._sprites = [stage.sprites[name] for name in ("field-0", "field-1", "info-0", "info-1", "port")]
        self._sprites.append(solid(stage.measures.pen, stage.measures.pen, NAVY))
        self._stamps = layout.stamps(self._sprites, clearance)
        self._first_place = len(self._stamps) - 3 * len(layout.points)  # the places' stamps come last

    def at(self, place: int) -> "Point":
        """Where a place's centre is on the screen."""
        stamps, first = self._stamps, self._first_place + 3 * place
        sprite = self._sprites[stamps[first + 2]]
        x, y = stamps[first] + sprite[WIDTH] // 2, stamps[first + 1] + sprite[HEIGHT] // 2
        return x - STAMP_OFFSET, y - STAMP_OFFSET

    def paint(self, canvas: "Canvas", left: int, top: int, clip: "Edges") -> None:
        canvas.rect(0, top, self.width, self._equator, SKY)
        canvas.rect(0, top + self._equator, self.width, self.height - self._equator, SEA)
        canvas.mask(self._land, 0, 1, top + 1, self.width - 1, self.height - 1, GREY)
        canvas.mask(self._land, 0, 0, top, self.width, self.height, SAND)
        draw_stamps(canvas, self._stamps, self._sprites, 0, 0, clip)
