"""The sign beside each port on the chart: its name, its slots and tiles, its offices and its price card."""

from engine.const import const
from engine.zysk.constants import COLOURS, LOW, NOWHERE, tile_number
from firmware.ui.font import Font
from firmware.ui.palette import BLUE, INK, NAVY, ORANGE, PAPER, RED, WHITE
from firmware.ui.scene import CENTRE, paint_stamps
from firmware.ui.sprites import HEIGHT, TINT, WIDTH, new_stamps, put_stamp, solid
from firmware.ui.words import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.table import Table
    from firmware.games.zysk.layout import Layout
    from firmware.games.zysk.measures import Measures
    from firmware.games.zysk.names import Names
    from firmware.games.zysk.sea import Sea
    from firmware.ui.context import AppContext
    from firmware.ui.scene import Scene
    from firmware.ui.stage import Edges

_MOST_LETTERS = const(9)
_TAB = const(6)  # pixels, for an initial
_DASH = const(3)  # its place in the list of sprites, after the three tiles
_SLOT_COLOURS = (RED, ORANGE, BLUE)


class Signs:
    def __init__(
        self, app: "AppContext", table: "Table", layout: "Layout", measures: "type[Measures]", names: "Names"
    ) -> None:
        stage = app.stage
        self._names = names
        self.font = Font(app.pack, "font-small") if stage.big else stage.font
        self._slot = measures.slot
        self._per_row = measures.slots_in_row
        self._roof = stage.sprites["office-0"][HEIGHT] - 1
        self._heading = self.font.height if stage.big else 0
        self._sprites = [stage.sprites[f"tile-{colour}"] for colour in COLOURS]
        self._sprites.append(solid(self._slot - 3, 1, TINT))
        self.boxes: list[Edges] = []
        for number, port in enumerate(table.chart.ports):
            rows = max(1, (sum(port.slots) + self._per_row - 1) // self._per_row)
            letters = max(3, len(_abridge(names.port(number), _MOST_LETTERS)))
            width = min(self._per_row, sum(port.slots)) * self._slot + 3
            width = max(width, letters * self.font.width + 3) if stage.big else width + _TAB - 1
            height = self._heading + rows * self._slot + stage.measures.pen
            self.boxes.append(layout.find_room(number, width, height, self._roof))

    def add(self, scene: "Scene", table: "Table", sea: "Sea") -> None:
        """A small screen has no room for names, so there a port and its sign bear its initial."""
        for port, (left, top, right, bottom) in enumerate(self.boxes):
            name, middle = self._names.port(port), (left + right + 1) // 2
            scene.panel(left, top, right - left, bottom - top + 1, PAPER, NAVY)
            if self._heading:
                name = _abridge(name, (right - left - 3) // self.font.width)
                scene.text(name, middle, top + 1, INK, CENTRE, self.font)
            else:
                middle += _TAB // 2
                for x, y in ((sea.at(port)[0] - 2, sea.at(port)[1] - 4), (left + 1, top)):
                    scene.box(x - 1, y, _TAB + 1, self.font.height, NAVY)
                    scene.text(name[:1], x, y, WHITE)
            self._add_slots(scene, table, port, middle, top + self._heading + 1)
        for port, box in enumerate(self.boxes):
            self._add_roof(scene, table, port, box)

    def _add_slots(self, scene: "Scene", table: "Table", port: int, middle: int, top: int) -> None:
        """Each slot shows its tile, or else a dash in its colour."""
        size, slots, raised = self._slot, table.chart.ports[port].slots, not self._heading
        left, place, stamps = middle - min(self._per_row, sum(slots)) * size // 2, 0, new_stamps(sum(slots))
        for colour in COLOURS:
            tile = self._sprites[colour]
            for slot in range(slots[colour]):
                x, y = left + place % self._per_row * size, top + place // self._per_row * size - raised
                if slot < table.stock[tile_number(colour, port)]:
                    x, y = x + size // 2 - 1 - tile[WIDTH] // 2, y + size // 2 - tile[HEIGHT] // 2
                    put_stamp(stamps, place, x, y, colour)
                else:
                    put_stamp(stamps, place, x + 1, y + size - 2, _DASH, _SLOT_COLOURS[colour])
                place += 1
        left, top, right, bottom = self.boxes[port]
        scene.items.append((paint_stamps, left, top, right - left, bottom - top + 1, stamps, self._sprites))

    def _add_roof(self, scene: "Scene", table: "Table", port: int, box: "Edges") -> None:
        """Offices and the price card stand in a row on the sign."""
        things = [
            self._names.piece("office", seat)
            for seat, player in enumerate(table.players)
            for _ in range(player.offices.count(port))
        ]
        card = table.price_cards[port]
        if card != NOWHERE:
            things.append(("mini-high" if card < LOW else "mini-low", INK))
        width = self._slot + 1
        left = max(0, min(box[0] + 1, scene.stage.width - len(things) * width))
        for index, (sprite, tint) in enumerate(things):
            scene.sprite(sprite, left + index * width + width // 2, box[1] - self._roof // 2, tint)


def _abridge(name: str, letters: int) -> str:
    """New York becomes N.York."""
    first, *others = name.split(" ")
    return shorten(
        f"{first[:1]}.{others[-1]}" if others and len(others[-1]) > 2 and len(name) > letters else name,
        letters,
    )
