"""Lines of best play: the most stubborn defence in a puzzle, and the moves that show what a move allows."""

from engine.game import NOBODY
from engine.gonitwa.rules import IN_PLACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator

    from engine.game import Thought
    from engine.gonitwa.ai.tactics import Tactics
    from engine.gonitwa.rules import Position


def after(position: "Position", actions: "Iterable[int]") -> "Position":
    position = position.copy()
    for action in actions:
        position.apply(action)
    return position


def outcomes(position: "Position") -> "Iterator[tuple[list[int], Position]]":
    """Each legal move, as its actions, with the position after it."""
    begun: list[tuple[list[int], Position]] = [([], position)]
    while begun:
        actions, before = begun.pop()
        for action in before.legal():
            reached = after(before, (action,))
            if reached.lifted == IN_PLACE:
                yield actions + [action], reached
            else:
                begun.append((actions + [action], reached))


def defence(tactics: "Tactics", position: "Position", plies: int) -> "Thought":
    """The move that loses least in so many plies. Among equals it puts the loss off, and then captures."""
    best: tuple[list[int], list[int]] = ([], [])
    for actions, reached in outcomes(position):
        leads = []
        for left in range(plies - 1, -2, -2):
            leads.append((yield from tactics.lead_after(reached, position.actor, max(0, left))))
        best = max(best, (leads + [-reached.quiet], actions))
    return best[1]


def best_line(
    tactics: "Tactics", position: "Position", plies: int
) -> "Generator[None, None, list[list[int]]]":
    """Both sides' best moves for so many plies, and then the captures. It ends with the last capture.

    If nothing is captured, it is only the first move.
    """
    moves: list[list[int]] = []
    length = 1
    while position.actor != NOBODY:
        move = yield from tactics.best_move(position, max(0, plies - len(moves)))
        if not move:
            break
        moves.append(move)
        position = after(position, move)
        if not position.quiet:
            length = len(moves)
    return moves[:length]
