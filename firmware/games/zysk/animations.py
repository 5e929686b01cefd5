"""Animates Zysk's events on the chart, a message for each run of them."""

from engine.const import const
from firmware.games.zysk.event_texts import gather, sentence
from firmware.games.zysk.names import card_kind
from firmware.ui import keys, sounds
from firmware.ui.card import card
from firmware.ui.geometry import between
from firmware.ui.palette import RED, WHITE
from firmware.ui.words import LINE_BREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine
    from typing import Any

    from engine.zysk.events import Event
    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.play.presenter import Presenter
    from firmware.ui.scene import Scene

_TUMBLES = const(7)
_DICE_SOUND = (330, 15, 0, 50, 392, 15, 0, 70, 294, 15, 0, 90, 440, 20)
# These get a message after their motion. The rest show by themselves, or the next message names them.
_TOLD = ("opening", "first", "card", "paid", "bankrupt", "recalled")
_DEEDS = ("placed", "started", "sold", "bought", "office", "plane")  # are told only of a computer
_LOSSES = ("paid", "bankrupt", "recalled")
_GAINS = ("sold", "refunded", "office", "plane")
_PRESSES = (keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT, keys.A, keys.CLICK)
_LONGEST = const(56)  # letters of a charge and its debt that the three lines under the chart are sure to hold
_TO_READ_MS = const(1200)  # No press takes this time from a message about a person's money.


def follow(table: "Position", event: "Event") -> None:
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
    elif event[0] in ("card", "struck"):
        _, _, _, waiting = event[:4]
        table.waiting = list(waiting)
        if event[0] == "card":
            _, _, _, _, table.price_cards = event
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
        presenter, names = self._presenter, self._scenes.names
        for run in gather(events):
            event = run[-1]
            kind, seat = event[:2]
            own = is_income = False
            for each in run:
                own |= presenter.is_person(each[1])
                if each[0] == "paid":
                    _, _, payee = each[:3]
                    is_income |= presenter.is_person(payee)
                elif each[0] == "sailed":
                    _, _, places, _ = each
                    await self._sail(seat, places, sentence(names, run), own)
            if event[0] in ("rolled", "opening"):
                _, _, dice = event
                await self._roll(seat, [dice] if isinstance(dice, int) else list(dice), own)
            elif kind == "card":
                await self._turn_card(seat, own)
            del events[: len(run)]
            for each in run:
                follow(self._table, each)
            # A refund's card says it all, unless a press has cut the card short.
            if kind in _TOLD + (("no-trade",) if own else _DEEDS) or (
                kind == "refunded" and presenter.hurried
            ):
                must_be_read = is_income or (own and kind in _LOSSES + _GAINS)
                whole = sentence(names, run)
                for text in whole.split(LINE_BREAK) if len(whole) > _LONGEST else (whole,):
                    await self._say(event, text, own, must_be_read)
            elif not own and kind in ("rolled", "sailed"):
                await presenter.linger(350)

    async def _say(self, event: "Event", text: str, own: bool, must_be_read: bool) -> None:
        """A person's own card or loss waits for a press, and any other message for a while."""
        app, presenter, (kind, seat) = self._app, self._presenter, event[:2]
        is_awaited = own and kind in ("card", "paid", "bankrupt", "no-trade")
        dice = self._table.dice if kind == "opening" else None
        told = app.words("draws-card", self._scenes.names.player(seat)) if kind == "card" else text
        if event[0] == "placed":
            _, _, _, port, _ = event
            self._scenes.sea.reveal((port,))
        scene = self._stage(seat, told, -1, dice, "next" if is_awaited else "hurry")
        milliseconds = 700 if kind in ("placed", "opening") else 450 + 15 * len(text)
        if event[0] == "placed":
            x, y = self._scenes.sea.at(port)
            self._scenes.marks(scene).sprite("ring-chosen", x, y)
        elif event[0] == "card":
            _, _, drawn, _, _ = event
            scene, milliseconds = card(app, scene, text, "card-" + card_kind(drawn)), 2 * milliseconds
        elif kind in _LOSSES + _GAINS:
            app.sound(sounds.LOSS if kind in _LOSSES else sounds.GAIN)
        app.show(scene)
        if is_awaited:
            key = kept = keys.NONE
            while key not in (keys.A, keys.B, keys.CLICK):
                key = await presenter.wait()
                kept = key if key in presenter.kept_keys else kept
            app.put_back(kept)
            return
        if must_be_read:
            await presenter.ignore(_PRESSES, _TO_READ_MS)
        await presenter.linger(milliseconds // 2 if must_be_read else milliseconds)

    def _stage(
        self, seat: int, text: str, without: int = -1, dice: "list[int] | None" = None, verb: str = "hurry"
    ) -> "Scene":
        scene = self._scenes.chart(self._table, without)
        self._scenes.panel(scene, text, seat, dice)
        self._app.footer(scene, verb, "menu")
        return scene

    def _skips_frames(self) -> bool:
        return self._presenter.hurried or not self._app.platform.animates

    async def _sail(self, seat: int, places: bytes, text: str, own: bool) -> None:
        table, scenes = self._table, self._scenes
        player, sea = table.players[seat], self._stage(seat, text, seat, table.dice)
        for place in places:
            if scenes.sea.reveal((player.place, place)):
                sea = self._stage(seat, text, seat, table.dice)
            for frame in (3,) if self._skips_frames() else (1, 2, 3):
                scene = self._app.scene(sea)
                point = between(scenes.sea.at(player.place), scenes.sea.at(place), frame, 3)
                scenes.craft(scenes.marks(scene, True), table, seat, point)
                self._app.show(scene)
                await self._presenter.linger(40, not own)
            self._app.sound(sounds.STEP)
            player.place = place

    async def _roll(self, seat: int, dice: "list[int]", own: bool) -> None:
        """The dice bounce across the chart and come to rest in the panel."""
        app, bar = self._app, self._app.stage.bar
        text = app.words("rolling" if own else "to-move", self._scenes.names.player(seat))
        self._table.dice = dice
        sea = None if self._skips_frames() else self._stage(seat, text)
        app.sound(_DICE_SOUND)
        for frame in range(_TUMBLES):
            if not sea or self._skips_frames():
                break
            left, scene = _TUMBLES - frame, app.scene(sea)
            for die in range(len(dice)):
                x = (left + die) * left * app.stage.width // (2 * _TUMBLES * _TUMBLES) + (1 + 2 * die) * bar
                y = self._scenes.panel_top - bar - (4, 3, 0, 3)[(frame + die) % 4] * left * bar // 10
                scene.sprite(f"tumble-{(frame + die) % 3}", x, y)
            app.show(scene)
            await self._presenter.linger(60, not own)
        if not own:
            app.show(self._stage(seat, text, -1, dice))

    async def _turn_card(self, seat: int, own: bool) -> None:
        app, stage = self._app, self._app.stage
        sea = self._stage(seat, app.words("draws-card", self._scenes.names.player(seat)))
        app.sound(sounds.CARD)
        height = stage.height * 2 // 5
        for eighths in (5, 5, 5, 3, 1, -1, -4):
            scene, width = app.scene(sea), stage.width * abs(eighths) // 8
            colour = RED if eighths > 0 else WHITE
            scene.panel((stage.width - width) // 2, (stage.height - height) // 2, width, height, colour)
            if eighths == 5:
                scene.sprite("card-back", stage.width // 2, stage.height // 2)
            app.show(scene)
            await self._presenter.linger(70, not own)
