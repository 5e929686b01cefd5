"""The seat of the people in a match of Gonitwa. It leads them to the set-up, or to the choice of a move."""

from engine.gonitwa.rules import RESIGN
from firmware.games.gonitwa.presenter import GonitwaPresenter
from firmware.overlays import Overlay
from firmware.play.seats import ComputerSeat, PersonSeat


class GonitwaPerson(PersonSeat):
    presenter: GonitwaPresenter

    def __init__(self, presenter: GonitwaPresenter, computer: ComputerSeat) -> None:
        super().__init__(presenter)
        self._computer = computer

    async def choose(self) -> "list[int]":
        if self.presenter.position.setting_up:
            with Overlay():
                from firmware.games.gonitwa.set_up import SetUp

                return await SetUp(self, self.presenter, self._computer).choose()
        with self.overlay:
            from firmware.games.gonitwa.move_choice import MoveChoice

            return await MoveChoice(self, self.presenter).choose()

    def can_surrender(self) -> bool:
        return bool(self.presenter.people())

    def surrender(self) -> "list[int]":
        match, side = self.presenter.match, self.presenter.side_at_hand()
        while not match.state.early_ends():  # a set-up or a move that is half made is taken back first
            match.seek(match.count - 1)
        return [RESIGN + side]
