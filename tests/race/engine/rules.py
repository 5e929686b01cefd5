"""The rules of the race.

A player rolls a die, and then either runs forward by it or pushes the other player back by it.
Whoever ends a turn at the goal or beyond it wins.
"""

from engine.const import const
from engine.game import CHANCE, NOBODY, RESTING, SEALED, IllegalAction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Event = tuple[Literal["moved"], int, int]  # seat, place. Several kinds would make a union.

DIE_SIDES = const(6)  # The actions from 1 to this are the rolls of the die.
FORWARD = const(7)
PUSH = const(8)
END_TURN = const(9)


class Position:
    def __init__(self, goal: int, head_start: int = 0) -> None:
        self.goal = goal
        self.places = [0, head_start]
        self.turn = 0
        self.die = 0  # the roll that has not been used yet
        self.actor = CHANCE
        self.winners: list[int] = []

    def legal(self) -> "list[int]":
        if self.actor == NOBODY:
            return []
        if self.actor == CHANCE:
            return list(range(1, DIE_SIDES + 1))
        return [FORWARD, PUSH] if self.die else [END_TURN]

    def early_ends(self) -> "list[int]":
        return []

    def refusal(self, action: int) -> "str | None":
        return None if action in self.legal() else "not-now"

    def apply(self, action: int) -> "list[Event]":
        if self.refusal(action):
            raise IllegalAction(self.refusal(action))
        if self.actor == CHANCE:
            self.die, self.actor = action, self.turn
        elif action == END_TURN and self.places[self.turn] >= self.goal:
            self.actor, self.winners = NOBODY, [self.turn]
        elif action == END_TURN:
            self.turn, self.actor = 1 - self.turn, CHANCE
        else:
            seat, step = (self.turn, self.die) if action == FORWARD else (1 - self.turn, -self.die)
            self.places[seat], self.die = max(0, self.places[seat] + step), 0
            return [("moved", seat, self.places[seat])]
        return []

    def undo_mark(self) -> int:
        return RESTING if self.actor >= 0 else SEALED

    def progress(self) -> int:
        return max(self.places)

    def score(self, seat: int) -> int:
        return self.places[seat]

    def copy(self) -> "Position":
        twin = Position(self.goal)
        twin.places, twin.winners = list(self.places), list(self.winners)
        twin.turn, twin.die, twin.actor = self.turn, self.die, self.actor
        return twin

    def view(self, seat: int) -> "Position":
        """Nothing in a race is secret."""
        return self.copy()
