"""What the lists of games in progress and of past games have in common."""

import json

from engine.const import const
from firmware.storage.envelope import CONTENT_AT
from firmware.storage.piecewise import read_line
from firmware.ui.words import NO_BREAK, shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.platform import Store
    from firmware.ui.context import AppContext

_LONGEST_TERMS = const(4096)


def peek_terms(store: "Store", name: str, start: int = 0) -> "dict[str, Any]":
    """The terms in the envelope that begins there, unchecked. Raises OSError or one of MALFORMED."""
    line = read_line(store, name, start + CONTENT_AT, start + _LONGEST_TERMS)
    terms: dict[str, Any] = json.loads(line)
    return terms


def or_colours(app: "AppContext", names: "list[str]", colours: "list[int]") -> "list[str]":
    """A seat without a name goes by its colour. No name is broken over two lines."""
    return [
        (name or app.words(f"name.{colour}")).replace(" ", NO_BREAK) for name, colour in zip(names, colours)
    ]


def label_columns(app: "AppContext") -> int:
    """How many letters fit between a menu's cursor and its scroll bar."""
    return (app.stage.width - 4 * app.stage.margin) // app.stage.font.width - 1


def spread(app: "AppContext", left: str, right: str) -> str:
    """A label with one part at each end. The left one gives way."""
    room = label_columns(app) - len(right) - 2
    left = shorten(left, room)
    return left + " " * (room + 2 - len(left)) + right
