"""Each field's neighbours as flat tables, which viper can read, and distances along the arrows."""

from array import array

from engine.const import const
from engine.gonitwa.ai.kernel import AHEAD, BEHIND
from engine.gonitwa.board import MOST_ARROWS, Board
from engine.viper import micropython, ptr8, ptr16

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_FAR = const(31)  # the distance to a field that is at least so far away, or out of reach


class Graph:
    """A link joins a field to a neighbour, whichever way the arrow between them points.

    The links of field f start at `first_link[f]`, and end before a bearing of 0. A link's bearing says
    where f lies as `neighbours[link]` sees it: BEHIND, AHEAD, or their sum for a two-way arrow.
    """

    def __init__(self, board: Board) -> None:
        """Claim the tables at their final sizes. `survey` fills them."""
        self.size = board.size
        self.arrows = arrows = board.arrows
        length = board.size  # each field's links end with a 0
        for field, ends in enumerate(arrows):
            for end in ends:
                length += 2 - arrows.leads(end, field)
        self.neighbours = bytearray(length)
        self.bearings = bytearray(length)
        self.first_link = array("H", range(board.size))
        self.crowding = 0  # how many links a step can expect at its end; 0 until the survey is done
        self._steps = bytearray(board.size)
        self._queue = bytearray(board.size)

    def survey(self) -> "Iterator[None]":
        """Fill the tables, in slices."""
        arrows, neighbours, bearings = self.arrows, self.neighbours, self.bearings
        link = squares = 0
        for field in range(self.size):
            self.first_link[field] = link
            for end in arrows[field]:
                neighbours[link], bearings[link] = end, BEHIND + AHEAD * arrows.leads(end, field)
                link += 1
            arrow, wanted = -1, bytes((field,))
            while (arrow := arrows.heads.find(wanted, arrow + 1)) >= 0:
                if not arrows.leads(field, arrow // MOST_ARROWS):
                    neighbours[link], bearings[link] = arrow // MOST_ARROWS, AHEAD
                    link += 1
                    if link % 16 == 0:  # any number of arrows may lead to one field
                        yield
            squares += (link - self.first_link[field]) ** 2
            link += 1
            yield
        self.crowding = squares // (link - self.size)

    def steps_from(self, fields: "list[int]") -> bytearray:
        """For each field, how many steps the nearest of `fields` needs to get there.

        The answer lies in a table that the next question about distances overwrites.
        """
        self.spread(fields, AHEAD, _FAR)
        return self._steps

    def steps_to(self, fields: "list[int]") -> bytearray:
        """For each field, how many steps lead from there to the nearest of `fields`. See `steps_from`."""
        self.spread(fields, BEHIND, _FAR)
        return self._steps

    @micropython.viper
    def spread(self, fields, wrong_way: int, most: int) -> int:  # type: ignore[no-untyped-def]
        """Search breadth first, and return how many fields lie within `most` steps of the given ones.

        A link whose bearing is `wrong_way` is not followed: pass AHEAD to go the way the arrows point.
        """
        first_link = ptr16(self.first_link)
        neighbours = ptr8(self.neighbours)
        bearings = ptr8(self.bearings)
        steps = ptr8(self._steps)
        queue = ptr8(self._queue)
        for field in range(int(self.size)):
            steps[field] = _FAR
        reached = 0
        for start in fields:
            steps[int(start)] = 0
            queue[reached] = int(start)
            reached += 1
        done = 0
        while done < reached:
            field = queue[done]
            done += 1
            further = steps[field] + 1
            if further > most:
                break
            link = first_link[field]
            while bearings[link]:
                field = neighbours[link]
                if steps[field] > further and bearings[link] != wrong_way:
                    steps[field] = further
                    queue[reached] = field
                    reached += 1
                link += 1
        return reached
