"""Draws the parts of Zysk's main screen: everyone's cash, the hold, the chart and the message panel."""

from engine.const import const
from engine.zysk.constants import NOWHERE
from firmware.games.zysk.measures import Measures, SmallMeasures, chart_rows
from firmware.games.zysk.names import Names, card_kind
from firmware.games.zysk.sea import Sea
from firmware.games.zysk.signs import Signs
from firmware.overlays import Overlay
from firmware.ui.cursor import bearing
from firmware.ui.layouts import read_layout
from firmware.ui.palette import GREY, INK, NAVY, PAPER, SAND, WHITE, YELLOW
from firmware.ui.scene import RIGHT
from firmware.ui.words import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Terms
    from engine.zysk.chart import Chart
    from engine.zysk.table import Table
    from firmware.ui.context import AppContext
    from firmware.ui.cursor import Point
    from firmware.ui.scene import Scene

_SIGNS = const(1)  # their layer in a scene
_AROUND = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))  # by bearing
_BERTHS = ((-1, -1), (1, 1), (1, -1), (-1, 1))  # for craft that share a place


class Scenes:
    def __init__(self, app: "AppContext", table: "Table", terms: "Terms") -> None:
        stage, chart = app.stage, table.chart
        self.app = app
        self.measures = measures = Measures if stage.big else SmallMeasures
        self.names = Names(app.words, chart, terms.colours)
        top, self.panel_top = chart_rows(stage.height, stage.measures, measures)
        tables = read_layout(app, terms) or _plain(chart, measures, stage.width, top, self.panel_top - top)
        self.sea = Sea(stage, tables, len(chart.zones), top, self.panel_top - top)
        self.signs = Signs(app, tables, measures, self.names)
        self._ground = app.scene()
        self._ground.drawing(self.sea, 0, top, stage.width, self.sea.height)
        self.signs.add_initials(self._ground, self.sea)
        self._signs_show: object = None

    def over(self, chart: "Scene", port: int) -> "Scene":
        """A new scene over a chart. If the cursor is on a `port`, its sign is sure to show."""
        scene = self.app.scene(chart)
        if 0 <= port < len(self.signs.boxes):
            scene.layers[_SIGNS] = self.signs.with_sign_of(port)
        return scene

    def chart(self, table: "Table", without: int = -1) -> "Scene":
        """Draw all of the screen but the panel and the footer. `without` leaves out one seat's craft."""
        offices = [list(player.offices) for player in table.players]
        shows = (bytes(table.stock), list(table.price_cards), offices, self.app.words.language)
        self.signs.update(table, shows != self._signs_show)
        self._signs_show = shows
        scene = self.app.scene(self._ground)
        scene.layers.insert(_SIGNS, self.signs.usual)
        self.cash(scene, table)
        self._add_strip(scene, table)
        for seat in [seat for seat in range(len(table.players)) if seat != table.turn] + [table.turn]:
            if seat != without and table.players[seat].place != NOWHERE:
                self.moored(scene, table, seat)
        return scene

    def craft(self, scene: "Scene", table: "Table", seat: int, point: "Point") -> None:
        sprite, tint = self.names.piece("plane" if table.players[seat].has_plane else "ship", seat)
        scene.sprite(sprite, point[0], point[1] - scene.stage.measures.pen, tint)

    def berth(self, table: "Table", seat: int) -> "Point":
        """Where a seat's craft is drawn."""
        place = table.players[seat].place
        x, y = self.sea.at(place)
        company = [other for other, player in enumerate(table.players) if player.place == place]
        if len(company) == 1:
            return x, y
        right, down = _BERTHS[company.index(seat)]
        return x + right * self.measures.berth[0], y + down * self.measures.berth[1]

    def waiting_card_at(self, index: int) -> "Point":
        stage = self.app.stage
        return stage.width * 9 // 20 + index * (self.measures.strip - 1), stage.bar + self.measures.strip // 2

    def cash(self, scene: "Scene", table: "Table") -> None:
        """Add everyone's cash. The seat whose turn it is has the light cell."""
        stage = scene.stage
        width = stage.width // len(table.players)
        scene.box(0, 0, stage.width, stage.bar, NAVY)
        for seat, player in enumerate(table.players):
            x, active = seat * width, seat == table.turn
            if active:
                scene.box(x, 0, width, stage.bar, PAPER)
            amount = self.names.short_money(player.cash)
            if width >= 11 * stage.font.width and player.cash < 100000:
                amount = self.app.words.money(player.cash)
            badge = self.measures.badge
            x += (width - badge - len(amount) * stage.font.width) // 2
            sprite, tint = self.names.piece("badge", seat)
            scene.sprite(sprite, x + badge // 2, stage.bar // 2, tint)
            scene.text(amount, x + badge + 1, stage.measures.text_top, INK if active else WHITE)

    def panel(self, scene: "Scene", text: str, seat: int, dice: "list[int] | None" = None) -> None:
        """Add the message panel, with the dice or the seat's badge. A long text covers some chart."""
        stage = scene.stage
        indent = self.measures.dice_width if dice else stage.bar + 2
        lines = wrap(text, (stage.width - indent - 1) // stage.font.width)
        top, bottom = self.panel_top - stage.line * max(0, len(lines) - 2), stage.height - stage.bar
        scene.box(0, top, stage.width, bottom - top, PAPER)
        scene.box(0, top - 1, stage.width, 1, NAVY)
        middle = (top + bottom) // 2
        if dice and len(dice) == 1:
            scene.sprite(f"die-{dice[0]}", indent // 2, middle)
        elif dice:
            for die, side in zip(dice, (-1, 1)):
                scene.sprite(
                    f"small-die-{die}", indent // 2 + side * (indent // 4 - 1), middle + side * (indent // 5)
                )
        elif seat >= 0:
            sprite, tint = self.names.piece("badge", seat)
            scene.sprite(sprite, indent // 2, middle, tint)
        scene.lines(lines, indent, middle - len(lines) * stage.line // 2 + 1)

    def moored(self, scene: "Scene", table: "Table", seat: int) -> None:
        """Add a seat's craft and, if it is at sea, the way it is heading."""
        player, point = table.players[seat], self.berth(table, seat)
        if player.place >= table.chart.port_count:
            ahead = table.chart.ahead(player.place, player.heading)[0]
            way = bearing(self.sea.at(player.place), self.sea.at(ahead))
            reach = self.measures.heading * (4 - way % 2) // 4
            x, y = point[0] + _AROUND[way][0] * reach, point[1] + _AROUND[way][1] * reach
            scene.sprite(f"heading-{way}", x, y)
        self.craft(scene, table, seat, point)

    def _add_strip(self, scene: "Scene", table: "Table") -> None:
        """Add the strip that shows the hold of the seat in turn, the cards that wait, and the round."""
        stage, player, size = scene.stage, table.players[table.turn], self.measures.strip
        scene.box(0, stage.bar, stage.width, size, PAPER)
        scene.box(0, stage.bar + size - 1, stage.width, 1, NAVY)
        middle, font = stage.bar + size // 2, self.signs.font
        sprite, tint = self.names.piece("badge", table.turn)
        scene.sprite(sprite, size // 2 + 1, middle - 1 + self.measures.nudge, tint)
        cargo = sorted(held % 3 for held in player.cargo)
        for slot in range(len(cargo) + player.room()):
            x = size + 2 + slot * (size - 1)
            scene.box(x, stage.bar + 1, size - 2, size - 3, SAND)
            if slot < len(cargo):
                scene.sprite(f"tile-{cargo[slot]}", x + size // 2 - 1, middle - 1 + self.measures.nudge)
        for index, card in enumerate(table.waiting):
            x, y = self.waiting_card_at(index)
            scene.sprite("mini-" + card_kind(card), x, y - 1 + self.measures.nudge)
        if table.round:
            limit = table.options.get("rounds")
            text = self.app.words("round", f"{table.round}/{limit}" if limit else table.round)
            last = table.round == limit
            if last:
                scene.box(stage.width - len(text) * font.width - 4, stage.bar, stage.width, size - 1, YELLOW)
            scene.text(text, stage.width - 2, middle - 4, INK if last else GREY, RIGHT, font)


def _plain(chart: "Chart", measures: "type[Measures]", width: int, top: int, height: int) -> "list[bytes]":
    with Overlay():
        from firmware.games.zysk.plain_layout import plain_layout

        return plain_layout(chart, measures, width, top, height)
