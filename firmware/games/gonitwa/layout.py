"""Works out where a Gonitwa map's fields and arrows lie. That is done once for a match, in an overlay."""

from engine.const import const
from firmware.ui.cursor import bearing, between
from firmware.ui.palette import GREEN, GREY, LILAC, MINT, SAND, VIOLET
from firmware.ui.sprites import HEIGHT, WIDTH, new_stamps, put_stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.gonitwa.board import Board
    from firmware.ui.cursor import Point
    from firmware.ui.stage import Stage

_GROUNDS, _INKS = (MINT, LILAC, SAND), (GREEN, VIOLET, GREY)  # by zone
_TWO_WAY = const(8)  # in the list of sprites: eight arrowheads by bearing, four two-way links, and the field
_FIELD = const(12)
_MOST_DOTTED = const(24)


def _ranks(values: "list[int]") -> "list[int]":
    """Number the columns, or the rows, from 0. A gap of any width becomes one empty line."""
    used = sorted(set(values))
    gaps = [high - low for low, high in zip(used, used[1:])]
    ranks, rank = {used[0]: 0}, 0
    for value, gap in zip(used[1:], gaps):
        rank += 1 if gap < 2 * min(gaps) else 2
        ranks[value] = rank
    return [ranks[value] for value in values]


class Layout:
    def __init__(self, stage: "Stage", board: "Board", near_side: int, pitch: "Point") -> None:
        """The home of `near_side` goes to the bottom, by a half turn if need be."""
        self._board = board
        self._across, self._down = across, down = pitch
        columns, rows = _ranks(board.columns), _ranks(board.rows)
        last_column, last_row = max(columns), max(rows)
        home = board.home(near_side)
        if 2 * sum(rows[field] for field in home) < last_row * len(home):
            columns, rows = [last_column - n for n in columns], [last_row - n for n in rows]
        self.points = [(x * across + across // 2, y * down + down // 2) for x, y in zip(columns, rows)]
        self.width, self.height = (last_column + 1) * across, (last_row + 1) * down
        self.sprites = [stage.sprites[f"arrow-{number}"] for number in range(_FIELD)] + [
            stage.sprites["field"]
        ]
        self.stamps, count = new_stamps(board.size + sum(board.arrows.counts)), 0
        for left, top, sprite, tint in self._each_stamp():
            put_stamp(self.stamps, count, left, top, sprite, tint)
            count += 1
        self.stamps[3 * count :] = new_stamps(0)  # a two-way link took one stamp for two arrows
        self.dotted = self._find_dotted()

    def _is_far(self, field: int, end: int) -> bool:
        """Whether an arrow skips the grid."""
        origin, target = self.points[field], self.points[end]
        return abs(origin[0] - target[0]) > self._across or abs(origin[1] - target[1]) > self._down

    def _find_dotted(self) -> "list[tuple[int, int, int]]":
        """Each far arrow's ends and ink, unless they are so many that their lines would blot the board."""
        far = []
        for field, ends in enumerate(self._board.arrows):
            far += [(field, end, _INKS[self._board.zones[field]]) for end in ends if self._is_far(field, end)]
            if len(far) > _MOST_DOTTED:
                return []
        return far

    def _each_stamp(self) -> "Iterator[tuple[int, int, int, int]]":
        """The left, top, sprite and tint of every field, and then of every arrow."""
        points, board = self.points, self._board
        for field, (x, y) in enumerate(points):
            yield x - self._across // 2, y - self._down // 2, _FIELD, _GROUNDS[board.zones[field]]
        for field in sorted(range(board.size), key=lambda field: points[field][1] * board.size + field):
            (x, y), ink = points[field], _INKS[board.zones[field]]
            for end in board.arrows[field]:
                (end_x, end_y), shape = points[end], bearing(points[field], points[end])
                if self._is_far(field, end):  # its head stands next to its field
                    run = max(abs(end_x - x), abs(end_y - y))
                    left, top = between(points[field], points[end], self._down // 2 + 1, run)
                    yield (
                        left - self.sprites[shape][WIDTH] // 2,
                        top - self.sprites[shape][HEIGHT] // 2,
                        shape,
                        ink,
                    )
                    continue
                if board.arrows.leads(end, field):
                    if field > end:
                        continue
                    shape = _TWO_WAY + shape % 4
                sprite = self.sprites[shape]
                yield (x + end_x - sprite[WIDTH] + 1) // 2, (y + end_y - sprite[HEIGHT] + 1) // 2, shape, ink
