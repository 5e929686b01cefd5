"""Phrases for the messages that tell a person about a mistake."""

import difflib
from collections.abc import Collection, Iterable


def printable(text: str) -> str:
    """The text, with escapes for any character that could break a line or control a terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def quoted(text: str) -> str:
    """Quote something that a person typed, shortened and made safe for a message."""
    return f"'{printable(text[:40])}{'...' if text[40:] else ''}'"


def either(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def suggestion(word: str, known: Collection[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or all of a short list."""
    by_lower = {choice.lower(): choice for choice in known}
    near = difflib.get_close_matches(word[:40].lower(), by_lower, n=1)
    if near:
        return f"; did you mean {quoted(by_lower[near[0]])}?"
    return f"; expected {either(map(printable, known))}" if 0 < len(known) <= 16 else ""
