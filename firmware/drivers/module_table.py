"""Makes the interpreter's table of modules as large as the games will need. Only power-on loads this."""

import sys

from engine.const import const

_MOST_MODULES = const(90)  # A match has about 75 loaded at its deepest.


def stretch() -> None:
    """The table is one piece and never shrinks. Left alone, it would grow in a match, among crumbs."""
    modules: dict[object, object] = sys.modules  # type: ignore[assignment]
    spare = range(_MOST_MODULES - len(modules))
    for number in spare:
        modules[number] = None
    for number in spare:
        del modules[number]
