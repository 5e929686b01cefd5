"""On a chip, loaded code fills the heap. So each screen is loaded when it is wanted, and then dropped."""

import gc
import sys

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_RUNTIME = sys.implementation.name
_ROOM_TO_COMPILE = const(36000)  # bytes


def load(module: str) -> "Any":
    __import__(module)
    return sys.modules[module]


class Shelf:
    """Holds one module at a time, with all that it imports. What was loaded before the shelf stays."""

    def __init__(self) -> None:
        self._older = list(sys.modules)
        self._holds = ""

    def take(self, module: str) -> "Any":
        """Loading takes MicroPython milliseconds. CircuitPython must compile, so it keeps what it can."""
        if module != self._holds and (_RUNTIME != "circuitpython" or _free_heap() < _ROOM_TO_COMPILE):
            self.clear()
        self._holds = module
        return load(module)

    def clear(self) -> None:
        if _RUNTIME == "cpython" or len(sys.modules) == len(self._older):
            return
        for name in sorted(set(sys.modules).difference(self._older), reverse=True):
            unload(name)
        _free_heap()


def unload(name: str) -> None:
    """A package holds on to its modules too."""
    module = sys.modules.pop(name)
    package, _, last = name.rpartition(".")
    if getattr(sys.modules.get(package), last, None) is module:
        delattr(sys.modules[package], last)


def _free_heap() -> int:
    gc.collect()
    return gc.mem_free()  # type: ignore[attr-defined, no-any-return, unused-ignore]
