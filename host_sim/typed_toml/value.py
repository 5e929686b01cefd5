"""Reads the values of a typed map, and checks their kinds and ranges."""

import json
import unicodedata
from collections.abc import Collection

from host_sim.errors import BadInput
from host_sim.typed_toml.lines import Keys
from host_sim.typed_toml.source import UNREADABLE, Source
from host_sim.typed_words import find
from host_sim.wording import quoted, suggestion

LONGEST_NAME = 80
_LAST_GLYPH = "\u017f"  # of the handheld's font


class Value:
    """One value of a map.

    If it is not what a method expects, the method notes a fault and returns None, so that checking can go
    on. A missing value also gives None, and only its table notes that fault.
    """

    def __init__(self, source: Source, keys: Keys, raw: object) -> None:
        self.source = source
        self.keys = keys
        self.raw = None if raw == UNREADABLE else raw
        self.given = raw is not None

    def fault(self, cause: str) -> None:
        self.source.fault(self.keys, cause)

    def warn(self, cause: str) -> None:
        self.source.warn(self.keys, cause)

    def expected(self, what: str) -> None:
        if self.raw is not None:
            self.fault(f"expected {what}, not {_describe(self.raw)}")

    def entries(self, what: str) -> "dict[str, Value] | None":
        """Read a table whose keys the owner chooses freely."""
        if not isinstance(self.raw, dict):
            self.expected(what)
            return None
        return {key: Value(self.source, (*self.keys, key), raw) for key, raw in self.raw.items()}

    def table(self, required: tuple[str, ...], optional: tuple[str, ...] = ()) -> "dict[str, Value]":
        """Read a table of known keys, in any letter case.

        The result has every known key, even if it is missing.
        """
        known = required + optional
        entries = self.entries(f"a table of {', '.join(known)}")
        found: dict[str, Value] = {}
        excused = ""  # a mistyped key is one fault, not also a missing one
        for key, value in (entries or {}).items():
            if key.lower() in found:
                value.fault("is given twice")
            elif key.lower() in known:
                found[key.lower()] = value
            else:
                advice = suggestion(key, known)
                value.fault(f"unknown key{advice}")
                excused += advice
        for key in required:
            if entries is not None and key not in found and quoted(key) not in excused:
                self.fault(f"{quoted(key)} is missing")
        return {key: found.get(key, Value(self.source, (*self.keys, key), None)) for key in known}

    def items(self, what: str, least: int, most: int) -> "list[Value] | None":
        if not isinstance(self.raw, list):
            self.expected(f"a list of {what}")
            return None
        self.count(len(self.raw), what, least, most)
        return [Value(self.source, (*self.keys, index), raw) for index, raw in enumerate(self.raw)]

    def count(self, number: int, what: str, least: int, most: int) -> None:
        if not least <= number <= most:
            self.fault(f"needs {least} to {most} {what}, and has {number}")
        if number > 10 * most:  # what follows may compare each with all the others
            self.source.stop_if_faulty()

    def number(self, least: int, most: int) -> int | None:
        if type(self.raw) is int and least <= self.raw <= most:
            return self.raw
        self.expected(f"a whole number from {least} to {most}{' without quotes' * isinstance(self.raw, str)}")
        return None

    def point(self, names: str, most_x: int, most_y: int) -> list[int] | None:
        match self.raw:
            case [x, y] if type(x) is type(y) is int and 0 <= x <= most_x and 0 <= y <= most_y:
                return [x, y]
        self.expected(f"[{names}]: whole numbers from [0, 0] to [{most_x}, {most_y}]")
        return None

    def choice(self, known: Collection[str], kind: str) -> str | None:
        """Read one of the known names. A name that is a plain number needs no quotes."""
        if not (isinstance(self.raw, str) or (type(self.raw) is int and 0 <= self.raw < 10**9)):
            self.expected(f"a {kind} in quotes")
            return None
        try:
            return find(str(self.raw).strip(), known, kind)
        except BadInput as error:
            self.fault(str(error))
            return None

    def name(self) -> str | None:
        """Read one line of text that players will see."""
        if not isinstance(self.raw, str) or not self.raw.strip():
            self.expected("a name in quotes")
            return None
        name = unicodedata.normalize("NFC", self.raw.strip()[: 2 * LONGEST_NAME])
        if len(name) > LONGEST_NAME:
            self.fault(f"is too long: the limit is {LONGEST_NAME} characters")
        elif not name.isprintable():
            self.fault(f"{quoted(name)} holds a line break or another character that cannot be shown")
        elif max(name) > _LAST_GLYPH:
            self.warn(f"the handheld's font lacks {quoted(max(name))}, and shows a question mark")
        return name


def as_toml(value: object) -> str:
    """Write a string, a number or a list of them as TOML, which for these is the same as JSON."""
    return json.dumps(value, ensure_ascii=False)


def _describe(raw: object, depth: int = 0) -> str:
    if isinstance(raw, str):
        return f"the text {quoted(raw)}" if not depth else quoted(raw)
    if isinstance(raw, list):
        shown = [_describe(item, depth + 1) for item in raw[:3] if depth < 2]
        return f"[{', '.join(shown + ['...'] * (len(raw) > len(shown)))}]"
    if isinstance(raw, dict):
        return "a table"
    return "so large a number" if isinstance(raw, int) and abs(raw) > 10**18 else str(raw).lower()
