"""A match keeps one list of actions. Undo, redo, saves, replays and records all come from that list."""

from engine.const import const
from engine.game import PERSON, RESTING, SEALED, Terms
from engine.tape import Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Generic

    from typing_extensions import TypeVar

    from engine.game import Event, State

    Played = TypeVar("Played", bound=State, covariant=True)
    Told = TypeVar("Told", bound=Event, default=Any)

_CHECKPOINT_GAP = const(64)  # actions between copies of the state, which keep undo quick in a long game
_EVENTS_KEPT = const(16)
_NONE = const(-1)


class Match:
    """A game and its history. The first `count` actions on its `tape` are played; the rest wait for redo."""

    opening: "State"
    state: "State"
    events: "list[Any]"  # the latest, oldest first

    def __init__(  # type: ignore[misc]
        self: "MatchOf[Played]",  # Thus mypy takes a new match to be of the game that `start` starts.
        start: "Callable[[Terms], Played]",
        terms: Terms,
        opening: "Played | None" = None,
    ) -> None:
        """An `opening` takes the place of what the terms start. Saves and records know only the terms."""
        self.terms = terms
        self.opening = opening or start(terms)
        self.state = self.opening.copy()
        self.tape = Tape()
        self.count = 0
        self.events = []
        self.unsaved = 0  # the first action that changed since a saver last moved this mark
        self.is_helped = False  # whether a hint or an undo has made a win count for less
        self._is_rest = False  # whether a person has a choice now
        self._last_rest = _NONE  # the count that undo would return to
        self.checkpoints: list[tuple[int, State, list[Event], int]] = []
        self._note_rest()

    @property
    def actions(self) -> bytearray:
        """A copy of the whole tape, for a PC."""
        return bytearray(b"".join(self.tape.parts(0, len(self.tape))))

    def play(self, action: int) -> "Sequence[Event]":
        """Take an action, or raise IllegalAction. What waited for redo is forgotten."""
        index = self.count
        events = self._apply(action)
        if index < len(self.tape):
            self.tape = self.tape.up_to(index)
        self.tape.extend(bytes((action,)))
        return events

    def step(self) -> "Sequence[Event]":
        """Take the next action that waits for redo."""
        return self._apply(self.tape[self.count])

    def seek(self, count: int) -> None:
        """Go to the state after `count` actions, whatever the rules say of taking them back.

        A count outside the game means its nearer end.
        """
        count = max(0, min(count, len(self.tape)))
        if count < self.count:
            self.unsaved = min(self.unsaved, count)
            self.checkpoints = [point for point in self.checkpoints if point[0] <= count]
            point = self.checkpoints[-1] if self.checkpoints else (0, self.opening, [], _NONE)
            self.count, state, events, self._last_rest = point
            self.state, self.events = state.copy(), list(events)
            self._note_rest()
        while self.count < count:
            self.step()

    def skim(self, count: int) -> None:
        """Go forward faster than `seek`. The events on the way are not kept, and undo stops here."""
        apply = self.state.apply
        for action in self.tape.read(self.count, count):
            apply(action)
        self.count, self._is_rest, self._last_rest = count, False, _NONE
        self.checkpoints = [(count, self.state.copy(), [], _NONE)]

    def note_help(self) -> None:
        if not self.is_helped:
            self.is_helped, self.unsaved = True, min(self.unsaved, max(0, self.count - 1))

    def can_undo(self) -> bool:
        return self._last_rest != _NONE

    def undo(self) -> None:
        """Return to a person's last choice, if `can_undo`."""
        if self.can_undo():
            self.seek(self._last_rest)

    def can_redo(self) -> bool:
        return self.count < len(self.tape)

    def redo(self) -> None:
        """Go forward to a person's next choice, if `can_redo`."""
        while self.can_redo():
            self.step()
            if self._is_rest:
                break

    def _apply(self, action: int) -> "Sequence[Event]":
        events = self.state.apply(action)
        if self._is_rest:
            self._last_rest = self.count
        self.count += 1
        if events:
            self.events.extend(events)
            if len(self.events) > _EVENTS_KEPT + _EVENTS_KEPT // 4:
                self.events = self.events[-_EVENTS_KEPT:]
        self._note_rest()
        if self._wants_checkpoint():
            point = (self.count, self.state.copy(), list(self.events), self._last_rest)
            self.checkpoints = (self.checkpoints[-1:] if self.can_undo() else []) + [point]
        return events

    def _wants_checkpoint(self) -> bool:
        """A match goes back only by undo, or in a replay, where actions wait for redo."""
        if self.count % _CHECKPOINT_GAP == 0 and (self.can_undo() or self.can_redo()):
            return True
        return self._is_rest and not (self.can_undo() or self.can_redo())

    def _note_rest(self) -> None:
        actor, mark = self.state.actor, self.state.undo_mark()
        self._is_rest = mark == RESTING and actor >= 0 and self.terms.seats[actor] == PERSON
        if mark == SEALED:
            self._last_rest = _NONE
            if self.checkpoints:  # Undo no longer needs them, and a replay needs one.
                self.checkpoints = self.checkpoints[-1:] if self.can_redo() else []


if TYPE_CHECKING:

    class MatchOf(Match, Generic[Played, Told]):
        """A match of one game, for annotations only. MicroPython cannot make `Match` itself generic."""

        opening: Played
        state: Played
        events: list[Told]
