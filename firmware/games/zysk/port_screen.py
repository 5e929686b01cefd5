"""The port screen, where a person sells, buys, builds and leaves."""

from engine.const import const
from engine.zysk.actions import BUY, DONE, OFFICE, PLANE, SELL
from engine.zysk.constants import COLOURS, SALE_PRICE, SHIP_HOLD, TILE_COST, tile_number
from engine.zysk.movement import office_tax
from engine.zysk.trade import sale_price
from firmware.games.zysk.bars import add_cash
from firmware.games.zysk.hints import reason_for_deal
from firmware.ui import palette, sounds
from firmware.ui.cursor import aim
from firmware.ui.palette import GREY, INK, PAPER, SAND, WHITE, YELLOW
from firmware.ui.scene import CENTRE, RIGHT
from firmware.ui.words import LINE_BREAK, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine
    from typing import Any

    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.play.definition import PausePage
    from firmware.play.seats import PersonSeat
    from firmware.ui.scene import Scene

    Stall = tuple[int, int, int, int, int]  # an action, then x, y, width, height

_CHART = const(255)  # is no action of the rules. Its stall shows the chart.
_SERVICES = {OFFICE: "office", PLANE: "plane", _CHART: "chart", DONE: "done"}


def choose_deal(person: "PersonSeat", scenes: "Scenes", table: "Position") -> "Coroutine[Any, Any, int]":
    return PortScreen(person, scenes, table).choose()


class PortScreen:
    def __init__(self, person: "PersonSeat", scenes: "Scenes", table: "Position") -> None:
        self._person, self._scenes, self._app = person, scenes, scenes.app
        self._table = table
        stage = scenes.app.stage
        self._title = stage.bar + scenes.measures.port_title  # where the title ends
        self._note = (
            stage.height - stage.bar - 3 * stage.line - scenes.measures.padding
        )  # where the note begins
        self._shelf = (self._note - self._title) // 3
        self._indent = 8 * stage.font.width + 2 * stage.margin  # for each shelf's name

    async def choose(self) -> int:
        app, person, table = self._app, self._person, self._table
        stalls = self._stalls()
        points = [(x + width // 2, y + height // 2) for _, x, y, width, height in stalls]
        index = [stall[0] for stall in stalls].index(self._first_choice())
        sheet, complaint = self._sheet(stalls), ""
        while True:
            app.show(self._scene(sheet, stalls[index], complaint))
            key = await person.presenter.key()
            areas = ((x, y, x + width, y + height) for _, x, y, width, height in stalls)
            (index, is_chosen), complaint = aim(app, points, index, key, areas), ""
            action = stalls[index][0]
            if is_chosen and action == _CHART:
                sheet = app.scene()
                await app.open(_load_chart, person.presenter)
                sheet = self._sheet(stalls)
            elif is_chosen:
                complaint = "" if table.refusal(action) else person.veto([action])
                if complaint or table.refusal(action):
                    app.sound(sounds.REFUSED)
                elif action != PLANE or await person.presenter.ask(
                    sheet, app.words("plane.ask", self._plane_score())
                ):
                    app.sound(sounds.GAIN if action < BUY else sounds.CHOSEN)
                    return action

    def _refusal(self, action: int) -> "str | None":
        return None if action == _CHART else self._table.refusal(action)

    def _first_choice(self) -> int:
        """Choose where the cursor starts: on selling all, or else on buying, or else on leaving."""
        person, match = self._person, self._person.presenter.match
        if person.hint:
            return person.hint[0]
        goods = [action for action in self._table.legal() if action < PLANE and not person.veto([action])]
        last = match.actions[match.count - 1]
        return last if last in goods else goods[0] if goods else DONE

    def _stalls(self) -> "list[Stall]":
        stage, player = self._app.stage, self._table.players[self._table.turn]
        room, gap = stage.width - self._indent - 1, self._scenes.measures.stall_gap
        shelves = (
            (sorted(SELL + held for held in player.cargo), self._indent, room // SHIP_HOLD),
            ([BUY + colour for colour in COLOURS], self._indent, room // 3),
            ([OFFICE, PLANE, _CHART, DONE], 1, stage.width // 4),
        )
        return [
            (
                action,
                left + place * width,
                self._title + row * self._shelf + gap,
                width - gap,
                self._shelf - 2 * gap + 1,
            )
            for row, (actions, left, width) in enumerate(shelves)
            for place, action in enumerate(actions)
        ]

    def _sheet(self, stalls: "list[Stall]") -> "Scene":
        app, table, scenes = self._app, self._table, self._scenes
        stage, words, player = app.stage, app.words, table.players[table.turn]
        scene, price = app.scene(), sale_price(table, player.place)
        tint = scenes.names.piece("badge", table.turn)[1]
        ink = INK if tint == YELLOW else WHITE
        scene.box(0, 0, stage.width, stage.height, PAPER)
        add_cash(scene, table, scenes.names, scenes.measures)
        scene.box(0, stage.bar, stage.width, self._title - stage.bar, tint)
        y = (stage.bar + self._title - stage.font.height + 1) // 2
        scene.text(scenes.names.port(player.place), stage.margin, y, ink)
        pays = words("pays", words.money(price))
        scene.text(pays, stage.width - stage.margin, y, ink, RIGHT)
        if price != SALE_PRICE:
            x = stage.width - stage.margin - (len(pays) + 1) * stage.font.width
            scene.box(x - stage.font.width, y, 2 * stage.font.width - 1, stage.font.height, PAPER)
            scene.sprite("mini-high" if price > SALE_PRICE else "mini-low", x, y + stage.font.height // 2)
        for row, (name, colour) in enumerate((("sell", palette.SKY), ("buy", SAND))):
            top = self._title + row * self._shelf
            scene.box(0, top, stage.width, self._shelf, colour)
            scene.text(words(name), stage.margin, top + stage.margin // 2)
            picture = "crane" if row else "icon-plane" if player.has_plane else "steamer"
            scene.sprite(picture, self._indent // 2, top + (self._shelf + stage.line) // 2)
        width = (stage.width - self._indent - 1) // SHIP_HOLD
        for slot in range(len(player.cargo), len(player.cargo) + player.room()):
            scene.box(
                self._indent + slot * width,
                self._title + self._shelf - stage.margin - 2,
                width - stage.margin,
                2,
                palette.SEA,
            )
        scene.box(0, self._note, stage.width, stage.height - self._note, SAND)
        scene = app.scene(scene)
        for stall in stalls:
            self._add_stall(scene, stall)
        return scene

    def _add_stall(self, scene: "Scene", stall: "Stall") -> None:
        """Draw a stall as a white card. If it cannot be used, it is pale and the footer offers no A."""
        action, x, y, width, height = stall
        table, stage, words = self._table, scene.stage, self._app.words
        font, usable = stage.font, not self._refusal(action)
        scene.panel(x, y, width, height, WHITE if usable else PAPER, INK if usable else GREY)
        middle, ink, foot = x + width // 2, INK if usable else GREY, y + height - font.height - 1
        if action in _SERVICES:
            name = _SERVICES[action]
            scene.sprite("icon-" + name, middle, y + (height - stage.line) // 2 + 1)
            scene.text(
                words(name), middle, y + height - stage.line - self._scenes.measures.nudge, ink, CENTRE
            )
        elif action < BUY:
            scene.sprite(f"goods-{(action - SELL) % 3}", middle, y + height // 2)
        else:
            colour, port = action - BUY, table.players[table.turn].place
            lying, slots = table.stock[tile_number(colour, port)], table.chart.ports[port].slots[colour]
            scene.sprite(f"goods-{colour}" if lying else f"no-goods-{colour}", middle, (y + foot) // 2 + 1)
            scene.text(f"{lying}/{slots}", middle, foot, ink, CENTRE)

    def _scene(self, sheet: "Scene", stall: "Stall", complaint: str) -> "Scene":
        app, stage = self._app, self._app.stage
        action, x, y, width, height = stall
        scene, rim = app.scene(sheet), self._scenes.measures.rim
        for left, top, across, down in (
            (x - 1, y - 1, width + 2, rim),
            (x - 1, y + height + 1 - rim, width + 2, rim),
            (x - 1, y, rim, height),
            (x + width + 1 - rim, y, rim, height),
        ):
            scene.box(left, top, across, down, palette.RED)
        reason, offer = self._refusal(action), self._offer(action)
        if self._person.hint[:1] == [action]:
            offer += LINE_BREAK + reason_for_deal(self._scenes, self._table, action)
        lines = wrap(complaint or offer, stage.columns)
        why = wrap(app.words("why." + reason), stage.columns) if reason else []
        scene.lines(lines, stage.margin, self._note + 1)
        scene.lines(why, stage.margin, self._note + 1 + len(lines) * stage.line, palette.RED)
        verb = (
            "leave" if action == DONE else "choose" if action == _CHART else "sell" if action < BUY else "buy"
        )
        app.footer(scene, "" if reason else verb, "menu", "move")
        return scene

    def _offer(self, action: int) -> str:
        table, words = self._table, self._app.words
        port = table.players[table.turn].place
        if action < BUY:
            return words(
                "sell.offer", words(f"goods.{(action - SELL) % 3}"), words.money(sale_price(table, port))
            )
        if action < PLANE:
            return words("buy.offer", words(f"goods.{action - BUY}"), words.money(TILE_COST[action - BUY]))
        if action in (DONE, _CHART):
            return words(_SERVICES[action] + ".offer")
        if table.refusal(action) or self._person.hint:
            return words(_SERVICES[action] + ".price")
        return words(
            _SERVICES[action] + (".offer.small" if action == OFFICE and not office_tax(table) else ".offer")
        )

    def _plane_score(self) -> str:
        return self._app.words(
            "plane.counts" if "plane-counts" in self._table.options else "plane.counts-not"
        )


def _load_chart() -> "PausePage":
    from firmware.games.zysk.look_around import look_around

    return look_around
