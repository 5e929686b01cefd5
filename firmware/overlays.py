"""Overlays keep code in the heap only while it is in use.

On a chip, imported code lives in the heap, and all of ours would not fit at once. So a screen is imported
inside an overlay, which unloads it again:

    with Overlay():
        from firmware.screens.settings import show_settings

        await show_settings(app)

The imported name keeps the code alive as well, so let the function return soon after the `with` block.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ON_A_PC = sys.implementation.name == "cpython"

caches: "list[dict[str, Any]]" = []  # these are emptied to make room, before code is loaded
_lingering: "list[str]" = []  # modules whose overlay has been left, but that are still loaded
_older: "list[str]" = []  # modules from before the innermost overlay. One list serves all, to save heap
_last_left: "Overlay | None" = None


class Overlay:
    """A scope that unloads the modules that were first imported inside it. Overlays may be nested.

    One that is entered on every turn should be kept, and made with `lingers`. Its modules then stay until
    another overlay is entered, so entering it twice in a row loads them only once.
    """

    def __init__(self, lingers: bool = False) -> None:
        self._lingers = lingers

    def __enter__(self) -> None:
        global _lingering
        if self is not _last_left:
            unload_lingering()
            for cache in caches:
                cache.clear()
            collect_garbage()
        self._outer_count = len(_older)
        _older.extend([name for name in sys.modules if name not in _older and name not in _lingering])
        _lingering = []

    def __exit__(self, *exception: object) -> None:
        global _lingering, _last_left
        _lingering, _last_left = [name for name in sys.modules if name not in _older], self
        del _older[self._outer_count :]
        if not self._lingers:
            unload_lingering()


def unload_lingering() -> None:
    unload(_lingering)
    _lingering.clear()


def collect_garbage() -> None:
    """Call this before making what will last. That then fills the heap's holes, and not its wide spaces."""
    if not _ON_A_PC:
        gc.collect()


def free_heap() -> int:
    """How many bytes are free, once the garbage is gone. A PC is taken to have plenty."""
    collect_garbage()
    return 1 << 29 if _ON_A_PC else gc.mem_free()  # type: ignore[attr-defined]


def limit_garbage() -> None:
    """Call this now and then in long work. MicroPython needs no such help, as it has a threshold."""
    if not hasattr(gc, "threshold"):
        collect_garbage()


def unload(names: "list[str]") -> None:
    """Forget these modules. A PC has memory to spare, and keeps them."""
    if names and not _ON_A_PC:
        for name in sorted(names, reverse=True):
            module = sys.modules.pop(name, None)
            package, _, last = name.rpartition(".")
            if module and getattr(sys.modules.get(package), last, None) is module:
                delattr(sys.modules[package], last)  # a package holds on to its modules too
