"""Parts of the messages that tell a person about a mistake. Those in two languages are in messages/."""

import difflib
from collections.abc import Collection, Iterable

LONGEST_CHOICE = 16  # the most known words that a message lists


def printable(text: str) -> str:
    """The text, with escapes for any character that could break a line or control a terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def shortened(text: str) -> str:
    return text[:40] + "..." * (len(text) > 40)


def quoted(text: str) -> str:
    """Quote something that a person typed, shortened and made safe for a message."""
    return f"'{printable(shortened(text))}'"


def either(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def plural_form(number: int, forms: list[str]) -> str:
    """Choose among the forms for one, for a few and for many. English has only the first two."""
    is_few = 2 <= number % 10 <= 4 and not 12 <= number % 100 <= 14
    return forms[0] if number == 1 else forms[:2][-1] if is_few else forms[-1]


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that a mistyped one is most like, if any is near."""
    by_lower = {choice.lower(): choice for choice in known}
    near = difflib.get_close_matches(word[:40].lower(), by_lower, n=1)
    return by_lower[near[0]] if near else None


def suggestion(word: str, known: Collection[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or all of a short list."""
    if near := nearest(word, known):
        return f"; did you mean {quoted(near)}?"
    return f"; expected {either(map(printable, known))}" if 0 < len(known) <= LONGEST_CHOICE else ""
