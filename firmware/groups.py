"""The table of the groups of code that are loaded. Only the application uses it.

On a chip, imported code lives in the heap, and all of ours would not fit at once. A group is whatever one
loader imports, beyond what the screens below it have loaded. When its screen closes, it stays until another
takes its place, so a screen that opens twice in a row is loaded once.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Groups:
    def __init__(self, release: "Callable[[list[str]], None]") -> None:
        """`release` forgets these modules, and collects the garbage."""
        self._release = release
        self._table: list[tuple[object, object, tuple[str, ...]]] = []  # a loader, its result, its modules
        self.in_use = 0  # how many of those belong to screens that are open

    def load(self, loader: "Callable[[], object]") -> "Any":
        table, at = self._table, self.in_use
        if at == len(table) or table[at][0] != loader:
            self._release(self._drop(at))
            before, result = tuple(sys.modules), loader()
            after = sys.modules if len(sys.modules) > len(before) else ()  # A PC has thousands to compare.
            table.append((loader, result, tuple([name for name in after if name not in before])))
        elif at + 1 < len(table):
            self._release(self._drop(at + 1))
        self.in_use += 1
        return table[at][1]

    def _drop(self, first: int) -> "list[str]":
        modules: list[str] = []
        while len(self._table) > first:
            modules += self._table.pop()[2]
        return modules
