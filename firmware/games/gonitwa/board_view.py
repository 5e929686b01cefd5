"""Paints a Gonitwa map on the screen, and scrolls one that is too large to fit."""

from firmware.overlays import Overlay
from firmware.ui.cursor import between
from firmware.ui.sprites import draw_stamps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.board import Board
    from firmware.platform import Canvas
    from firmware.ui.cursor import Point
    from firmware.ui.stage import Edges, Stage


class BoardView:
    def __init__(self, stage: "Stage", board: "Board", near_side: int, pitch: "Point") -> None:
        """The home of `near_side` goes to the bottom. `pitch` is the step from one field to the next."""
        self._stage = stage
        self._across, self._down = pitch
        with Overlay():
            from firmware.games.gonitwa.layout import Layout

            layout = Layout(stage, board, near_side, pitch)
        self.points, self.width, self.height = layout.points, layout.width, layout.height
        self._sprites, self._stamps, self._dotted = layout.sprites, layout.stamps, layout.dotted
        self.corner = ((stage.width - self.width) // 2, (stage.height - self.height) // 2)  # on the screen

    def at(self, field: int) -> "Point":
        """Where a field's centre is on the screen."""
        x, y = self.points[field]
        return x + self.corner[0], y + self.corner[1]

    def in_reading_order(self, fields: "list[int]") -> "list[int]":
        return sorted(fields, key=lambda field: (self.points[field][1], self.points[field][0]))

    def reveal(self, field: int) -> None:
        """Scroll, if need be, so that a field and its neighbours are in view."""
        stage, (x, y) = self._stage, self.points[field]
        self.corner = (
            _scroll(self.corner[0], x, self.width, 0, stage.width, self._across),
            _scroll(self.corner[1], y, self.height, stage.bar, stage.height - stage.bar, self._down),
        )

    def paint(self, canvas: "Canvas", left: int, top: int, clip: "Edges") -> None:
        draw_stamps(canvas, self._stamps, self._sprites, left, top, clip)
        for field, end, ink in self._dotted:
            origin = (self.points[field][0] + left, self.points[field][1] + top)
            target = (self.points[end][0] + left, self.points[end][1] + top)
            _paint_dots(canvas, origin, target, clip, ink)


def _paint_dots(canvas: "Canvas", origin: "Point", target: "Point", clip: "Edges", ink: int) -> None:
    """Paint the part of a dotted line that may lie within `clip`."""
    axis = 0 if abs(target[0] - origin[0]) >= abs(target[1] - origin[1]) else 1
    run = target[axis] - origin[axis]
    low, high = clip[axis] - origin[axis], clip[axis + 2] - origin[axis]
    if run < 0:
        run, low, high = -run, -high, -low
    side = 1 - axis
    if max(origin[side], target[side]) >= clip[side] and min(origin[side], target[side]) <= clip[side + 2]:
        for step in range(max(0, low) // 3 * 3, min(run, high + 1), 3):
            x, y = between(origin, target, step, run)
            canvas.rect(x, y, 1, 1, ink)


def _scroll(corner: int, point: int, size: int, low: int, high: int, margin: int) -> int:
    """Scroll along one axis. Keep `corner` if the point shows between low and high, or else centre it."""
    if size <= high - low:
        return corner
    if not low + margin * 3 // 2 <= corner + point <= high - margin * 3 // 2:
        corner = (low + high) // 2 - point
    return min(low, max(high - size, corner))
