"""The sign beside each port on the chart: its name, its slots and tiles, its offices and its price card.

No sign covers a port, a field or another sign. On a crowded chart some signs are rivals for the same room,
and the one that matters more at the moment is shown.
"""

from array import array

from engine.const import const
from engine.zysk.constants import COLOURS, LOW, NOWHERE, tile_number
from firmware.ui.font import Font
from firmware.ui.palette import BLUE, INK, NAVY, ORANGE, PAPER, RED, WHITE
from firmware.ui.scene import CENTRE, paint_stamps
from firmware.ui.sprites import HEIGHT, STAMP_OFFSET, TINT, WIDTH, new_stamps, put_stamp, solid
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

_DASH = const(3)  # its place in the list of sprites, after the three tiles
_SLOT_COLOURS = (RED, ORANGE, BLUE)


class Signs:
    def __init__(
        self, app: "AppContext", tables: "list[bytes]", measures: "type[Measures]", names: "Names"
    ) -> None:
        """sea.py describes the `tables`."""
        stage, numbers = app.stage, array("H", tables[2])
        self._app, self._names, self._measures = app, names, measures
        self.font = Font(app.pack, "font-small") if stage.big else stage.font
        self._sprites = [stage.sprites[f"tile-{colour}"] for colour in COLOURS]
        self._sprites.append(solid(measures.slot - 3, 1, TINT))
        self.boxes: list[Edges] = [tuple(numbers[at : at + 4]) for at in range(1, len(numbers), 5)]  # type: ignore[misc]
        self._rivals = [numbers[at] for at in range(5, len(numbers), 5)]
        self._leaders = [array("H", table) if table else None for table in tables[3:]]
        self._items: list[list[Item]] = []  # of each sign
        self._by_weight: list[int] = []  # the ports, the one that matters most first
        self.usual: list[Item] = []  # the signs that show while the cursor asks for no other
        self._usual_ports = 0  # a bit for each of those

    def update(self, table: "Table", has_changed: bool) -> None:
        """Choose the usual signs. If what they say `has_changed`, draw them again first."""
        if has_changed:
            self._items, self.usual, self._usual_ports = [], [], 0
            self._items = [self._draw(table, port) for port in range(len(self.boxes))]
        player, chart = table.players[table.turn], table.chart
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

    def _choose(self, ports: "list[int]") -> int:
        chosen = 0
        for port in ports:
            if not self._rivals[port] & chosen:
                chosen |= 1 << port
        return chosen

    def _items_of(self, ports: int) -> "list[Item]":
        """The lines that lead to signs come first, so that none crosses a sign."""
        shown = [items for port, items in enumerate(self._items) if ports >> port & 1]
        lines = [items[0] for items in shown if items[0][0] is paint_stamps]
        return lines + [item for items in shown for item in items[items[0][0] is paint_stamps :]]

    def add_initials(self, scene: "Scene", sea: "Sea") -> None:
        """A small screen has no room for names, so there a port and its sign bear its initial."""
        for port in range(len(self.boxes) if self._measures.tab else 0):
            x, y = sea.at(port)
            self._add_initial(scene, port, x - 2, y - 4)

    def _add_initial(self, scene: "Scene", port: int, x: int, y: int) -> None:
        scene.box(x - 1, y, self._measures.tab + 2, self.font.height, NAVY)
        scene.text(self._names.port(port)[:1], x, y, WHITE)

    def _draw(self, table: "Table", port: int) -> "list[Item]":
        scene, tab, (left, top, right, bottom) = self._app.scene(), self._measures.tab, self.boxes[port]
        middle, leader = (left + right + 1) // 2, self._leaders[port]
        if leader:
            dot, ends = self._measures.leader, (leader[0], leader[-3], leader[1], leader[-2])
            x, y = min(ends[:2]) - STAMP_OFFSET, min(ends[2:]) - STAMP_OFFSET
            width, height = abs(ends[0] - ends[1]) + dot, abs(ends[2] - ends[3]) + dot
            scene.items.append((paint_stamps, x, y, width, height, leader, [solid(dot, dot, WHITE)]))
        scene.panel(left, top, right - left, bottom - top + 1, PAPER, NAVY)
        if tab:
            self._add_initial(scene, port, left + 1, top)
            self._add_slots(scene, table, port, middle + (tab + 1) // 2, top)
        else:
            name = _abridge(self._names.port(port), (right - left - 3) // self.font.width)
            scene.text(name, middle, top + 1, INK, CENTRE, self.font)
            self._add_slots(scene, table, port, middle, top + self.font.height + 1)
        self._add_roof(scene, table, port)
        return scene.items

    def _add_slots(self, scene: "Scene", table: "Table", port: int, middle: int, top: int) -> None:
        """Each slot shows its tile, or else a dash in its colour."""
        size, in_row, slots = self._measures.slot, self._measures.slots_in_row, table.chart.ports[port].slots
        left, place, stamps = middle - min(in_row, sum(slots)) * size // 2, 0, new_stamps(sum(slots))
        for colour in COLOURS:
            tile = self._sprites[colour]
            for slot in range(slots[colour]):
                x, y = left + place % in_row * size, top + place // in_row * size
                if slot < table.stock[tile_number(colour, port)]:
                    x, y = x + size // 2 - 1 - tile[WIDTH] // 2, y + size // 2 - tile[HEIGHT] // 2
                    put_stamp(stamps, place, x, y, colour)
                else:
                    put_stamp(stamps, place, x + 1, y + size - 2, _DASH, _SLOT_COLOURS[colour])
                place += 1
        left, top, right, bottom = self.boxes[port]
        scene.items.append((paint_stamps, left, top, right - left, bottom - top + 1, stamps, self._sprites))

    def _add_roof(self, scene: "Scene", table: "Table", port: int) -> None:
        """Offices and the price card stand in a row on the sign, and move closer if they are many."""
        things = [
            self._names.piece("office", seat)
            for seat, player in enumerate(table.players)
            for _ in range(player.offices.count(port))
        ]
        card = table.price_cards[port]
        if card != NOWHERE:
            things.append(("mini-high" if card < LOW else "mini-low", INK))
        width, (left, top, right, _) = self._measures.slot + 1, self.boxes[port]
        pitch = min(width, (right - left - 1 - width) // max(1, len(things) - 1))
        for index, (sprite, tint) in enumerate(things):
            scene.sprite(sprite, left + 1 + index * pitch + width // 2, top - self._measures.roof // 2, tint)


def _abridge(name: str, letters: int) -> str:
    """New York becomes N.York."""
    first, *others = name.split(" ")
    return shorten(
        f"{first[:1]}.{others[-1]}" if others and len(others[-1]) > 2 and len(name) > letters else name,
        letters,
    )
