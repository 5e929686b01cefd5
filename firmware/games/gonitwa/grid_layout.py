"""Lays a Gonitwa map out as square tiles. board_view.py describes the tables.

The PC uses this for a board that is a grid. The handheld uses it for any map whose layout is missing.
"""

from array import array
from io import BytesIO

from engine.const import const
from firmware.games.gonitwa.measures import ACROSS, ARROW, DOWN, TILE_PAWN
from firmware.ui.geometry import bearing, between
from firmware.ui.palette import GREEN, GREY, LILAC, MINT, SAND, VIOLET
from firmware.ui.sprites import new_stamps, put_stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.gonitwa.board import Board
    from firmware.ui.geometry import Point
    from firmware.ui.layouts import Layout

GROUNDS, INKS = (MINT, LILAC, SAND), (GREEN, VIOLET, GREY)  # by zone
_TWO_WAY = const(8)  # in the list of sprites: eight arrowheads by bearing, four two-way links, and the tile
_TILE = const(12)


def plain_layout(board: "Board", near_side: int, measures: bytes) -> "Layout":
    """Scale the map until its two closest fields are a tile apart. The view scrolls if that is large."""
    places = list(zip(board.columns, board.rows))
    unit = max(1, min(_closest(places, field) for field in range(1, board.size)))
    across, down, left, top = measures[ACROSS], measures[DOWN], min(board.columns), min(board.rows)
    points = [((x - left) * across // unit, (y - top) * down // unit) for x, y in places]
    tables = grid_layout(board, seen_by(near_side, board, points), measures, b"")
    return [b""] + tables[1:], BytesIO(b"\x01" + len(tables[0]).to_bytes(3, "little") + tables[0])


def _closest(places: "list[Point]", field: int) -> int:
    """How far a field is from the closest of those before it."""
    x, y = places[field]
    return min(max(abs(x - places[other][0]), abs(y - places[other][1])) for other in range(field))


def seen_by(near_side: int, board: "Board", points: "list[Point]") -> "list[Point]":
    """Give the points, which start at 0, a half turn if that brings the home of `near_side` to the bottom."""
    right, bottom, home = max(x for x, _ in points), max(y for _, y in points), board.home(near_side)
    if 2 * sum(points[field][1] for field in home) < bottom * len(home):
        return [(right - x, bottom - y) for x, y in points]
    return points


def grid_layout(board: "Board", corners: "list[Point]", measures: bytes, steps: bytes) -> "list[bytes]":
    """`corners` has the top left corner of each field's tile."""
    across, down = measures[ACROSS], measures[DOWN]
    points = [(x + across // 2, y + down // 2) for x, y in corners]
    stamps, count = new_stamps(board.size + sum(board.arrows.counts)), board.size
    for field, (x, y) in enumerate(corners):
        put_stamp(stamps, field, x, y, _TILE, GROUNDS[board.zones[field]])
    for left, top, sprite, ink in _arrows(board, points, measures):
        put_stamp(stamps, count, left, top, sprite, ink)
        count += 1
    stamps[3 * count :] = new_stamps(0)  # a two-way link took one stamp for two arrows
    width, height = max(x for x, _ in corners) + across, max(y for _, y in corners) + down
    numbers = [width, height, measures[TILE_PAWN]] + [number for point in points for number in point]
    return [bytes(stamps), bytes(array("H", numbers)), steps]


def _arrows(board: "Board", points: "list[Point]", measures: bytes) -> "Iterator[tuple[int, int, int, int]]":
    """The left, top, sprite and ink of every arrow. One that skips a tile has its head beside its field."""
    across, down, size = measures[ACROSS], measures[DOWN], measures[ARROW]
    for field in sorted(range(board.size), key=lambda field: points[field][1] * board.size + field):
        (x, y), ink = points[field], INKS[board.zones[field]]
        for end in board.arrows[field]:
            (end_x, end_y), shape = points[end], bearing(points[field], points[end])
            run = max(abs(end_x - x), abs(end_y - y))
            if run >= 2 * min(across, down):
                left, top = between(points[field], points[end], down // 2 + 1, run)
                yield left - size // 2, top - size // 2, shape, ink
                continue
            if board.arrows.leads(end, field):
                if field > end:
                    continue
                shape = _TWO_WAY + shape % 4
            yield (x + end_x - size + 1) // 2, (y + end_y - size + 1) // 2, shape, ink
