"""The sign beside each port on the chart: its name, what it would pay or has on offer, and any office.

No sign covers a port, a field or another sign. On a crowded chart some signs are rivals for the same room,
and the one that matters more at the moment is shown.
"""

from array import array

from engine.game import NOBODY
from engine.zysk.constants import COLOURS, LOW, NOWHERE
from engine.zysk.trade import sale_price, saleable
from firmware.ui.palette import INK, NAVY, PAPER, WHITE
from firmware.ui.scene import CENTRE, paint_stamps
from firmware.ui.sprites import STAMP_OFFSET, WIDTH, solid
from firmware.ui.stage import PAINTER
from firmware.ui.words import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.table import Table
    from firmware.games.zysk.measures import Measures
    from firmware.games.zysk.names import Names
    from firmware.games.zysk.sea import Sea
    from firmware.ui.context import AppContext
    from firmware.ui.scene import Scene
    from firmware.ui.stage import Edges, Item


class Signs:
    def __init__(
        self, app: "AppContext", tables: "list[bytes]", measures: "type[Measures]", names: "Names"
    ) -> None:
        """sea.py describes the `tables`."""
        numbers = array("H", tables[2])
        self._app, self._names, self._measures = app, names, measures
        self.boxes: list[Edges] = [tuple(numbers[at : at + 4]) for at in range(1, len(numbers), 5)]  # type: ignore[misc]
        self._rivals = [numbers[at] for at in range(5, len(numbers), 5)]
        self._leaders = [array("H", table) if table else None for table in tables[3:]]
        self._items: list[list[Item]] = [[] for _ in self.boxes]  # of each sign
        self._shows: list[object] = [None] * len(self.boxes)
        self._by_weight: list[int] = []  # the ports, the one that matters most first
        self.usual: list[Item] = []  # the signs that show while the cursor asks for no other
        self._usual_ports = 0  # a bit for each of those

    def update(self, table: "Table", seat: int) -> None:
        """Draw the signs that have changed, as this seat reads them, and choose the usual ones."""
        chart, player = table.chart, table.players[seat]
        for port in range(chart.port_count):
            owners = [other for other, anyone in enumerate(table.players) if port in anyone.offices]
            owner = ([other for other in owners if other != seat] or owners or [NOBODY])[0]
            sale, card = sum(saleable(table, seat, port)) * sale_price(table, port), table.price_cards[port]
            stock = table.stock_in(port)
            shows = (sale, owner, card, self._app.words.language, stock[0], stock[1], stock[2])
            if shows != self._shows[port]:
                self._shows[port], self._usual_ports = shows, 0
                self._items[port] = self._draw(port, sale, stock, owner, card)
        here = player.place if player.place < chart.port_count else player.heading
        near = [] if player.place == NOWHERE else [here] + sorted(chart.ports[here].lanes)
        self._by_weight = near + list(range(chart.port_count))
        ports = self._choose(self._by_weight)
        if ports != self._usual_ports:
            self.usual, self._usual_ports = self._items_of(ports), ports

    def with_sign_of(self, port: int) -> "list[Item]":
        """The items of the signs to show while the cursor is on this port."""
        if self._usual_ports >> port & 1:
            return self.usual
        return self._items_of(self._choose([port] + self._by_weight))

    def usual_boxes(self) -> "list[Edges]":
        """For each port, the edges of its sign. They enclose nothing if the sign does not usually show."""
        return [box if self._usual_ports >> at & 1 else (0, 0, 0, 0) for at, box in enumerate(self.boxes)]

    def _choose(self, ports: "list[int]") -> int:
        chosen = 0
        for port in ports:
            if not self._rivals[port] & chosen:
                chosen |= 1 << port
        return chosen

    def _items_of(self, ports: int) -> "list[Item]":
        """The lines that lead to signs come first, so that none crosses a sign."""
        shown = [items for port, items in enumerate(self._items) if ports >> port & 1]
        lines = [items[0] for items in shown if items[0][PAINTER] is paint_stamps]
        return lines + [item for items in shown for item in items[items[0][PAINTER] is paint_stamps :]]

    def add_initials(self, scene: "Scene", sea: "Sea") -> None:
        """A small screen has no room for names, so there a port and its sign bear its initial."""
        for port in range(len(self.boxes) if self._measures.tab else 0):
            x, y = sea.at(port)
            self._add_initial(scene, port, x - 2, y - 4)

    def _add_initial(self, scene: "Scene", port: int, x: int, y: int) -> None:
        scene.box(x - 1, y, self._measures.tab, scene.stage.font.height, NAVY)
        scene.text(self._names.port(port)[:1], x, y, WHITE)

    def _draw(self, port: int, sale: int, stock: bytearray, owner: int, card: int) -> "list[Item]":
        """Its last row has the sale or else the goods on offer, then an office and a card if they fit."""
        scene, tab, (left, top, right, bottom) = self._app.scene(), self._measures.tab, self.boxes[port]
        font, leader = scene.stage.font, self._leaders[port]
        if leader:
            dot, ends = self._measures.leader, (leader[0], leader[-3], leader[1], leader[-2])
            x, y = min(ends[:2]) - STAMP_OFFSET, min(ends[2:]) - STAMP_OFFSET
            width, height = abs(ends[0] - ends[1]) + dot, abs(ends[2] - ends[3]) + dot
            scene.items.append((paint_stamps, x, y, width, height, leader, [solid(dot, dot, WHITE)]))
        things = [] if sale else [(f"tile-{colour}", INK) for colour in COLOURS if stock[colour]]
        if owner != NOBODY:
            things.append(self._names.piece("office", owner))
        if card != NOWHERE:
            things.append(("mini-high" if card < LOW else "mini-low", INK))
        if not (sale or things or leader or tab):  # The name stands alone.
            top, bottom = top + font.height // 2, bottom - font.height // 2 - 1
        scene.panel(left, top, right - left, bottom - top + 1, PAPER, NAVY)
        x, y = left + (tab or 1), bottom - font.height
        if tab and (sale or things):
            self._add_initial(scene, port, left + 1, y)
        else:
            name = _abridge(self._names.port(port), (right - left - 3) // font.width)
            scene.text(name, (left + right + 1) // 2, top + 1, NAVY, CENTRE)
        if sale:
            text = f"+{sale // 1000}k"
            scene.text(text, x + 1, y)
            x += len(text) * font.width + 1
        for name, tint in things:
            width = scene.stage.sprites[name][WIDTH]
            if x + width < right:
                scene.sprite(name, x + width // 2, y + font.height // 2, tint)
            x += width
        return scene.items


def _abridge(name: str, letters: int) -> str:
    """New York becomes N.York."""
    first, *others = name.split(" ")
    return shorten(
        f"{first[:1]}.{others[-1]}" if others and len(others[-1]) > 2 and len(name) > letters else name,
        letters,
    )
