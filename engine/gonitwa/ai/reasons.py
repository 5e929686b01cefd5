"""Says what speaks for a move, and whether a side stands better."""

from engine.const import const
from engine.game import finish
from engine.gonitwa.ai.tactics import Tactics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.rules import Position

_FEW_PAWNS = const(5)  # With no more on the board, a search can afford to look twice as far.


def reason_for(position: "Position", move: "list[int]") -> "tuple[str, int]":
    """A word for what the move does, and the number of pawns that it concerns."""
    tactics, side, reached = Tactics(position), position.actor, position.copy()
    for action in move:
        reached.apply(action)
    if reached.winners == [side]:
        return "ends", 0
    lead = position.lead(side)
    soon = finish(tactics.lead_after(reached, side, 0))
    later = finish(tactics.lead_after(reached, side, 2))
    if min(soon, later) > lead:
        return "wins", min(soon, later) - lead
    if later > lead:
        return "forces", later - lead
    idle = lead if position.chained else finish(tactics.lead_after(position, side, 0))  # if it could pass
    if later > idle:
        return "saves", later - idle
    if not reached.quiet:
        return "trades" if later == lead else "captures", 0
    threatened = finish(tactics.lead(reached, side, 0)) - finish(tactics.lead(position, side, 0))
    return ("threatens", threatened) if threatened > 0 else ("waits", 0)


def stands_better(position: "Position", side: int, plies: int) -> bool:
    """Whether a side is sure to be pawns ahead after so many plies."""
    if len(position.pawns[0]) + len(position.pawns[1]) <= _FEW_PAWNS:
        plies *= 2
    lead = finish(Tactics(position).lead(position, position.actor, plies))
    return (lead if side == position.actor else -lead) > 0
