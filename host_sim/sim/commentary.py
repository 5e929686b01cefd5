"""Tells what the screen shows of a match in words, for a wide window and for a screen reader."""

from itertools import groupby
from typing import TYPE_CHECKING

from firmware.ui.context import AppContext
from host_sim.games.game_list import GAMES
from host_sim.sim.onlooker import Onlooker, Sight

if TYPE_CHECKING:
    from engine.game import Event, State


class Commentary:
    """It replays the match for itself, and words each run of one seat's events once."""

    def __init__(self, app: AppContext, onlooker: Onlooker | None = None) -> None:
        self._app, self.onlooker = app, onlooker or Onlooker(app)
        self._begun_for: object = None
        self._state: State  # after the actions in `_played`
        self._played = b""
        self._events: list[Event] = []
        self._ends = [0]  # for each count of actions, how many events they made
        self._worded: dict[tuple[int, int], list[str]] = {}  # by a run's first event and its length

    def tell(self) -> tuple[list[str], list[str]]:
        """The standings, and what has happened, the oldest first. Beside a menu there are none."""
        sight = self.onlooker.sight
        teller = sight and GAMES[sight.match.terms.game].teller
        if not sight or not teller or not teller.is_pictured(sight.presenter, sight.scene):
            return [], []
        self._catch_up(sight)
        words = self._app.words.within(sight.match.terms.game)
        at, end = self._ends[sight.unseen], self._ends[len(sight.actions)] - sight.untold
        told: list[str] = []
        for _, events in groupby(self._events[at:end], key=_seat_of):
            run = list(events)
            if (at, len(run)) not in self._worded:
                self._worded[at, len(run)] = teller.sentences(
                    words, sight.presenter, sight.match, run, len(told)
                )
            told += self._worded[at, len(run)]
            at += len(run)
        return teller.standings(words, sight.presenter, sight.state), told

    def _catch_up(self, sight: Sight) -> None:
        """What lies ahead of the picture is kept, so that a step back in a replay costs nothing."""
        subject = sight.match.opening, self._app.words.language, tuple(sight.presenter.names)
        if self._begun_for != subject or not sight.actions.startswith(self._played[: len(sight.actions)]):
            self._begun_for, self._state = subject, sight.match.opening.copy()
            self._played, self._events, self._ends, self._worded = b"", [], [0], {}
        for action in sight.actions[len(self._played) :]:
            self._events += self._state.apply(action)
            self._ends.append(len(self._events))
        self._played = max(self._played, sight.actions, key=len)


def _seat_of(event: "Event") -> int:
    _, seat, *_ = event
    return seat
