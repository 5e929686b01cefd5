"""The seat of the people in a match of Zysk. It leads them to the chart, or to the port screen."""

from engine.zysk.actions import ROLL_AGAIN
from engine.zysk.phases import MOVING, OFFERED, ROLLING, VISITING
from firmware.games.zysk.bars import card_fee
from firmware.games.zysk.names import card_kind
from firmware.games.zysk.presenter import ZyskPresenter
from firmware.play.seats import PersonSeat
from firmware.ui import keys
from firmware.ui.words import LINE_BREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.ui.context import Screen


class ZyskPerson(PersonSeat):
    presenter: ZyskPresenter
    places_by_hand: "bool | None" = None  # the tiles; None until the players have been asked

    async def choose(self) -> "list[int]":
        app, scenes, table = self.presenter.app, self.presenter.scenes, self.presenter.match.state
        if table.phase == VISITING:
            return [await app.open_over(_load_port, self, scenes, table)]
        if table.phase == MOVING:
            return await app.open_over(_load_destinations, self, scenes, table)
        if table.phase == OFFERED:
            return [await app.open_over(_load_extra_roll, self, scenes, table)]
        action, self.places_by_hand = await app.open_over(
            _load_ports, self, scenes, table, self.places_by_hand
        )
        return [action]

    def allows(self, row: str) -> bool:
        return row != "log" or bool(self.presenter.match.events)

    async def before_chance(self) -> None:
        """A person rolls with a press, unless they have just asked for an extra roll."""
        presenter = self.presenter
        app, scenes, match, table = presenter.app, presenter.scenes, presenter.match, presenter.match.state
        asked_for = match.count and match.tape[match.count - 1] == ROLL_AGAIN
        if table.phase != ROLLING or not presenter.is_person(table.turn) or asked_for:
            return
        scene = scenes.chart(table)
        x, y = scenes.berth(table, table.turn)
        scenes.marks(scene).sprite("halo", x, y)
        text = app.words("your-roll", scenes.names.player(table.turn))
        for card in table.waiting[-2:]:  # The bar shows them all.
            text += LINE_BREAK + app.words("waits." + card_kind(card), app.words.money(card_fee(table, card)))
        scenes.panel(scene, text, table.turn)
        app.footer(scene, "roll", "menu")
        app.show(scene)
        while await presenter.key() not in (keys.A, keys.CLICK):
            pass


def _load_port() -> "Screen[[PersonSeat, Scenes, Position], int]":
    from firmware.games.zysk.port_screen import choose_deal

    return choose_deal


def _load_destinations() -> "Screen[[PersonSeat, Scenes, Position], list[int]]":
    from firmware.games.zysk.destination_choice import choose_destination

    return choose_destination


def _load_extra_roll() -> "Screen[[PersonSeat, Scenes, Position], int]":
    from firmware.games.zysk.extra_roll_choice import choose_extra_roll

    return choose_extra_roll


def _load_ports() -> "Screen[[PersonSeat, Scenes, Position, bool | None], tuple[int, bool | None]]":
    from firmware.games.zysk.port_choice import place_or_start

    return place_or_start
