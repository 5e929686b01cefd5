"""Reads the words of a typed line as names and numbers."""

import re
import unicodedata
from collections.abc import Collection, Sequence

from host_sim.errors import BadInput
from host_sim.wording import either, quoted, suggestion

_LONGEST_COMPOSED = 200  # No name is longer, and a long run of accents would take quadratic time.


def words_of(line: str) -> list[str]:
    """The words of a line, without its comment."""
    return line.partition("#")[0].split()


def expect_count(words: list[str], count: int, form: str) -> None:
    """Refuse a line unless exactly `count` words follow its first."""
    if len(words) != count + 1:
        raise BadInput(f"expected '{form}', not {quoted(' '.join(words))}")


def composed(word: str) -> str:
    """The word with each letter and its accent as one character, which is how names are stored."""
    return unicodedata.normalize("NFC", word) if len(word) <= _LONGEST_COMPOSED else word


def meant_by(word: str, known: Collection[str]) -> list[str]:
    """The known names that a word may mean. Letter case matters only where nothing else tells two apart."""
    word = composed(word)
    return [word] if word in known else [name for name in known if name.lower() == word.lower()]


def find(word: str, known: Collection[str], kind: str) -> str:
    """The one known name that a word means."""
    alike = meant_by(word, known)
    if len(alike) == 1:
        return alike[0]
    if alike:
        raise BadInput(f"{quoted(word)} could be the {kind} {either(map(quoted, alike))}")
    raise BadInput(f"unknown {kind} {quoted(word)}{suggestion(word, known)}")


def level(word: str, levels: Sequence[float]) -> float:
    """One of a game's levels. A half may be written with a point or a comma."""
    if re.fullmatch(r"[0-9]{1,18}([.,][0-9]{1,6})?", word) and float(word.replace(",", ".")) in levels:
        return levels[levels.index(float(word.replace(",", ".")))]
    raise BadInput(f"the level must be {either(map(str, levels))}, not {quoted(word)}")


def whole_number(word: str, what: str, least: int, most: int) -> int:
    if not (re.fullmatch(r"[0-9]{1,18}", word) and least <= int(word) <= most):
        raise BadInput(f"{what} must be a whole number from {least} to {most}, not {quoted(word)}")
    return int(word)
