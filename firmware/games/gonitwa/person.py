"""The seat of the people in a match of Gonitwa. It leads them to the set-up, or to the choice of a move."""

from engine.gonitwa.rules import AGREE_DRAW, RESIGN
from firmware.games.gonitwa.move_choice import MoveChoice
from firmware.games.gonitwa.presenter import GonitwaPresenter
from firmware.play.seats import PersonSeat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.gonitwa.rules import Position
    from firmware.ui.context import Screen


class GonitwaPerson(PersonSeat):
    presenter: GonitwaPresenter

    def __init__(self, presenter: GonitwaPresenter) -> None:
        super().__init__(presenter)
        self._explained, self._reason = self.hint, ""  # A hint keeps its reason all through a chain.

    async def choose(self) -> "list[int]":
        app, position = self.presenter.app, self.presenter.position
        if position.setting_up:
            return await app.open_over(_load_set_up, self, self.presenter)
        if self.hint and self.hint is not self._explained:
            word, pawns = await app.compute(_load_reasons, position, self.hint)
            self._explained, self._reason = self.hint, app.words.count("because." + word, pawns)
        return await MoveChoice(self, self.presenter, self._reason).choose()

    def note_help(self) -> None:
        if not self.presenter.position.setting_up:
            self.presenter.match.note_help()

    def allows(self, row: str) -> bool:
        if row == "log":
            return bool(self.presenter.match.events)
        return self.can_surrender() and AGREE_DRAW in self.presenter.position.early_ends()

    def can_surrender(self) -> bool:
        return bool(self.presenter.people())

    def surrender(self) -> "list[int]":
        match, side = self.presenter.match, self.presenter.side_at_hand()
        while not match.state.early_ends():  # a set-up or a move that is half made is taken back first
            match.seek(match.count - 1)
        return [RESIGN + side]


def _load_set_up() -> "Screen[[PersonSeat, GonitwaPresenter], list[int]]":
    from firmware.games.gonitwa.set_up import set_up

    return set_up


def _load_reasons() -> "Callable[[Position, list[int]], tuple[str, int]]":
    from engine.gonitwa.ai.reasons import reason_for

    return reason_for
