"""A Gonitwa map: fields, numbered from 0, and the arrows between them (G1)."""

import json

from engine.const import const

GREEN = const(0)  # a side sets up in the zone that has its number
VIOLET = const(1)
NEUTRAL = const(2)
MOST_FIELDS = const(128)
MOST_ARROWS = const(8)


class Board:
    """Reads a compiled map: a JSON object whose `ids`, `zones`, `columns`, `rows` and `arrows` each
    hold one entry a field. `ids` is words with spaces between; `zones` is letters, g, v or n.
    """

    def __init__(self, data: bytes) -> None:
        compiled = json.loads(data)
        self.name: str = compiled["name"]
        self.zones = bytes("gvn".index(letter) for letter in compiled["zones"])
        self.columns: list[int] = compiled["columns"]
        self.rows: list[int] = compiled["rows"]
        self.arrows = [bytes(targets) for targets in compiled["arrows"]]
        self.size = len(self.zones)
        self._ids: str = compiled["ids"]  # one string is a tenth the size of a list of them
        if not len(self.columns) == len(self.rows) == len(self.arrows) == self.size <= MOST_FIELDS:
            raise ValueError("fields")
        for targets in self.arrows:  # the search checks no bounds, so a map from a save must fit them
            if len(targets) > MOST_ARROWS or max(targets) >= self.size:
                raise ValueError("arrows")

    def ids(self) -> "list[str]":
        return self._ids.split()

    def home(self, side: int) -> "list[int]":
        """The fields on which a side may set up."""
        return [field for field in range(self.size) if self.zones[field] == side]
