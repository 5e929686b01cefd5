"""Draws Zysk's main screen: the bars, the chart with its craft and signs, and the message panel."""

from engine.const import const
from engine.game import PERSON
from engine.zysk.constants import COLOURS, NOWHERE
from firmware.games.zysk.bars import add_cash, add_strip
from firmware.games.zysk.measures import Measures, SmallMeasures, chart_rows
from firmware.games.zysk.names import Names
from firmware.games.zysk.sea import Sea
from firmware.games.zysk.signs import Signs
from firmware.ui.geometry import bearing
from firmware.ui.palette import INK, NAVY, PAPER
from firmware.ui.words import NO_BREAK, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.game import Terms
    from engine.zysk.table import Table
    from firmware.games.zysk.sea import Layout
    from firmware.ui.context import AppContext
    from firmware.ui.geometry import Point
    from firmware.ui.scene import Scene

_MARKS = const(2)  # layers of a scene. Under these lie the sea and the craft, and over them the bars.
_SIGNS = const(3)
_AROUND = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))  # by bearing
_BERTHS = ((-1, -1), (1, 1), (1, -1), (-1, 1))  # for craft that share a place
# A text may hold pictures, each two letters wide: one of these and a space. They are the goods, then seats.
_PICTURES = ("\x0e", "\x0f", "\x10", "\x11", "\x12", "\x13", "\x14")
_TILES = ("tile-0", "tile-1", "tile-2")


def picture_of(number: int) -> str:
    """The picture of a colour of goods, or of the seat `number - 3`, for the text of a panel."""
    return _PICTURES[number] + NO_BREAK


def goods_pictures(counts: "Sequence[int]") -> str:
    """Each kind of goods of which there is any, with its count."""
    return "".join([picture_of(colour) + str(counts[colour]) for colour in COLOURS if counts[colour]])


class Scenes:
    def __init__(self, app: "AppContext", table: "Table", terms: "Terms", layout: "Layout") -> None:
        stage, chart = app.stage, table.chart
        self.app = app
        self.measures = measures = Measures if stage.big else SmallMeasures
        self.names = Names(app.words, chart, terms.colours)
        top, self.panel_top = chart_rows(stage.height, stage.measures, measures)
        chart.land = []  # The layout has the coasts from here on.
        self.sea = Sea(stage, layout, len(chart.zones), top, self.panel_top - top)
        self.signs = Signs(app, layout[0], measures, self.names)
        self.cards_at: list[int] = []  # the x of each waiting card, on the last chart
        self._seats = terms.seats
        self._ground = app.scene()
        self._ground.drawing(self.sea, 0, top, stage.width, self.sea.height)
        self.signs.add_initials(self._ground, self.sea)

    def chart(self, table: "Table", without: int = -1) -> "Scene":
        """Draw all of the screen but the panel and the footer. `without` leaves out one seat's craft.

        The signs speak of the hold of the person who is in turn, or who comes next.
        """
        seats = [(table.turn + later) % len(table.players) for later in range(len(table.players))]
        self.signs.update(table, ([seat for seat in seats if self._seats[seat] == PERSON] or seats)[0])
        craft = self.app.scene(self._ground)
        for seat in reversed(seats):
            if seat != without and table.players[seat].place != NOWHERE:
                self.moored(craft, table, seat)
        scene = self.app.scene(craft)
        scene.layers[_MARKS:_MARKS] = [[], self.signs.usual]
        add_cash(scene, table, self.names, self.measures)
        self.cards_at = add_strip(scene, table, self.names, self.measures)
        return scene

    def marks(self, scene: "Scene", port: int = NOWHERE) -> "Scene":
        """A place for rings and moving craft in a scene, under its signs. A `port`'s sign is sure to show."""
        marks = self.app.scene()
        marks.items += scene.layers[_MARKS]
        scene.layers[_MARKS] = marks.items
        if 0 <= port < len(self.signs.boxes):
            scene.layers[_SIGNS] = self.signs.with_sign_of(port)
        return marks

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

    def panel(self, scene: "Scene", text: str, seat: int, dice: "list[int] | None" = None) -> None:
        """Add the message panel, with the dice or the seat's badge. A long text covers some chart."""
        stage = scene.stage
        indent = self.measures.dice_width if dice else stage.bar + 2
        lines = wrap(text, (stage.width - indent - 1) // stage.font.width)
        top = self.blank_panel(scene, len(lines))
        middle = (top + stage.height - stage.bar) // 2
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
        self.write(scene, lines, indent, middle - len(lines) * stage.line // 2 + 1)

    def blank_panel(self, scene: "Scene", lines: int, clear_of: int = 0) -> int:
        """Add a panel for so many lines, and return its top. It goes up rather than hide row `clear_of`."""
        stage = scene.stage
        top = self.panel_top - stage.line * max(0, lines - 3)
        height = stage.height - stage.bar - top
        if top < self.panel_top and clear_of > top - self.measures.gap:
            scene.box(0, self.panel_top, stage.width, stage.height - stage.bar - self.panel_top, PAPER)
            top = self.sea.top
            scene.box(0, top + height, stage.width, 1, NAVY)
        scene.box(0, top, stage.width, height, PAPER)
        scene.box(0, top - 1, stage.width, 1, NAVY)
        return top

    def write(self, scene: "Scene", lines: "list[str]", x: int, y: int) -> None:
        """Add lines of text, with any pictures in them."""
        font = scene.stage.font
        for line in lines:
            for number in range(len(_PICTURES)):
                at = line.find(_PICTURES[number])
                if at >= 0:
                    sprite, tint = (
                        (_TILES[number], INK) if number < 3 else self.names.piece("badge", number - 3)
                    )
                    while at >= 0:
                        scene.sprite(sprite, x + (at + 1) * font.width + 1, y + font.height // 2, tint)
                        at = line.find(_PICTURES[number], at + 1)
                    line = line.replace(_PICTURES[number], " ")
            scene.text(line, x, y)
            y += scene.stage.line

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
