"""A map's arrows as flat tables, which viper can read, and distances along them."""

from array import array

from engine.const import const
from engine.gonitwa.ai.kernel import AHEAD, BEHIND
from engine.gonitwa.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

_FAR = const(31)  # the distance to a field that is at least so far, or out of reach


class Graph:
    """Arrows are numbered. Those out of field f run from `first_arrow[f]` up to `first_arrow[f + 1]`,
    each from `tails[arrow]` to `heads[arrow]`.

    A link joins a field to a neighbour, whichever way the arrow points. Those of f start at
    `first_link[f]`, and end before a bearing of 0. The bearing says where f lies as `neighbours[link]`
    sees it: BEHIND, AHEAD, or their sum.
    """

    def __init__(self, board: Board) -> None:
        self.size = board.size
        self.arrows = board.arrows
        self.heads = b"".join(board.arrows)
        self.tails = bytearray(len(self.heads))
        self.first_arrow = array("H", bytes(2 * board.size + 2))
        self.first_link = array("H", bytes(2 * board.size))
        self.neighbours = self.bearings = b""
        self.crowding = 0  # how many links a step can expect at its end; 0 until the survey is done

    def survey(self) -> "Generator[None, None, None]":
        """Fill the tables, in slices."""
        sources = [b""] * self.size
        for field, ends in enumerate(self.arrows):
            self.first_arrow[field + 1] = self.first_arrow[field] + len(ends)
            for arrow, end in enumerate(ends, self.first_arrow[field]):
                self.tails[arrow] = field
                sources[end] += bytes((field,))
            if field % 2:
                yield
        neighbours, bearings = bytearray(), bytearray()
        squares = 0
        for field, ends in enumerate(self.arrows):
            links = {source: AHEAD for source in sources[field]}
            for end in ends:
                links[end] = links.get(end, 0) + BEHIND
            self.first_link[field] = len(bearings)
            neighbours += bytes(links.keys()) + b"\0"
            bearings += bytes(links.values()) + b"\0"
            squares += len(links) ** 2
            if field % 2:
                yield
        self.neighbours, self.bearings = bytes(neighbours), bytes(bearings)
        self.crowding = squares // (len(bearings) - self.size)

    def steps_from(self, fields: "list[int]") -> "Generator[None, None, bytearray]":
        """For each field, how many steps the nearest of `fields` needs to get there."""
        return self._spread(fields, AHEAD)

    def steps_to(self, fields: "list[int]") -> "Generator[None, None, bytearray]":
        """For each field, how many steps lead from there to the nearest of `fields`."""
        return self._spread(fields, BEHIND)

    def reaches(self, steps: int) -> "Generator[None, None, list[int]]":
        """For each field, how many fields lie within so many steps of it."""
        reached = [1 << field for field in range(self.size)]  # sets of fields, a bit for each
        for _ in range(steps):
            nearer = list(reached)
            for field, ends in enumerate(self.arrows):
                for end in ends:
                    reached[field] |= nearer[end]
                if field % 8 == 0:
                    yield
        for field, fields in enumerate(reached):
            reached[field] = bin(fields).count("1")
            if field % 2:
                yield
        return reached

    def _spread(self, fields: "list[int]", wrong_way: int) -> "Generator[None, None, bytearray]":
        neighbours, bearings = self.neighbours, self.bearings
        steps = bytearray(bytes((_FAR,)) * self.size)
        queue = list(fields)
        for field in queue:
            steps[field] = 0
        for count, field in enumerate(queue):  # the queue grows meanwhile
            further = steps[field] + 1
            link = self.first_link[field]
            while bearings[link]:
                neighbour = neighbours[link]
                if steps[neighbour] > further and bearings[link] != wrong_way:
                    steps[neighbour] = further
                    queue.append(neighbour)
                link += 1
            if count % 8 == 7:
                yield
        return steps
