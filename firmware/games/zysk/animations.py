"""Plays Zysk's events out on the chart, one by one, on a copy of the table that follows them."""

from engine.const import const
from engine.zysk.constants import BANK, OFFICE_COST, PLANE_COST, tile_number
from engine.zysk.phases import OVER
from firmware.games.zysk.event_texts import gather, sentence
from firmware.games.zysk.names import card_kind
from firmware.ui import keys, sounds
from firmware.ui.cursor import between
from firmware.ui.dialogs import card
from firmware.ui.palette import INK, NAVY, ORANGE, RED, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Event
    from engine.zysk.rules import Position
    from firmware.games.zysk.screen import Screen
    from firmware.ui.scene import Scene

_TUMBLES = const(7)
_BRISK = ("placed", "opening", "passed", "turned")
_LOSSES = ("paid", "bankrupt", "recalled", "struck")
_GAINS = ("sold", "refunded", "office", "plane")


class Narrator:
    def __init__(self, screen: "Screen", table: "Position") -> None:
        self._screen, self._table = screen, table
        self._app, self._scenes = screen.app, screen.scenes

    async def tell(self, events: "list[Event]") -> None:
        for event in gather(events):
            kind, seat = event[:2]
            own = self._screen.is_person(seat)
            if kind == "sailed":
                await self._sail(seat, event[2])
            elif kind in ("rolled", "opening"):
                await self._roll(event)
            elif kind == "card":
                await self._turn_card(seat, event[2])
            else:
                self._follow(event)
                if not (own and kind in ("placed", "started", "passed", "turned")):
                    await self._say(event, own and kind in ("paid", "bankrupt", "no-trade"))

    def _follow(self, event: "Event") -> None:
        """Move the money and the pieces that an event names."""
        table, final = self._table, self._screen.table
        kind, player = event[0], table.players[event[1]]
        if kind == "paid":
            player.cash -= event[3]
            if event[2] != BANK:
                table.players[event[2]].cash += event[3]
        elif kind == "refunded":
            player.cash += event[2]
        elif kind in ("sold", "bought"):
            sign = 1 if kind == "sold" else -1
            player.cash += sign * event[3]
            for colour, count in enumerate(event[2]):
                table.stock[tile_number(colour, player.place)] += sign * count
                for _ in range(count):
                    _shift_cargo(player.cargo, colour, sign)
        elif kind == "office":
            player.cash -= OFFICE_COST
            player.offices.append(event[2])
        elif kind == "plane":
            player.cash -= PLANE_COST
            player.has_plane = True
        elif kind == "placed":
            table.stock[:] = final.stock
        elif kind in ("started", "recalled"):
            player.place, player.heading = final.players[event[1]].place, final.players[event[1]].heading
        elif kind == "struck" and event[2] in table.waiting:
            table.waiting.remove(event[2])
        elif kind == "first":
            table.turn = event[1]

    async def _say(self, event: "Event", until_pressed: bool) -> None:
        kind, seat = event[:2]
        scene = self._scenes.chart(self._table)
        if kind == "placed":
            x, y = self._scenes.sea.points[event[3]]
            scene.sprite("ring-chosen", x, y)
        text = sentence(self._scenes.names, event)
        self._scenes.panel(scene, text, seat)
        if kind in _LOSSES or kind in _GAINS:
            self._app.sound(sounds.LOSS if kind in _LOSSES else sounds.GAIN)
        await self._hold(scene, until_pressed, 700 if kind in _BRISK else 700 + 30 * len(text))

    async def _hold(self, scene: "Scene", until_pressed: bool, milliseconds: int) -> None:
        self._app.footer(scene, "next" if until_pressed else "hurry", "menu")
        self._app.show(scene)
        if not until_pressed:
            await self._screen.linger(milliseconds)
            return
        key = keys.NONE
        while key not in (keys.A, keys.B, keys.CLICK):
            key = await self._screen.wait()
        if key == keys.B:
            self._app.put_back(key)

    def _stage_for_motion(
        self, seat: int, text: str, without: int = -1, dice: "list[int] | None" = None
    ) -> "Scene":
        scene = self._scenes.chart(self._table, without)
        self._scenes.panel(scene, text, seat, dice)
        self._app.footer(scene, "hurry", "menu")
        return scene

    async def _sail(self, seat: int, places: bytes) -> None:
        table, scenes, screen = self._table, self._scenes, self._screen
        player = table.players[seat]
        sea = self._stage_for_motion(seat, scenes.names.arrival(seat, places[-1]), seat, table.dice)
        for place in places:
            for frame in (1, 2, 3) if not screen.hurried else (3,):
                scene = self._app.scene(sea)
                scenes.craft(
                    scene,
                    table,
                    seat,
                    between(scenes.sea.points[player.place], scenes.sea.points[place], frame, 3),
                )
                self._app.show(scene)
                await screen.linger(40 if screen.is_person(seat) else 55, not screen.is_person(seat))
            self._app.sound(sounds.STEP)
            player.place = place
        player.heading = screen.table.players[seat].heading
        if not screen.is_person(seat):
            await screen.linger(350)

    async def _roll(self, event: "Event") -> None:
        """The dice bounce across the chart and come to rest in the panel."""
        app, screen, stage = self._app, self._screen, self._app.stage
        kind, seat = event[:2]
        dice = list(event[2]) if kind == "rolled" else [event[2]]
        own = kind == "rolled" and screen.is_person(seat)
        self._table.dice = dice
        sea = self._stage_for_motion(seat, app.words("rolling", self._scenes.names.player(seat)))
        app.sound(sounds.DICE)
        for frame in range(_TUMBLES):
            if screen.hurried:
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
            await screen.linger(60, not own)
        if not own or screen.table.phase == OVER:
            app.show(self._stage_for_motion(seat, sentence(self._scenes.names, event), dice=dice))
            await screen.linger(650)

    async def _turn_card(self, seat: int, drawn: int) -> None:
        app, stage, table = self._app, self._app.stage, self._table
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
            await self._screen.linger(70, not self._screen.is_person(seat))
        text = self._scenes.names.card(drawn)
        await self._hold(
            card(app, sea, text, "card-" + card_kind(drawn), INK),
            self._screen.is_person(seat),
            1500 + 35 * len(text),
        )
        table.price_cards = list(self._screen.table.price_cards)
        if drawn in self._screen.table.waiting:
            table.waiting.append(drawn)


def _shift_cargo(cargo: "list[int]", colour: int, sign: int) -> None:
    if sign < 0:
        cargo.append(colour)
    else:
        cargo.pop([held % 3 for held in cargo].index(colour))
