"""What a Gonitwa position is worth, as tables that the kernel adds up step by step."""

from array import array

from engine.const import const
from engine.gonitwa.ai.kernel import AHEAD, BEHIND, BLACK_ATTACK, BLACK_UNIT, EVEN, FIELDS, PATTERNS, ZERO
from engine.gonitwa.rules import WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from engine.gonitwa.ai.graph import Graph
    from engine.gonitwa.rules import Position

PAWN = const(100)
_CONTEMPT = const(PAWN // 2)  # the computer plays on rather than draw, unless it is further behind than this
_REACH = const(5)  # the steps within which a pawn's room is counted
_CLOSE = const(2)  # a pawn within so many steps of its goal is near enough, and is pulled no further
_PATIENCE = const(4)  # after each so many plies without a capture, closing in counts for more
_LAST_FEW = const(2)  # when the enemy has no more pawns than this, a side that has more hunts them down
# Hunters make for where their prey can be in so many steps, because on its heels they would never gain.
_HEAD_START = const(3)
_CORNERING = const(3)  # in a hunt, the prey's room counts so many times over
_MANY = const(2)  # a pattern's worth counts at most so many neighbours of one kind


def pawn_terms(guards: int, attackers: int, friends_ahead: int, foes_ahead: int) -> "list[str]":
    """The weights that apply to a pawn, given the pawns one arrow behind it and one arrow ahead."""
    if attackers:
        terms = ["attacked but covered" if guards else "attacked"] + ["in line and attacked"] * friends_ahead
    else:
        terms = (["covered"] if guards else []) + ["in line"] * friends_ahead
    if attackers > 1:
        terms.append("attacked twice")
    if foes_ahead > 1:
        terms.append("forking")
    return terms


def field_terms(friends_behind: int, foes_behind: int, foes_ahead: int) -> "list[str]":
    """The weights that an empty field brings to one side."""
    if foes_behind and friends_behind > 1:
        return ["outnumbered and may attack" if foes_ahead else "outnumbered"]
    if foes_behind or not friends_behind:
        return []
    terms = ["safe step"] * friends_behind
    if foes_ahead:
        terms.append("may fork" if foes_ahead > 1 else "may attack")
    return terms


def _as_byte(worth: int) -> int:
    return max(0, min(255, ZERO + worth))


class Evaluation:
    """The tables of worths. All their scores are white's, and a table of bytes counts from ZERO."""

    def __init__(self, graph: "Graph", weights: "dict[str, int]") -> None:
        """Claim the tables at their final sizes. The first call of `aim` fills them."""
        self._graph = graph
        self._weights = weights
        self.worths = bytearray(PATTERNS)  # what a field with each pattern is worth
        self.clashes = bytearray(PATTERNS)  # the count of attacks by and on the pawn of each pattern
        self.prices = array("H", range(FIELDS))  # what a pawn is worth to a side that has so many others
        self.sites = bytearray(2 * FIELDS)  # by side and field, what it is worth to stand there
        self.draw = EVEN
        self._reaches = bytearray(graph.size)  # by field, how many fields lie within _REACH steps
        self._usual_reach = 0  # the mean of those; 0 until the tables are filled

    def _prepare(self) -> "Iterator[None]":
        """Fill, in slices, the tables that stay the same all game. The graph must have been surveyed."""
        for others in range(FIELDS):
            self.prices[others] = PAWN + self._weights["last pawn"] // (others + 1)
        yield
        yield from self._fill_patterns()
        for field in range(self._graph.size):
            self._reaches[field] = self._graph.spread([field], AHEAD, _REACH)
            if field % 4 == 0:
                yield
        self._usual_reach = sum(self._reaches) // self._graph.size

    def aim(self, position: "Position") -> "Generator[None, None, bytearray]":
        """Fill the tables that depend on who is to move. Return each field's steps to that side's goal.

        Only that side is drawn towards the other. If both were, the two pulls would cancel out.
        """
        if not self._usual_reach:
            yield from self._prepare()
        own = position.actor
        self.draw = EVEN - _CONTEMPT if own == WHITE else EVEN + _CONTEMPT
        goals, cornering = position.pawns[1 - own], 1
        if len(goals) <= _LAST_FEW and len(goals) < len(position.pawns[own]):
            steps = self._graph.steps_from(goals)
            goals = [field for field, count in enumerate(steps) if count == _HEAD_START] or goals
            cornering = _CORNERING
        gaps = self._graph.steps_to(goals)
        pull = self._weights["closing"] + position.quiet // _PATIENCE
        sign = 1 if own == WHITE else -1
        usual, weight = self._usual_reach, self._weights["room"]
        for field, reach in enumerate(self._reaches):
            if field % 16 == 0:
                yield
            room = weight * (reach - usual) // usual
            distant = pull * max(0, gaps[field] - _CLOSE) // 4
            self.sites[own * FIELDS + field] = _as_byte(sign * (room - distant))
            self.sites[(1 - own) * FIELDS + field] = _as_byte(-sign * room * cornering)
        return gaps

    def _fill_patterns(self) -> "Iterator[None]":
        """A pattern and the next two are one neighbourhood: empty, with a white pawn, with a black one."""
        counts = [(white, black) for black in range(BLACK_UNIT) for white in range(BLACK_UNIT)]
        capped = [min(white, _MANY) + BLACK_UNIT * min(black, _MANY) for white, black in counts]
        worths, clashes = self.worths, self.clashes
        for pattern in range(AHEAD * len(counts), PATTERNS):  # only an overflow leads to these
            worths[pattern] = ZERO
        for ahead, (white_ahead, black_ahead) in enumerate(counts):
            yield
            for behind, (white_behind, black_behind) in enumerate(counts):
                pattern = BEHIND * behind + AHEAD * ahead
                clashes[pattern + 1] = black_ahead + BLACK_ATTACK * black_behind
                clashes[pattern + 2] = white_behind + BLACK_ATTACK * white_ahead
                alike = BEHIND * capped[behind] + AHEAD * capped[ahead]
                if alike == pattern:
                    self._weigh(pattern, white_behind, black_behind, white_ahead, black_ahead)
                    yield
                else:
                    for occupant in range(3):
                        worths[pattern + occupant] = worths[alike + occupant]

    def _weigh(
        self, pattern: int, white_behind: int, black_behind: int, white_ahead: int, black_ahead: int
    ) -> None:
        def total(terms: "list[str]") -> int:
            return sum([self._weights[term] for term in terms])

        empty = total(field_terms(white_behind, black_behind, black_ahead))
        empty -= total(field_terms(black_behind, white_behind, white_ahead))
        white = total(pawn_terms(white_behind, black_behind, white_ahead, black_ahead))
        black = total(pawn_terms(black_behind, white_behind, black_ahead, white_ahead))
        self.worths[pattern : pattern + 3] = bytes((_as_byte(empty), _as_byte(white), _as_byte(-black)))
