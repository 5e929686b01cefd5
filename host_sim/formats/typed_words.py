"""Reads the words of a typed line as names and numbers."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Sequence

from host_sim.errors import BadInput, Message
from host_sim.formats.messages.phrases import one_of, quote, say

_LONGEST_CHOICE = 16  # the most known words that a message lists
_LONGEST_COMPOSED = 200  # No name is longer, and a long run of accents would take quadratic time.


def words_of(line: str) -> list[str]:
    """The words of a line, without its comment."""
    return line.partition("#")[0].split()


def unexpected(form: Message | str, words: list[str]) -> BadInput:
    """The refusal of a line that should have looked like `form`."""
    return BadInput(say("expected-line", form=form, found=quote(" ".join(words))))


def expect_count(words: list[str], count: int, form: Message | str) -> None:
    """Refuse a line unless exactly `count` words follow its first."""
    if len(words) != count + 1:
        raise unexpected(form, words)


def composed(word: str) -> str:
    """The word with each letter and its accent as one character, which is how names are stored."""
    return unicodedata.normalize("NFC", word) if len(word) <= _LONGEST_COMPOSED else word


def meant_by(word: str, known: Collection[str]) -> list[str]:
    """The known names that a word may mean. Letter case matters only where nothing else tells two apart."""
    word = composed(word)
    return [word] if word in known else [name for name in known if name.lower() == word.lower()]


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that a mistyped one is most like, if any is near."""
    by_lower = {choice.lower(): choice for choice in known}
    near = difflib.get_close_matches(word[:40].lower(), by_lower, n=1)
    return by_lower[near[0]] if near else None


def advice(word: str, known: Collection[str]) -> Message | str:
    """The end of a message about an unknown word: the nearest known one, or all of a short list."""
    if near := nearest(word, known):
        return say("did-you-mean", word=quote(near))
    return say("known-words", words=one_of(known)) if 0 < len(known) <= _LONGEST_CHOICE else ""


def find(word: str, known: Collection[str], what: Message) -> str:
    """The one known name that a word means. The Polish of `what` is in the genitive."""
    alike = meant_by(word, known)
    if len(alike) == 1:
        return alike[0]
    if alike:
        raise BadInput(say("ambiguous-word", word=quote(word), what=what, words=one_of(map(quote, alike))))
    raise BadInput(say("unknown-word", what=what, word=quote(word), advice=advice(word, known)))


def level(word: str, levels: Sequence[float]) -> float:
    """One of a game's levels. A half may be written with a point or a comma."""
    if re.fullmatch(r"[0-9]{1,18}([.,][0-9]{1,6})?", word) and float(word.replace(",", ".")) in levels:
        return levels[levels.index(float(word.replace(",", ".")))]
    raise BadInput(say("wrong-level", levels=one_of(map(str, levels)), found=quote(word)))


def whole_number(word: str, what: Message, least: int, most: int) -> int:
    if not (re.fullmatch(r"[0-9]{1,18}", word) and least <= int(word) <= most):
        raise BadInput(say("wrong-number", what=what, least=least, most=most, found=quote(word)))
    return int(word)
