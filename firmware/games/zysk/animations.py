"""Animates Zysk's events on the chart, one by one."""

from engine.const import const
from engine.game import NOBODY
from firmware.games.zysk.event_texts import gather, sentence
from firmware.games.zysk.names import card_kind
from firmware.ui import keys, sounds
from firmware.ui.dialogs import card
from firmware.ui.geometry import between
from firmware.ui.palette import INK, NAVY, ORANGE, RED, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine
    from typing import Any

    from engine.zysk.events import Event, Opening, Rolled
    from engine.zysk.rules import Position
    from firmware.games.zysk.event_texts import Gathered
    from firmware.games.zysk.scenes import Scenes
    from firmware.play.presenter import Presenter
    from firmware.ui.scene import Scene

_TUMBLES = const(7)
_DICE_SOUND = (330, 15, 0, 50, 392, 15, 0, 70, 294, 15, 0, 90, 440, 20)
_ANIMATED = ("sailed", "rolled", "opening", "card")  # the others are told in a sentence
_BRISK = ("placed", "opening", "passed", "turned")
_LOSSES = ("paid", "bankrupt", "recalled", "struck")
_GAINS = ("sold", "refunded", "office", "plane")


def follow(table: "Position", event: "Event | Gathered") -> None:
    """Copy onto a table what an event says stands after it. engine/zysk/events.py lists the events."""
    _, seat = event[:2]
    player = table.players[seat]
    if event[0] in ("paid", "refunded", "sold", "bought", "plane", "office"):
        purses = event[-1]
        for anyone, cash in zip(table.players, purses):
            anyone.cash = cash
    if event[0] in ("sold", "bought"):
        _, _, _, _, cargo, stock, _ = event
        player.cargo, table.stock[3 * player.place : 3 * player.place + 3] = list(cargo), stock
    elif event[0] == "placed":
        _, _, _, port, stock = event
        table.stock[3 * port : 3 * port + 3] = stock
    elif event[0] == "office":
        _, _, port, _ = event
        player.offices.append(port)
    elif event[0] == "bankrupt":
        player.bankrupt = True
    elif event[0] == "plane":
        player.has_plane = True
    elif event[0] == "started":
        _, _, player.place = event
    elif event[0] == "sailed":
        _, _, places, player.heading = event
        player.place = places[-1]
    elif event[0] == "recalled":
        _, _, player.heading = event
    elif event[0] == "card":
        _, _, _, waiting, table.price_cards = event
        table.waiting = list(waiting)
    elif event[0] == "struck":
        _, _, _, waiting = event
        table.waiting = list(waiting)
    elif event[0] == "first":
        table.turn = seat


def animate(
    presenter: "Presenter", scenes: "Scenes", before: "Position", events: "list[Event]"
) -> "Coroutine[Any, Any, None]":
    return Animations(presenter, scenes, before).play(events)


class Animations:
    def __init__(self, presenter: "Presenter", scenes: "Scenes", table: "Position") -> None:
        """`table` is a copy from before the events. It is the one drawn, and it follows them."""
        self._presenter, self._table = presenter, table
        self._app, self._scenes = presenter.app, scenes

    async def play(self, events: "list[Event]") -> None:
        """Each is taken off the list as the screen tells it."""
        for event in gather(events):
            kind, seat = event[:2]
            own = self._presenter.is_person(seat)
            if event[0] == "sailed":
                _, _, places, _ = event
                await self._sail(seat, places)
            if event[0] in ("rolled", "opening"):
                await self._roll(event, events)
            elif event[0] == "card":
                _, _, drawn, _, _ = event
                await self._turn_card(seat, drawn, events)
            elif event[0] in ("sold", "bought"):
                _, _, tiles = event[:3]
                del events[: sum(tiles)]
            else:
                del events[0]
            follow(self._table, event)
            if kind not in _ANIMATED and not (own and kind in ("placed", "started", "passed", "turned")):
                await self._say(event, own and kind in ("paid", "bankrupt", "no-trade"))

    def _skips_frames(self) -> bool:
        return self._presenter.hurried or not self._app.platform.animates

    async def _say(self, event: "Gathered", until_pressed: bool) -> None:
        kind, seat = event[:2]
        scene = self._scenes.chart(self._table)
        if event[0] == "placed":
            _, _, _, port, _ = event
            x, y = self._scenes.sea.at(port)
            self._scenes.marks(scene, port).sprite("ring-chosen", x, y)
        text = sentence(self._scenes.names, event)
        self._scenes.panel(scene, text, seat)
        if kind in _LOSSES or kind in _GAINS:
            self._app.sound(sounds.LOSS if kind in _LOSSES else sounds.GAIN)
        await self._hold(scene, until_pressed, 700 if kind in _BRISK else 700 + 30 * len(text))

    async def _hold(self, scene: "Scene", until_pressed: bool, milliseconds: int) -> None:
        self._app.footer(scene, "next" if until_pressed else "hurry", "menu")
        self._app.show(scene)
        if not until_pressed:
            await self._presenter.linger(milliseconds)
            return
        key = kept = keys.NONE
        while key not in (keys.A, keys.B, keys.CLICK):
            key = await self._presenter.wait()
            if key in self._presenter.kept_keys:
                kept = key
        self._app.put_back(kept)

    def _stage_for_motion(
        self, seat: int, text: str, without: int = -1, dice: "list[int] | None" = None
    ) -> "Scene":
        scene = self._scenes.chart(self._table, without)
        self._scenes.panel(scene, text, seat, dice)
        self._app.footer(scene, "hurry", "menu")
        return scene

    async def _sail(self, seat: int, places: bytes) -> None:
        table, scenes, presenter = self._table, self._scenes, self._presenter
        player = table.players[seat]
        sea = self._stage_for_motion(seat, scenes.names.arrival(seat, places[-1]), seat, table.dice)
        for place in places:
            for frame in (3,) if self._skips_frames() else (1, 2, 3):
                scene = self._app.scene(sea)
                scenes.craft(
                    scenes.marks(scene),
                    table,
                    seat,
                    between(scenes.sea.at(player.place), scenes.sea.at(place), frame, 3),
                )
                self._app.show(scene)
                await presenter.linger(40 if presenter.is_person(seat) else 55, not presenter.is_person(seat))
            self._app.sound(sounds.STEP)
            player.place = place
        if not presenter.is_person(seat):
            await presenter.linger(350)

    async def _roll(self, event: "Rolled | Opening", events: "list[Event]") -> None:
        """The dice bounce across the chart and come to rest in the panel."""
        app, presenter, stage = self._app, self._presenter, self._app.stage
        kind, seat, pips = event
        dice = [pips] if isinstance(pips, int) else list(pips)
        own = kind == "rolled" and presenter.is_person(seat)
        self._table.dice = dice
        sea = self._stage_for_motion(seat, app.words("rolling", self._scenes.names.player(seat)))
        app.sound(_DICE_SOUND)
        for frame in range(_TUMBLES):
            if self._skips_frames():
                break
            left = _TUMBLES - frame
            scene = app.scene(sea)
            for die in range(len(dice)):
                x = (
                    stage.bar
                    + (left + die) * left * stage.width // (2 * _TUMBLES * _TUMBLES)
                    + 2 * die * stage.bar
                )
                y = (
                    self._scenes.panel_top
                    - stage.bar
                    - (0, 3, 4, 3)[(frame + die + 2) % 4] * left * stage.bar // 10
                )
                scene.sprite(f"tumble-{(frame + die) % 3}", x, y)
            app.show(scene)
            await presenter.linger(60, not own)
        del events[0]
        if not own or presenter.match.state.actor == NOBODY:
            app.show(self._stage_for_motion(seat, sentence(self._scenes.names, event), dice=dice))
            await presenter.linger(650)

    async def _turn_card(self, seat: int, drawn: int, events: "list[Event]") -> None:
        app, stage = self._app, self._app.stage
        sea = self._stage_for_motion(seat, app.words("draws-card", self._scenes.names.player(seat)))
        app.sound(sounds.CARD)
        height = stage.height * 2 // 5
        for eighths in (5, 5, 5, 3, 1, -1, -4):
            width = stage.width * abs(eighths) // 8
            scene = app.scene(sea)
            x, y, rim = (stage.width - width) // 2, (stage.height - height) // 2, stage.margin
            scene.panel(x, y, width, height)
            for number, ink in enumerate((RED, ORANGE, YELLOW, NAVY) if eighths > 0 else (), 1):
                inset = min(number * rim, width // 2)
                scene.box(x + inset, y + number * rim, width - 2 * inset, height - 2 * number * rim, ink)
            if eighths == 5:
                scene.sprite("card-back", stage.width // 2, stage.height // 2)
            app.show(scene)
            await self._presenter.linger(70, not self._presenter.is_person(seat))
        del events[0]
        text = self._scenes.names.card(drawn)
        await self._hold(
            card(app, sea, text, "card-" + card_kind(drawn), INK),
            self._presenter.is_person(seat),
            1500 + 35 * len(text),
        )
