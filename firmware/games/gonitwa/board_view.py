"""A Gonitwa map on the screen: where its fields lie, and how it is painted. A large one scrolls."""

from array import array

from engine.const import const
from firmware.ui.cursor import bearing, between
from firmware.ui.palette import GREEN, GREY, LILAC, MINT, SAND, VIOLET
from firmware.ui.sprites import HEIGHT, WIDTH, draw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.board import Board
    from firmware.platform import Canvas
    from firmware.ui.cursor import Point
    from firmware.ui.stage import Edges, Stage

_GROUNDS, _INKS = (MINT, LILAC, SAND), (GREEN, VIOLET, GREY)  # by zone
_FAR = const(12)  # in place of a sprite's number: the arrow skips the grid, and is drawn as a dotted line


def _ranks(values: "list[int]") -> "list[int]":
    """Number the columns, or the rows, from 0. A gap of any width becomes one empty line."""
    used = sorted(set(values))
    gaps = [high - low for low, high in zip(used, used[1:])]
    ranks, rank = {used[0]: 0}, 0
    for value, gap in zip(used[1:], gaps):
        rank += 1 if gap < 2 * min(gaps) else 2
        ranks[value] = rank
    return [ranks[value] for value in values]


class BoardView:
    def __init__(self, stage: "Stage", board: "Board", near_side: int, pitch: "Point") -> None:
        """The home of `near_side` goes to the bottom, by a half turn if need be."""
        self._stage, self._board = stage, board
        self._across, self._down = across, down = pitch
        columns, rows = _ranks(board.columns), _ranks(board.rows)
        last_column, last_row = max(columns), max(rows)
        home = board.home(near_side)
        if 2 * sum(rows[field] for field in home) < last_row * len(home):
            columns, rows = [last_column - n for n in columns], [last_row - n for n in rows]
        self.points = [(x * across + across // 2, y * down + down // 2) for x, y in zip(columns, rows)]
        self.width, self.height = (last_column + 1) * across, (last_row + 1) * down
        self._rows = [bytearray() for _ in range(last_row + 1)]
        for field in range(board.size):
            self._rows[rows[field]].append(field)
        self._shapes = bytearray()  # of every arrow, field by field
        self._first = array("H")  # where each field's arrows begin among those
        for field, ends in enumerate(board.arrows):
            self._first.append(len(self._shapes))
            self._shapes.extend(bytes([self._shape(field, end) for end in ends]))
        self._has_far = max(self._shapes) == _FAR
        self._arrows = [stage.sprites[f"arrow-{number}"] for number in range(_FAR)]
        self._field = stage.sprites["field"]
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
        across, down, points, zones = self._across, self._down, self.points, self._board.zones
        least_x, most_x = clip[0] - left - across, clip[2] - left + across
        near = [
            field
            for row in self._rows[max(0, (clip[1] - top) // down - 1) : max(0, (clip[3] - top) // down + 2)]
            for field in row
            if least_x < points[field][0] < most_x
        ]
        left_edge, top_edge = left - across // 2, top - down // 2
        for field in near:
            x, y = points[field]
            x, y = x + left_edge, y + top_edge
            if x < clip[2] and x + across > clip[0] and y < clip[3] and y + down > clip[1]:
                draw(canvas, self._field, x, y, _GROUNDS[zones[field]])
        for field in near:
            self._paint_arrows(canvas, field, left, top, clip)
        if self._has_far:
            self._paint_far_arrows(canvas, left, top, clip)

    def _shape(self, field: int, end: int) -> int:
        """An arrow's sprite: 0 to 7 by its bearing, 8 to 11 for a two-way link, or _FAR."""
        origin, target = self.points[field], self.points[end]
        if abs(origin[0] - target[0]) > self._across or abs(origin[1] - target[1]) > self._down:
            return _FAR
        way = bearing(origin, target)
        return 8 + way % 4 if field in list(self._board.arrows[end]) else way

    def _paint_arrows(self, canvas: "Canvas", field: int, left: int, top: int, clip: "Edges") -> None:
        points, ink = self.points, _INKS[self._board.zones[field]]
        x, y = points[field]
        for at, end in enumerate(self._board.arrows[field], self._first[field]):
            shape = self._shapes[at]
            if shape < 8 or (shape < _FAR and field < end):
                sprite, (end_x, end_y) = self._arrows[shape], points[end]
                arrow_x = left + (x + end_x - sprite[WIDTH] + 1) // 2
                arrow_y = top + (y + end_y - sprite[HEIGHT] + 1) // 2
                if (
                    clip[0] - sprite[WIDTH] < arrow_x < clip[2]
                    and clip[1] - sprite[HEIGHT] < arrow_y < clip[3]
                ):
                    draw(canvas, sprite, arrow_x, arrow_y, ink)

    def _paint_far_arrows(self, canvas: "Canvas", left: int, top: int, clip: "Edges") -> None:
        """Each is a head next to its field, and dots from there on."""
        for field, ends in enumerate(self._board.arrows):
            for at, end in enumerate(ends, self._first[field]):
                if self._shapes[at] == _FAR:
                    origin = (self.points[field][0] + left, self.points[field][1] + top)
                    target = (self.points[end][0] + left, self.points[end][1] + top)
                    ink = _INKS[self._board.zones[field]]
                    length = _paint_dots(canvas, origin, target, clip, ink)
                    head = self._arrows[bearing(origin, target)]
                    x, y = between(origin, target, self._down // 2 + 1, length)
                    draw(canvas, head, x - head[WIDTH] // 2, y - head[HEIGHT] // 2, ink)


def _paint_dots(canvas: "Canvas", origin: "Point", target: "Point", clip: "Edges", ink: int) -> int:
    """Paint the part of a dotted line that may lie within `clip`, and return the whole line's length."""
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
    return run


def _scroll(corner: int, point: int, size: int, low: int, high: int, margin: int) -> int:
    """Along one axis: the same corner if the point shows well between low and high, else one centring it."""
    if size <= high - low:
        return corner
    if not low + margin * 3 // 2 <= corner + point <= high - margin * 3 // 2:
        corner = (low + high) // 2 - point
    return min(low, max(high - size, corner))
