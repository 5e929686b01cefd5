"""Lets a person choose between running and pushing, and then end the turn."""

from firmware.play.seats import PersonSeat
from firmware.ui import keys
from tests.race.engine.rules import END_TURN, FORWARD, PUSH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tests.race.firmware.presenter import RacePresenter

_VERBS = {FORWARD: "run", PUSH: "push", END_TURN: "end-turn"}


class RacePerson(PersonSeat):
    presenter: "RacePresenter"

    async def choose(self) -> "list[int]":
        presenter = self.presenter
        app, position = presenter.app, presenter.match.state
        choices = position.legal()
        index = choices.index(self.hint[0]) if self.hint else 0
        while True:
            scene = presenter.picture([])
            if position.die:
                scene.banner(app.words("rolled", position.die), True)
            app.footer(scene, _VERBS[choices[index]], "menu")
            app.show(scene)
            key = await presenter.key()
            if key == keys.A:
                return [choices[index]]
            if keys.UP <= key <= keys.RIGHT:
                index = (index + 1) % len(choices)
