"""Reviews a game: it judges each move, and finds what lies behind each swing of the chances."""

from engine.const import const
from engine.game import NOBODY
from engine.gonitwa.ai.verdict import PLIES, Verdict
from engine.gonitwa.rules import IN_PLACE, RESIGN, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator

    from engine.gonitwa.ai.tactics import Tactics
    from engine.gonitwa.ai.verdict import Review
    from engine.gonitwa.rules import Position

SWING = const(15)  # points of a chance
_SLIPS = const(3)  # So many of the worst moves are moments, even if they make no swing.
_HOPELESS = const(10)  # With a smaller chance than this, a game was lost already.
_LOOK_BACK = const(4)  # plies
_LOOK_BACK_SLICES = const(200)  # that one search may take there


def verdicts(
    tactics: "Tactics", opening: "Position", actions: "Iterable[int]", plies: int = PLIES
) -> "Iterator[tuple[Verdict, Position] | None]":
    """Judge each whole move of a game in turn, and give the position before it too. None is a pause.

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
            yield Verdict(before, start, count + 1, played, best, depth), before


class Reviewer:
    """Fills a Review from verdicts. The slips of the sides in `own` come first, as they want to learn."""

    def __init__(self, review: "Review", tactics: "Tactics", own: "list[int]", most: int = 0) -> None:
        """With a `most`, only so many of the greatest swings are kept."""
        self._review, self._tactics, self._own, self._most = review, tactics, own, most
        self._recent: list[tuple[Verdict, Position]] = []
        self._slips: list[Verdict] = []
        self._swings: list[Verdict] = []
        self._peaks = [0, 0]  # each side's best chance since its last swing
        # For each side, its steepest fall in one ply since that peak, and the plies that led up to it.
        self._steepest: list[tuple[int, list[tuple[Verdict, Position]]]] = [(0, []), (0, [])]

    def add(self, verdict: Verdict, before: "Position") -> "Generator[None, None, None]":
        review, chances, at = self._review, self._review.chances, self._review.judged
        is_white = verdict.side == WHITE
        if not at:
            chances[0] = verdict.chance_before if is_white else 100 - verdict.chance_before
            self._peaks = [chances[0], 100 - chances[0]]
        chances[at + 1] = verdict.chance_after if is_white else 100 - verdict.chance_after
        review.judged, self._recent = at + 1, self._recent[-_LOOK_BACK:] + [(verdict, before)]
        if verdict.chance_before >= _HOPELESS and verdict.chance_after < verdict.chance_before:
            self._keep(self._slips, verdict, _SLIPS)
        fall = chances[at] - chances[at + 1]
        yield from self._follow(WHITE, chances[at + 1], fall)
        yield from self._follow(1 - WHITE, 100 - chances[at + 1], -fall)

    def _follow(self, side: int, chance: int, fall: int) -> "Generator[None, None, None]":
        """A swing may take several plies. It is seen where it is steepest."""
        if fall > self._steepest[side][0]:
            self._steepest[side] = fall, self._recent
        if self._peaks[side] - chance >= SWING:
            moment = yield from self._cause(side, *self._steepest[side])
            if moment.best == moment.played:
                moment.chance_before, moment.chance_after = self._peaks[side], chance
            self._keep(self._swings, moment, self._most)
        elif chance < self._peaks[side]:
            return
        self._peaks[side], self._steepest[side] = chance, (0, [])

    def _cause(
        self, side: int, fall: int, recent: "list[tuple[Verdict, Position]]"
    ) -> "Generator[None, None, Verdict]":
        """Unless the last move explains half of the fall, the side's earlier ones are judged anew."""
        seen = recent[-1][0]
        slip = (seen.chance_before - seen.chance_after) * (seen.side == side)
        if 2 * slip >= fall:
            return seen
        for at in range(len(recent) - 2, -1, -1):
            old, before = recent[at]
            if old.side == side:
                # It looks as far as the search that saw the fall, and ends on a move of the other side.
                depth = (seen.ply - old.ply + seen.plies + 1) // 2 * 2
                found = yield from self._judge_again(old, before, recent[at + 1][1], depth)
                if found and found.best > found.played:
                    found.seen = seen.ply
                    return found
        if slip:
            return seen
        first, before = ([each for each in recent if each[0].side == side] or recent)[0]
        squeeze = Verdict(before, first.start, first.end, first.played, first.played)
        squeeze.side, squeeze.seen = side, seen.ply
        return squeeze

    def _judge_again(
        self, old: Verdict, before: "Position", after: "Position", depth: int
    ) -> "Generator[None, None, Verdict | None]":
        """There is no verdict if a draw is in the way, or the search too long."""
        if depth >= before.plies_left():
            return None
        tactics, usual = self._tactics, self._tactics.most_steps
        tactics.is_exact, tactics.most_steps = True, _LOOK_BACK_SLICES * tactics.steps
        best = played = yield from tactics.lead_after(after, old.side, depth - 1)
        if tactics.is_exact:
            best = yield from tactics.lead(before, old.side, depth, played)
        tactics.most_steps = usual
        return Verdict(before, old.start, old.end, played, best, depth) if tactics.is_exact else None

    def _keep(self, kept: "list[Verdict]", verdict: Verdict, most: int) -> None:
        kept.append(verdict)
        if len(kept) > most > 0:
            kept.remove(min(kept, key=self._weight))
        blamed = [swing.ply for swing in self._swings if swing.best > swing.played]
        moments = self._swings + [slip for slip in self._slips if slip.ply not in blamed]
        self._review.moments = sorted(moments, key=lambda moment: (moment.ply, moment.seen))

    def _weight(self, verdict: Verdict) -> "tuple[bool, int, int]":
        return verdict.side in self._own, verdict.chance_before - verdict.chance_after, -verdict.ply
