"""The seat of the people in a match of Zysk. It leads them to the chart, or to the port screen."""

from engine.zysk.actions import ROLL_AGAIN
from engine.zysk.phases import ROLLING, VISITING
from firmware.games.zysk.presenter import ZyskPresenter
from firmware.overlays import Overlay
from firmware.play.seats import PersonSeat
from firmware.ui import keys


class ZyskPerson(PersonSeat):
    presenter: ZyskPresenter

    def __init__(self, presenter: ZyskPresenter) -> None:
        super().__init__(presenter)
        self._port_overlay = Overlay(lingers=True)
        self.places_by_hand: bool | None = None  # the tiles; None until the players have been asked

    async def choose(self) -> "list[int]":
        if self.presenter.match.state.phase == VISITING:
            with self._port_overlay:
                from firmware.games.zysk.port_screen import PortScreen

                return [await PortScreen(self, self.presenter.scenes).choose()]
        with self.overlay:
            from firmware.games.zysk.chart_choices import choose_on_chart

            return await choose_on_chart(self, self.presenter.scenes)

    async def before_chance(self) -> None:
        """A person rolls with a press, unless they have just asked for an extra roll."""
        presenter = self.presenter
        app, scenes, match, table = presenter.app, presenter.scenes, presenter.match, presenter.match.state
        asked_for = match.count and match.actions[match.count - 1] == ROLL_AGAIN
        if table.phase != ROLLING or not presenter.is_person(table.turn) or asked_for:
            return
        presenter.hurried = False
        scene = scenes.chart(table)
        x, y = scenes.berth(table, table.turn)
        scene.sprite("halo", x, y - 1)
        scenes.moored(scene, table, table.turn)
        scenes.panel(scene, app.words("your-roll", scenes.names.player(table.turn)), table.turn)
        app.footer(scene, "roll", "menu")
        app.show(scene)
        while await presenter.key() not in (keys.A, keys.CLICK):
            pass
