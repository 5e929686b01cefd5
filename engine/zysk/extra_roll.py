"""What is known of an extra roll (Z12) before it is made."""

from engine.zysk.actions import DIE, ROLL_AGAIN
from engine.zysk.destinations import Destinations
from engine.zysk.phases import MOVING, ROLLING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.rules import Position


def every_roll_ruins(table: "Position") -> bool:
    """Whether the seat that is offered another roll would go bankrupt by it, however the dice fell."""
    for dice in range(36 if table.players[table.turn].has_plane else 6):
        after = table.copy()
        after.apply(ROLL_AGAIN)
        after.apply(DIE + 1 + dice % 6)
        if after.phase == ROLLING:
            after.apply(DIE + 1 + dice // 6)
        if after.phase == MOVING:
            if not Destinations(after).narrow_if_doomed():
                return False
        elif not after.players[table.turn].bankrupt:
            return False
    return True
