"""Reviews a game: what each move threw away, who stood better, and which moves mattered most."""

from engine.const import const
from engine.game import NOBODY
from engine.gonitwa.rules import IN_PLACE, RESIGN, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.gonitwa.ai.tactics import Tactics
    from engine.gonitwa.rules import Position

PLIES = const(4)  # how far a review looks, counting the move that it judges
_MOMENTS = const(3)
_HOPELESS = const(10)  # With a smaller chance than this, a game was lost already.
_SHARPNESS = const(5)  # the power of its pawns by which a side's strength is reckoned


def chance(position: "Position", side: int, lead: int) -> int:
    """A side's chance of winning in percent, once captures have brought it to this lead.

    It is a rule of thumb. One pawn ahead gives 58% with fifteen pawns, and 97% with two.
    """
    own, other = len(position.pawns[side]), len(position.pawns[1 - side])
    own, other = min(own, other + lead), min(other, own - lead)
    return int(100 * own**_SHARPNESS // max(1, own**_SHARPNESS + other**_SHARPNESS))


class Verdict:
    """What the review found of one move. `played` and `best` are leads in pawns, for the side that moved."""

    def __init__(
        self, before: "Position", start: int, end: int, played: int, best: int, plies: int = PLIES
    ) -> None:
        self.ply, self.side = before.plies + 1, before.actor
        self.start, self.end = start, end  # the move is this slice of the actions
        self.played, self.best = played, best
        self.plies = plies  # how far the search looked
        self.chance_before = chance(before, self.side, best)
        self.chance_after = chance(before, self.side, played)


def verdicts(
    tactics: "Tactics", opening: "Position", actions: "bytes | bytearray", plies: int = PLIES
) -> "Iterator[Verdict | None]":
    """Judge each whole move of a game in turn. Between the verdicts it yields None, as a pause.

    The search knows no draw, so it is kept short of one. A move that ends the game is never blamed.
    """
    position = opening.copy()
    before, start = position, 0
    for count, action in enumerate(actions):
        is_move = not position.setting_up and action < RESIGN
        if is_move and position.lifted == IN_PLACE:
            before, start = position.copy(), count
        position.apply(action)
        if is_move and position.lifted == IN_PLACE:
            depth = max(1, min(plies, before.plies_left() - 1))
            best = played = yield from tactics.lead_after(position, before.actor, depth - 1)
            if position.actor != NOBODY:
                best = yield from tactics.lead(before, before.actor, depth, played)
            yield Verdict(before, start, count + 1, played, best, depth)


class Review:
    """Gathers verdicts. The moves of the sides in `own` are preferred, as it is they who want to learn."""

    def __init__(self, plies: int, own: "list[int]") -> None:
        self.chances = bytearray(plies)  # white's, after each ply
        self.judged = 0  # plies
        self.moments: list[Verdict] = []  # the moves that most changed the chance of winning, in order
        self._own = own

    def add(self, verdict: Verdict) -> None:
        self.chances[self.judged] = (
            verdict.chance_after if verdict.side == WHITE else 100 - verdict.chance_after
        )
        self.judged += 1
        if verdict.chance_before >= _HOPELESS and verdict.chance_after < verdict.chance_before:
            self.moments.append(verdict)
            if len(self.moments) > _MOMENTS:
                self.moments.remove(min(self.moments, key=self._weight))

    def _weight(self, verdict: Verdict) -> "tuple[bool, int, int]":
        return verdict.side in self._own, verdict.chance_before - verdict.chance_after, -verdict.ply
