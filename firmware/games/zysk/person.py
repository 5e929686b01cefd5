"""The seat of the people in a match of Zysk. It leads them to the chart, or to the port screen."""

from engine.zysk.actions import PORT, ROLL_AGAIN
from engine.zysk.phases import MOVING, OFFERED, PLACING, ROLLING, VISITING
from firmware.games.zysk.bars import card_fee
from firmware.games.zysk.names import card_kind
from firmware.games.zysk.presenter import ZyskPresenter
from firmware.overlays import Overlay
from firmware.play.seats import PersonSeat
from firmware.ui import keys
from firmware.ui.words import LINE_BREAK


class ZyskPerson(PersonSeat):
    presenter: ZyskPresenter

    def __init__(self, presenter: ZyskPresenter) -> None:
        super().__init__(presenter)
        self._port_overlay = Overlay(lingers=True)
        self._destination_overlay = Overlay(lingers=True)
        self.places_by_hand: bool | None = None  # the tiles; None until the players have been asked

    async def choose(self) -> "list[int]":
        scenes, table = self.presenter.scenes, self.presenter.match.state
        if table.phase == VISITING:
            with self._port_overlay:
                from firmware.games.zysk.port_screen import PortScreen

                return [await PortScreen(self, scenes).choose()]
        if table.phase == MOVING:
            with self._destination_overlay:
                from firmware.games.zysk.destination_choice import choose_destination

                return await choose_destination(self, scenes, table)
        with self.overlay:
            from firmware.games.zysk import chart_choices

            if table.phase == OFFERED:
                return [await chart_choices.choose_extra_roll(self, scenes, table)]
            if table.phase == PLACING and self.places_by_hand is None:
                self.places_by_hand = bool(self.hint) or await chart_choices.ask_to_place_by_hand(
                    self, scenes, table
                )
            if table.phase == PLACING and not self.places_by_hand:
                self.presenter.hurried = True
                return [PORT + chart_choices.likely_port(table)]
            return [await chart_choices.choose_port(self, scenes, table)]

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
        marks, text = scenes.marks(scene), app.words("your-roll", scenes.names.player(table.turn))
        marks.sprite("halo", x, y - 1)
        scenes.moored(marks, table, table.turn)
        for card in table.waiting:
            text += LINE_BREAK + app.words("waits." + card_kind(card), app.words.money(card_fee(table, card)))
        scenes.panel(scene, text, table.turn)
        app.footer(scene, "roll", "menu")
        app.show(scene)
        while await presenter.key() not in (keys.A, keys.CLICK):
            pass
