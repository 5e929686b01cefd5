"""A phrase is a kind of message with its particulars. A TOML catalogue has its wording in each language.

| In a catalogue          | Becomes                                                                       |
| `{name}`                | the particular: a number, a text, another message, or a list of those         |
| `{count:field|fields}`  | the number and the noun in the form for it; Polish gives three forms          |
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import tomli

from host_sim.errors import Message

LANGUAGES = "en", "pl"  # in the order of a catalogue's wordings
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")


Particular = Message | str | int | Sequence[Message | str | int]


@dataclass(frozen=True)
class Phrase(Message):
    catalogue: Path
    kind: str
    particulars: Mapping[str, Particular]

    def worded(self, language: str) -> str:
        def filled(placeholder: re.Match[str]) -> str:
            particular = self.particulars[placeholder[1]]
            if placeholder[2] and isinstance(particular, int):
                return f"{particular} {plural_form(particular, placeholder[2].split('|'))}"
            return _worded(particular, language)

        return PLACEHOLDER.sub(filled, wordings(self.catalogue)[self.kind][LANGUAGES.index(language)])


@dataclass(frozen=True)
class Catalogue:
    """Makes the phrases of one file, which is read when the first of them is worded."""

    path: Path

    def __call__(self, kind: str, /, **particulars: Particular) -> Phrase:
        return Phrase(self.path, kind, particulars)


@dataclass(frozen=True)
class Number(Message):
    """A number that was formatted for English, such as 12,500.5. Polish writes that as 12 500,5."""

    digits: str

    def worded(self, language: str) -> str:
        return self.digits.replace(",", " ").replace(".", ",") if language == "pl" else self.digits


@cache
def wordings(catalogue: Path) -> dict[str, list[str]]:
    return tomli.loads(catalogue.read_text(encoding="utf-8"))


def _worded(particular: Particular, language: str) -> str:
    if isinstance(particular, Message):
        return particular.worded(language)
    if isinstance(particular, str | int):
        return printable(str(particular))
    return ", ".join(_worded(item, language) for item in particular)


def plural_form(number: int, forms: list[str]) -> str:
    """Choose among the forms for one, for a few and for many. English has only the first two."""
    is_few = 2 <= number % 10 <= 4 and not 12 <= number % 100 <= 14
    return forms[0] if number == 1 else forms[:2][-1] if is_few else forms[-1]


def printable(text: str) -> str:
    """The text, with escapes for any character that could break a line or control a terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def shortened(text: str) -> str:
    return text[:40] + "..." * (len(text) > 40)


say = Catalogue(Path(__file__).with_name("phrases.toml"))


def quote(text: str) -> Phrase:
    """Something that a person typed, shortened and in the language's quotation marks."""
    return say("quoted", text=shortened(text))


def one_of(choices: Iterable[Message | str]) -> Message | str:
    *others, last = choices
    return say("one-of", others=others, last=last) if others else last


def all_of(items: Iterable[Message | str]) -> Message | str:
    *others, last = items
    return say("all-of", others=others, last=last) if others else last


def at_line(file: Message | str, line: int) -> Phrase:
    return say("at-line", file=file, line=line)
