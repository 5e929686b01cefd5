"""A Gonitwa map: fields, numbered from 0, and the arrows between them (G1)."""

import json
from array import array

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

GREEN = const(0)  # a side sets up in the zone that has its number
VIOLET = const(1)
NEUTRAL = const(2)
MOST_FIELDS = const(128)
MOST_ARROWS = const(8)


class Arrows:
    """`arrows[field]` gives the fields to which the arrows of that field lead.

    All arrows lie in one table, a quarter of the size of a list for each field.
    Those of field f are numbered from MOST_ARROWS * f, and there are `counts[f]` of them. Each leads to
    `heads[arrow]`. A number that no arrow has leads to 255, which is no field.
    """

    def __init__(self, data: bytes, start: int, size: int) -> None:
        """Read the JSON lists of `size` fields one at a time, from the first bracket after `start`."""
        heads = bytearray(b"\xff" * (MOST_ARROWS * size))
        self.counts = bytearray(size)
        for field in range(size):
            start = data.index(b"[", start + 1)
            targets = bytes(json.loads(data[start : data.index(b"]", start) + 1]))
            # The search checks no bounds, so a map from a save must be checked here.
            if len(targets) > MOST_ARROWS or max(targets) >= size:
                raise ValueError("arrows")
            self.counts[field] = len(targets)
            heads[MOST_ARROWS * field : MOST_ARROWS * field + len(targets)] = targets
        self.heads = bytes(heads)

    def __getitem__(self, field: int) -> bytes:
        first = MOST_ARROWS * field
        return self.heads[first : first + self.counts[field]]

    def __iter__(self) -> "Iterator[bytes]":
        for field in range(len(self.counts)):
            yield self[field]

    def leads(self, origin: int, target: int) -> bool:
        """Whether an arrow leads from `origin` to `target`."""
        heads, first = self.heads, MOST_ARROWS * origin
        for arrow in range(first, first + self.counts[origin]):  # noqa: SIM110 (`any` would allocate)
            if heads[arrow] == target:
                return True
        return False


class Board:
    """Reads a compiled map: a JSON object whose `ids`, `zones`, `columns`, `rows` and `arrows` each
    hold one entry for each field. `ids` is words with spaces between, and `zones` is letters: g, v or n.
    """

    def __init__(self, data: bytes) -> None:
        # The arrows are cut out and read apart. As JSON lists, they would take 7 KB at once.
        start = data.index(b"[", data.rindex(b'"arrows"'))
        end = data.index(b"]]", start) + 1
        compiled = json.loads(data[: start + 1] + data[end:])
        self.name: str = compiled["name"]
        self.zones = bytes("gvn".index(letter) for letter in compiled["zones"])
        self.columns, self.rows = array("H", compiled["columns"]), array("H", compiled["rows"])
        self.size = len(self.zones)
        ids: str = compiled["ids"]
        self._ids = f" {ids} ".encode()  # This is a tenth the size of a list of them.
        listed = data.count(b"]", start, end)
        if not len(self.columns) == len(self.rows) == listed == self.size <= MOST_FIELDS:
            raise ValueError("fields")
        self.arrows = Arrows(data, start, self.size)

    def ids(self) -> "list[str]":
        return self._ids.decode().split()

    def id_of(self, field: int) -> str:
        """A field's name in records. On the chip this is far quicker than `ids`, and copies no other."""
        ids, end = self._ids, 1
        while field > 0 and end < len(ids):  # No leap passes more spaces than are still to be passed.
            field, end = field - ids.count(b" ", end, end + 2 * field), end + 2 * field
        start = ids.rindex(b" ", 0, end) + 1
        return ids[start : ids.index(b" ", start)].decode()

    def home(self, side: int) -> "list[int]":
        """The fields on which a side may set up."""
        return [field for field in range(self.size) if self.zones[field] == side]
