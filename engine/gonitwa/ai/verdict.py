"""What a review finds: who stood better after each ply, and which moves mattered."""

from engine.const import const
from engine.game import QUICK_PACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.rules import Position

PLIES = const(4)  # how far a review looks, counting the move that it judges
_SHARPNESS = const(5)  # the power of its pawns by which a side's strength is reckoned
STEPS = const(500)  # of a search, between two looks at the buttons
_SLOW_STEPS = const(20)


def effort(pace: int) -> "tuple[int, int]":
    """The plies and the steps that a machine with this pace can afford."""
    return (PLIES // 2, _SLOW_STEPS) if pace < QUICK_PACE else (PLIES, STEPS)


def chance(position: "Position", side: int, lead: int) -> int:
    """A side's chance of winning in percent, once captures have brought it to this lead.

    It is a rule of thumb. One pawn ahead gives 58% with fifteen pawns, and 97% with two.
    """
    own, other = len(position.pawns[side]), len(position.pawns[1 - side])
    own, other = min(own, other + lead), min(other, own - lead)
    return int(100 * own**_SHARPNESS // max(1, own**_SHARPNESS + other**_SHARPNESS))


class Verdict:
    """What the review found of one move. `played` and `best` are leads in pawns, for the side that moved.

    A moment in which those are equal blames no move: the side was slowly squeezed from there on.
    """

    def __init__(
        self, before: "Position", start: int, end: int, played: int, best: int, plies: int = PLIES
    ) -> None:
        self.ply, self.side = before.plies + 1, before.actor
        self.seen = self.ply  # the ply at which the graph shows what it did
        self.start, self.end = start, end  # the move is this slice of the actions
        self.played, self.best = played, best
        self.plies = plies  # how far the search looked
        self.chance_before = chance(before, self.side, best)
        self.chance_after = chance(before, self.side, played)


class Review:
    def __init__(self, plies: int) -> None:
        self.chances = bytearray(plies + 1)  # white's, at the start and after each ply
        self.chances[0] = 50
        self.judged = 0  # plies
        self.moments: list[Verdict] = []  # in the order of their moves
