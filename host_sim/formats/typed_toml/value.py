"""Reads the values of a typed map, and checks their kinds and ranges."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import TypeGuard

from host_sim.errors import Message
from host_sim.formats.messages.faults import Keys
from host_sim.formats.messages.phrases import Phrase, one_of, quote, say, shortened
from host_sim.formats.typed_toml import decimal_comma
from host_sim.formats.typed_toml.outline import GARBLED
from host_sim.formats.typed_toml.source import UNREADABLE, Source
from host_sim.formats.typed_words import advice, composed, meant_by, nearest

LONGEST_NAME = 80
FARTHEST_PLACE = 10**9
MOST_DECIMALS = 100  # A script's cosine of a right angle has more than 30.
_LAST_GLYPH = "\u017f"  # of the handheld's font


@dataclass(frozen=True)
class _Garbled:
    """A list with decimal commas that is not valid TOML. No method takes it for anything."""

    typed: str


class Value:
    """One value of a map.

    If it is not what a method expects, the method notes a fault and returns None, so that checking can go
    on. A missing value also gives None, and only its table notes that fault. Wherever a method takes `what`,
    the Polish wording of that phrase is in the genitive.
    """

    def __init__(self, source: Source, keys: Keys, raw: object) -> None:
        self.source = source
        self.keys = keys
        self.raw = None if raw == UNREADABLE else _unmasked(raw)
        self.given = raw is not None

    def fault(self, cause: Phrase) -> None:
        self.source.fault(self.keys, cause)

    def warn(self, cause: Phrase) -> None:
        self.source.warn(self.keys, cause)

    def expected(self, what: Phrase) -> None:
        if self.raw is not None:
            self.fault(say("expected", what=what, found=self.found()))

    def found(self) -> Message | str:
        """The value as a message shows it."""
        return say("found-text", text=quote(self.raw)) if isinstance(self.raw, str) else _describe(self.raw)

    def entries(self, what: Phrase) -> "dict[str, Value] | None":
        """Read a table whose keys the owner chooses freely. Their accents are composed."""
        if not isinstance(self.raw, dict):
            self.expected(what)
            return None
        entries: dict[str, Value] = {}
        for key, raw in self.raw.items():
            value = Value(self.source, (*self.keys, key), raw)
            if entries.setdefault(composed(key), value) is not value:
                value.fault(say("given-twice"))
        return entries

    def table(self, required: tuple[str, ...], optional: tuple[str, ...] = ()) -> "dict[str, Value]":
        """Read a table of known keys, in any letter case.

        The result has every known key, even if it is missing.
        """
        known = required + optional
        entries = self.entries(say("a-table-of", keys=known))
        found: dict[str, Value] = {}
        excused = set()  # a mistyped key is one fault, not also a missing one
        for key, value in (entries or {}).items():
            if key.lower() in found:
                value.fault(say("given-twice"))
            elif key.lower() in known:
                found[key.lower()] = value
            else:
                value.fault(say("unknown-key", advice=advice(key, known)))
                excused.add(nearest(key, known))
        for key in required:
            if entries is not None and key not in found and key not in excused:
                self.fault(say("missing-key", key=quote(key)))
        return {key: found.get(key, Value(self.source, (*self.keys, key), None)) for key in known}

    def items(self, what: Phrase, least: int, most: int) -> "list[Value] | None":
        """Read a list. `what` names its items, in the plural."""
        if not isinstance(self.raw, list):
            self.expected(say("a-list-of", what=what))
            return None
        self.count(len(self.raw), what, least, most)
        return [Value(self.source, (*self.keys, index), raw) for index, raw in enumerate(self.raw)]

    def count(self, number: int, what: Phrase, least: int, most: int) -> None:
        if not least <= number <= most:
            self.fault(say("wrong-count", what=what, least=least, most=most, count=number))
        if number > 10 * most:  # what follows may compare each with all the others
            self.source.stop_if_faulty()

    def number(self, least: int, most: int) -> int | None:
        if type(self.raw) is int and least <= self.raw <= most:
            return self.raw
        what = say("a-whole-number", least=least, most=most)
        self.expected(say("without-quotes", what=what) if isinstance(self.raw, str) else what)
        return None

    def place(self) -> tuple[Fraction, Fraction] | None:
        """Read two numbers in any unit, exactly as they were typed."""
        match self.raw:
            case [x, y] if _is_number(x) and _is_number(y):
                if not all(-FARTHEST_PLACE <= number <= FARTHEST_PLACE for number in (x, y)):
                    self.fault(say("place-too-large", found=self.found(), most=FARTHEST_PLACE))
                elif min(int(Decimal(number).as_tuple().exponent) for number in (x, y)) < -MOST_DECIMALS:
                    self.fault(say("place-too-fine", found=self.found(), most=MOST_DECIMALS))
                else:
                    return Fraction(x or 0), Fraction(y or 0)  # a zero may have any exponent
            case _:
                self._refuse_place()
        return None

    def _refuse_place(self) -> None:
        typed = self.raw if isinstance(self.raw, str) else self.source.typed_lists.get(self.keys, "")
        items = self.raw if isinstance(self.raw, list) else [self.raw]
        if self.raw is not None and (meant := decimal_comma.readings(typed)):
            self.fault(say("decimal-comma", typed=shortened(typed), meant=one_of(meant)))
        elif len(items) in (3, 4) and all(type(item) is int for item in items):
            self.fault(say("place-too-many", typed=self.found(), count=len(items)))
        elif any(isinstance(item, str) for item in items):
            self.expected(say("without-quotes", what=say("a-place")))
        else:
            self.expected(say("a-place"))

    def choice(self, known: Collection[str], what: Phrase) -> str | None:
        """Read one of the known names. A name that is a plain number needs no quotes."""
        if not (isinstance(self.raw, str) or (type(self.raw) is int and 0 <= self.raw < 10**9)):
            self.expected(say("a-word", what=what))
            return None
        word = str(self.raw).strip()
        alike = meant_by(word, known)
        if len(alike) == 1:
            return alike[0]
        if alike:
            self.fault(say("ambiguous-word", word=quote(word), what=what, words=one_of(map(quote, alike))))
        else:
            self.fault(say("unknown-word", what=what, word=quote(word), advice=advice(word, known)))
        return None

    def name(self) -> str | None:
        """Read one line of text that players will see."""
        if not isinstance(self.raw, str) or not self.raw.strip():
            self.expected(say("a-name"))
            return None
        name = composed(self.raw.strip()[: 2 * LONGEST_NAME])
        if len(name) > LONGEST_NAME:
            self.fault(say("name-too-long", most=LONGEST_NAME))
        elif not name.isprintable():
            self.fault(say("name-unprintable", name=quote(name)))
        elif max(name) > _LAST_GLYPH:
            self.warn(say("glyph-lacking", letter=quote(max(name))))
        return name


def as_toml(value: object) -> str:
    """Write a string, a number or a list of them as TOML, which for these is the same as JSON."""
    return json.dumps(value, ensure_ascii=False)


def as_key(name: str) -> str:
    """Write an id as a key. Other programs read one with Polish letters only if it stands in quotes."""
    return name if name.isascii() else as_toml(name)


def _is_number(raw: object) -> TypeGuard[int | Decimal]:
    return type(raw) is int or (isinstance(raw, Decimal) and raw.is_finite())


def _unmasked(raw: object) -> object:
    return _Garbled(raw.removeprefix(GARBLED)) if isinstance(raw, str) and raw.startswith(GARBLED) else raw


def _describe(raw: object, depth: int = 0) -> Message | str:
    match _unmasked(raw):
        case _Garbled(typed):
            return shortened(typed)
        case str(text):
            return quote(text)
        case list(items):
            shown = [_describe(item, depth + 1) for item in items[:4] if depth < 2]
            return say("found-list", items=shown + ["..."] * (len(items) > len(shown)))
        case dict():
            return say("found-table")
        case int(number) if abs(number) > 10**18:
            return say("found-huge-number")
    return shortened(str(raw).lower().replace("infinity", "inf"))
