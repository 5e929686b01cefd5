"""Tells the match that is on the screen in words, for a wide window and for a screen reader."""

from typing import Any

from engine.match import Match
from firmware.ui.context import AppContext
from host_sim.games.game_list import GAMES


class Commentary:
    """It replays the match for itself, and words each run of one seat's events once."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._match: Match | None = None
        self._begun_for: object = None
        self._state: Any = None  # after the actions in `_played`
        self._played = b""
        self._told: list[str] = []
        self._run: list[tuple[Any, ...]] = []  # the latest events, which are all one seat's
        app.follow_match = self.follow

    def follow(self, match: Match) -> None:
        self._match = match

    def tell(self) -> tuple[list[str], list[str]]:
        """The standings, and what has happened, the oldest first. At the home screen there are none."""
        match = self._match = self._match if self._app.words.sections else None
        teller = match and GAMES[match.terms.game].teller
        if not match or not teller:
            return [], []
        words, played = self._app.words.within(match.terms.game), bytes(match.actions[: match.count])
        if self._begun_for != (match, words.language) or not played.startswith(self._played):
            self._begun_for, self._state = (match, words.language), match.opening.copy()
            self._played, self._told, self._run = b"", [], []
        for action in played[len(self._played) :]:
            for event in self._state.apply(action):
                if self._run and event[1] != self._run[0][1]:
                    self._told += teller.sentences(words, match, self._run, len(self._told))
                    self._run = []
                self._run.append(event)
        self._played = played
        return teller.standings(words, match), self._told + teller.sentences(
            words, match, self._run, len(self._told)
        )
