"""The port screen, where a person sells, buys, builds and leaves."""

from engine.const import const
from engine.zysk.actions import BUY, DONE, OFFICE, PLANE, SELL
from engine.zysk.constants import SALE_PRICE, SHIP_HOLD, TILE_COST
from engine.zysk.movement import office_tax
from engine.zysk.trade import sale_price
from firmware.games.zysk.bars import add_cash
from firmware.games.zysk.measures import NUDGE, PORT_TITLE, RIM, STALL_GAP
from firmware.ui import sounds
from firmware.ui.cursor import aim
from firmware.ui.palette import GREY, INK, PAPER, RED, SAND, SEA, SKY, WHITE, YELLOW
from firmware.ui.scene import CENTRE, RIGHT
from firmware.ui.words import LINE_BREAK, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine
    from typing import Any

    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.play.definition import PausePage
    from firmware.play.seats import PersonSeat
    from firmware.ui.scene import Scene
    from firmware.ui.words import Words

    Stall = tuple[int, int, int, int, int]  # an action, then x, y, width, height

_CHART = const(255)  # is no action of the rules. Its stall shows the chart.
_SERVICES = {OFFICE: "office", PLANE: "plane", _CHART: "chart", DONE: "done"}


def choose_deal(person: "PersonSeat", scenes: "Scenes", table: "Position") -> "Coroutine[Any, Any, int]":
    scenes.drop_signs()  # Any deal outdates them.
    return PortScreen(person, scenes, table).choose()


class PortScreen:
    def __init__(self, person: "PersonSeat", scenes: "Scenes", table: "Position") -> None:
        self._person, self._scenes, self._app = person, scenes, scenes.app
        self._table, self._player = table, table.players[table.turn]
        stage, measures = scenes.app.stage, scenes.measures
        self._title = stage.bar + measures[PORT_TITLE]  # where the title ends
        self._note = scenes.panel_top  # where the note begins
        self._shelf = (self._note - self._title) // 3
        self._indent = 8 * stage.font.width + 2 * stage.margin  # for each shelf's name

    async def choose(self) -> int:
        app, person, table = self._app, self._person, self._table
        presenter, hint, stalls = person.presenter, person.hint[:1], self._stalls()
        reason = LINE_BREAK + await app.compute(_load_reason, app.words, table, hint[0]) if hint else ""
        points = [(x + width // 2, y + height // 2) for _, x, y, width, height in stalls]
        index = [stall[0] for stall in stalls].index(hint[0] if hint else self._first_choice())
        sheet, complaint = self._sheet(stalls), ""
        while True:
            action = stalls[index][0]
            text = complaint or self._offer(action) + reason * (action in hint)
            app.show(self._scene(sheet, stalls[index], text))
            key = await presenter.key()
            areas = ((x, y, x + width, y + height) for _, x, y, width, height in stalls)
            (index, is_chosen), complaint = aim(app, points, index, key, areas), ""
            action = stalls[index][0]
            if is_chosen and action == _CHART:
                del sheet
                await app.open(_load_chart, presenter)
                sheet = self._sheet(stalls)
            elif is_chosen and (table.refusal(action) or (complaint := person.veto([action]))):
                app.sound(sounds.REFUSED)
            elif is_chosen:
                question = "plane.counts" if "plane-counts" in table.options else "plane.counts-not"
                if action != PLANE or await presenter.ask(sheet, app.words(question)):
                    app.sound(sounds.GAIN if action < BUY else sounds.CHOSEN)
                    return action

    def _refusal(self, action: int) -> "str | None":
        return None if action == _CHART else self._table.refusal(action)

    def _is_on_credit(self, action: int) -> bool:
        return BUY <= action < PLANE and self._player.cash < TILE_COST[action - BUY]

    def _first_choice(self) -> int:
        """The cursor starts on selling all, or else on buying, or else on leaving.

        It leads nobody into debt. But a debtor's way out is trade, and a larger debt costs no more.
        """
        person, match, solvent = self._person, self._person.presenter.match, self._player.cash >= 0
        goods = [
            action
            for action in self._table.legal()
            if action < PLANE and not (person.veto([action]) or (solvent and self._is_on_credit(action)))
        ]
        last = match.tape[match.count - 1]
        return last if last in goods else goods[0] if goods else DONE

    def _stalls(self) -> "list[Stall]":
        width, indent, gap = self._app.stage.width, self._indent, self._scenes.measures[STALL_GAP]
        stalls, y = [], self._title + gap
        for actions, x, pitch in (
            ([SELL + held for held in sorted(self._player.cargo)], indent, (width - indent - 1) // SHIP_HOLD),
            (range(BUY, PLANE), indent, (width - indent - 1) // 3),
            ((OFFICE, PLANE, _CHART, DONE), 1, width // 4),
        ):
            for action in actions:
                stalls.append((action, x, y, pitch - gap, self._shelf - 2 * gap + 1))
                x += pitch
            y += self._shelf
        return stalls

    def _sheet(self, stalls: "list[Stall]") -> "Scene":
        table, player, names, indent = self._table, self._player, self._scenes.names, self._indent
        scene, words, price = self._app.scene(), names.words, sale_price(table, player.place)
        stage, tint = scene.stage, names.piece("badge", table.turn)[1]
        width, margin, font, ink = stage.width, stage.margin, stage.font, INK if tint == YELLOW else WHITE
        scene.box(0, 0, width, stage.height, PAPER)
        add_cash(scene, table, names, self._scenes.measures)
        scene.box(0, stage.bar, width, self._title - stage.bar, tint)
        y, pays = (stage.bar + self._title - font.height + 1) // 2, words("pays", words.money(price))
        scene.text(names.port(player.place), margin, y, ink)
        scene.text(pays, width - margin, y, ink, RIGHT)
        if price != SALE_PRICE:
            x = width - margin - (len(pays) + 1) * font.width
            scene.box(x - font.width, y, 2 * font.width - 1, font.height, PAPER)
            scene.sprite("mini-high" if price > SALE_PRICE else "mini-low", x, y + font.height // 2)
        y = self._title
        craft = "icon-plane" if player.has_plane else "steamer"
        for name, colour, picture in (("sell", SKY, craft), ("buy", SAND, "crane")):
            scene.box(0, y, width, self._shelf, colour)
            if name == "buy" and player.cash < 0:
                scene.lines([words("debt"), names.thousands(-player.cash)], margin, y + margin, RED)
            else:
                scene.text(words(name), margin, y + margin // 2)
                scene.sprite(picture, indent // 2, y + (self._shelf + stage.line) // 2)
            y += self._shelf
        pitch = (width - indent - 1) // SHIP_HOLD
        for slot in range(len(player.cargo), len(player.cargo) + player.room()):
            scene.box(indent + slot * pitch, y - self._shelf - margin - 2, pitch - margin, 2, SEA)
        scene.box(0, self._note, width, stage.height - self._note, SAND)
        for stall in stalls:
            self._add_stall(scene, stall)
        return scene

    def _add_stall(self, scene: "Scene", stall: "Stall") -> None:
        """Draw a stall as a white card. If it cannot be used, it is pale and the footer offers no A."""
        action, x, y, width, height = stall
        stage, port = scene.stage, self._player.place
        colour, ink = (PAPER, GREY) if self._refusal(action) else (WHITE, INK)
        scene.panel(x, y, width, height, colour, ink)
        x, foot = x + width // 2, y + height - stage.font.height - 1
        if action in _SERVICES:
            name, foot = _SERVICES[action], y + height - stage.line
            scene.sprite("icon-" + name, x, (y + foot) // 2 + 1)
            scene.text(self._app.words(name), x, foot - self._scenes.measures[NUDGE], ink, CENTRE)
        elif action < BUY:
            scene.sprite(f"goods-{(action - SELL) % 3}", x, y + height // 2)
        else:
            colour = action - BUY
            lying = self._table.stock_in(port)[colour]
            scene.sprite(f"goods-{colour}" if lying else f"no-goods-{colour}", x, (y + foot) // 2 + 1)
            scene.text(f"{lying}/{self._table.chart.ports[port].slots[colour]}", x, foot, ink, CENTRE)

    def _scene(self, sheet: "Scene", stall: "Stall", text: str) -> "Scene":
        app, stage = self._app, self._app.stage
        action, x, y, width, height = stall
        scene, rim, reason = app.scene(sheet), self._scenes.measures[RIM], self._refusal(action)
        for side in (0, 1):
            scene.box(x - 1, y - 1 + side * (height + 2 - rim), width + 2, rim, RED)
            scene.box(x - 1 + side * (width + 2 - rim), y, rim, height, RED)
        lines, y = wrap(text, stage.columns), self._note + 1
        scene.lines(lines, stage.margin, y)
        if reason:
            why = wrap(app.words("why." + reason), stage.columns)
            scene.lines(why, stage.margin, y + len(lines) * stage.line, RED)
        verb = (
            "leave" if action == DONE else "choose" if action == _CHART else "sell" if action < BUY else "buy"
        )
        app.footer(scene, "" if reason else verb, "menu", "move")
        return scene

    def _offer(self, action: int) -> str:
        """A refusal or a hint follows it in the same three lines, so it is short where there may be one."""
        table, words = self._table, self._app.words
        if action < BUY:
            key, colour, price = "sell.offer", (action - SELL) % 3, sale_price(table, self._player.place)
        elif action < PLANE:
            key = "buy.credit" if self._is_on_credit(action) and not table.refusal(action) else "buy.offer"
            colour, price = action - BUY, TILE_COST[action - BUY]
        elif action in (DONE, _CHART):
            return words(
                _SERVICES[action] + (".debt" if action == DONE and self._player.cash < 0 else ".offer")
            )
        else:
            key = ".offer.small" if action == OFFICE and not office_tax(table) else ".offer"
            return words(
                _SERVICES[action] + (".price" if table.refusal(action) or self._person.hint else key)
            )
        return words(key, words(f"goods.{colour}"), words.money(price))


def _load_reason() -> "Callable[[Words, Position, int], str]":
    from firmware.games.zysk.deal_hints import reason_for_deal

    return reason_for_deal


def _load_chart() -> "PausePage":
    from firmware.games.zysk.look_around import look_around

    return look_around
