"""Draws Zysk's main screen: the bars, the chart with its craft and signs, and the message panel."""

from engine.const import const
from engine.game import PERSON
from engine.zysk.constants import NOWHERE
from firmware.games.zysk.bars import add_cash, add_strip
from firmware.games.zysk.measures import (
    BADGE,
    CRAFT_HEIGHT,
    CRAFT_WIDTH,
    DICE_WIDTH,
    HEADING,
    INITIAL,
    PANEL,
    STRIP,
)
from firmware.games.zysk.names import Names
from firmware.games.zysk.sea import BERTHS, Sea
from firmware.games.zysk.signs import add_initials, add_signs
from firmware.ui.geometry import bearing
from firmware.ui.palette import NAVY, PAPER
from firmware.ui.words import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.game import Terms
    from engine.zysk.table import Table
    from firmware.ui.context import AppContext
    from firmware.ui.geometry import Point
    from firmware.ui.layouts import Layout
    from firmware.ui.scene import Scene

# A chart's layers are the sea, the ports' marks, the cursor, the destinations, the craft and the bars.
# So of the middle four, each can hide only what matters less.
_CURSOR = const(2)
AROUND = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))  # by bearing


class Scenes:
    def __init__(self, app: "AppContext", table: "Table", terms: "Terms", layout: "Layout") -> None:
        stage, chart = app.stage, table.chart
        self.app = app
        self.measures = measures = app.pack.read("measures/zysk")
        self.names = Names(app.words, chart, terms.colours)
        top, self.panel_top = stage.bar + measures[STRIP], stage.height - measures[PANEL]
        chart.land = []  # The layout has the coasts from here on.
        self.sea = Sea(stage, layout, top, self.panel_top - top)
        self.cards_at: list[int] = []  # the x of each waiting card, on the last chart
        self._seats = terms.seats
        self._ground = self._signs = app.scene()  # the sea, and the ports' marks over it
        self._view: object = None  # all that the first depends on
        self._shows: object = None  # and the second

    def chart(
        self,
        table: "Table",
        without: int = -1,
        focus: "Sequence[int] | None" = None,
        taken: "Sequence[int]" = (),
    ) -> "Scene":
        """Draw all of the screen but the panel's words and the footer. `without` leaves out a seat's craft.

        The places of `focus` are brought into sight, or else the craft in turn. Craft make way on those
        that are `taken`. The ports' marks speak of the hold of the person who is in turn, or who comes next.
        """
        app, sea, players = self.app, self.sea, table.players
        if focus is None:
            focus = [place for place in (players[table.turn].place,) if place != NOWHERE]
        sea.reveal(focus)
        seats = [(table.turn + later) % len(players) for later in range(len(players))]
        reader = ([seat for seat in seats if self._seats[seat] == PERSON] or seats)[0]
        held = [bytes(player.offices) for player in players] + [bytes(players[reader].cargo)]
        view = (sea.x, sea.y, app.words.language)
        if view != self._view:
            self._ground, self._view = app.scene(), view
            self._ground.drawing(sea, 0, sea.top, sea.width, sea.height, view)
            add_initials(self._ground, self.names, sea, self.measures[INITIAL])
        shows = (view, reader, bytes(table.stock), table.price_cards[:], held)
        if shows != self._shows:
            self._signs, self._shows = app.scene(self._ground), shows
            add_signs(self._signs, table, reader, self.names, sea)
        headings = app.scene(app.scene(self._signs))
        craft, berths = app.scene(headings), self.berths(table, taken)
        for seat in reversed(seats):
            player = players[seat]
            if seat != without and player.place != NOWHERE:
                x, y = point = berths[seat]
                self.craft(craft, table, seat, point)
                if player.place >= table.chart.port_count:
                    way = bearing(
                        sea.at(player.place), sea.at(table.chart.ahead(player.place, player.heading)[0])
                    )
                    reach = self.measures[HEADING] * (4 - way % 2) // 4
                    headings.sprite(f"heading-{way}", x + AROUND[way][0] * reach, y + AROUND[way][1] * reach)
        scene = app.scene(craft)
        add_cash(scene, table, self.names, self.measures)
        self.cards_at = add_strip(scene, table, self.names, self.measures)
        self.blank_panel(scene, self.panel_top)
        return scene

    def drop_signs(self) -> None:
        """The next chart draws the ports' marks anew."""
        self._signs, self._shows = self._ground, None

    def marks(self, scene: "Scene", on_top: int = False) -> "Scene":
        """A place under a chart's craft for the cursor or, `on_top` of that, for destinations."""
        marks, depth = self.app.scene(), _CURSOR + bool(on_top)
        marks.add_all(scene.layers[depth])
        scene.layers[depth] = marks.items
        return marks

    def craft(self, scene: "Scene", table: "Table", seat: int, point: "Point") -> None:
        sprite, tint = self.names.piece("plane" if table.players[seat].has_plane else "ship", seat)
        scene.sprite(sprite, point[0], point[1], tint)

    def berths(self, table: "Table", taken: "Sequence[int]" = ()) -> "list[Point]":
        """Where each craft is drawn: on its place if that is free, or else in the best berth beside it."""
        sea, width, height = self.sea, self.measures[CRAFT_WIDTH], self.measures[CRAFT_HEIGHT]
        points: list[Point] = []
        places = [player.place for player in table.players]  # Before the start, NOWHERE gives any point.
        for seat, place in enumerate(places):
            x, y = point = sea.at(place)
            if place != NOWHERE and (place in places[:seat] or place in taken):
                busy, most = points + [sea.at(other) for other in places + list(taken)], -1
                for way in sea.berths[BERTHS * place : BERTHS * place + BERTHS]:
                    right, down = x + AROUND[way][0] * width, y + AROUND[way][1] * height
                    room = min([height] + [max(abs(at[0] - right), abs(at[1] - down)) for at in busy])
                    if room > most:
                        point, most = (right, down), room
            points.append(point)
        return points

    def berth(self, table: "Table", seat: int) -> "Point":
        return self.berths(table)[seat]

    def panel(self, scene: "Scene", text: str, seat: int, dice: "list[int] | None" = None) -> None:
        """Add a message, with the dice or the seat's face and badge. A long text covers some chart."""
        stage = scene.stage
        face = self.names.face(seat) if seat >= 0 and not dice else ""
        indent = self.measures[DICE_WIDTH] if dice else stage.bar * 3 // 2 + 4 if face else stage.bar + 2
        lines = wrap(text, (stage.width - indent - 1) // stage.font.width)
        top = self.panel_top - stage.line * max(0, len(lines) - 3)
        if top < self.panel_top:
            self.blank_panel(scene, top)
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
            if face:
                scene.sprite(face, indent // 2, middle - self.measures[BADGE] // 2 - 1)
            scene.sprite(sprite, indent // 2, middle + stage.line - 1 if face else middle, tint)
        scene.lines(lines, indent, middle - len(lines) * stage.line // 2 + 1)

    def blank_panel(self, scene: "Scene", top: int) -> None:
        stage = scene.stage
        scene.box(0, top, stage.width, stage.height - top, PAPER)
        scene.box(0, top - 1, stage.width, 1, NAVY)
