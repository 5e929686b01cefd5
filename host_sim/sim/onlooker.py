"""Notes what the screen shows, for what a window or a page offers beside it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.match import Match
from firmware.play.presenter import Presenter
from firmware.ui.context import AppContext
from firmware.ui.scene import Scene

if TYPE_CHECKING:
    from engine.game import State


@dataclass(frozen=True, eq=False)
class Sight:
    """A picture, and how far the presenter's match had come when it was drawn."""

    scene: Scene
    presenter: Presenter
    match: Match  # In a replay or an exercise, this is not the one that the presenter opened with.
    actions: bytes
    state: "State"  # During an animation, it lags behind the actions as the picture does.
    unseen: int  # how many of the first actions a lesson played before it began
    untold: int  # how many of the last events the picture has not reached


class Onlooker:
    def __init__(self, app: AppContext) -> None:
        self.sight: Sight | None = None
        self._app = app
        self.follow(None)
        app.onlooker = self

    @property
    def match(self) -> Match | None:
        """The match that is being played or watched, also behind its menus. A lesson is none."""
        return None if self._is_lesson else self._opened

    def follow(self, presenter: Presenter | None) -> None:
        self._presenter, self.sight = presenter, None
        self._opened = presenter.match if presenter else None
        self._is_lesson = len(self._app.words.sections) > 1  # Only lessons add texts to their game's.
        self._unseen = self._opened.count if self._opened and self._is_lesson else 0

    def show(self, scene: Scene) -> None:
        if not self._app.words.sections:  # No match lies behind the home screen.
            self.follow(None)
        if presenter := self._presenter:
            match = presenter.match
            state, events = presenter.showing or (match.state, [])
            actions, unseen = bytes(match.actions[: match.count]), self._unseen * (match is self._opened)
            self.sight = Sight(scene, presenter, match, actions, state.copy(), unseen, len(events))
