"""Fills the numbers of the rules into a text, before it goes to the handheld.

| Placeholder                     | Becomes                                                              |
| `{PRICE}`                       | the number, with its thousands marked as the language does           |
| `{COUNT:pawn|pawns}`            | the number and the noun in the form for it; Polish gives three forms |
| `{COUNT#once|twice|thrice}`     | the first, second or third wording, for a number that is spelled out |

A blank that is a digit, such as `{0}`, is left for the screens to fill.
"""

import re

from host_sim.formats.messages.phrases import plural_form
from host_sim.formats.typed_words import nearest

_BRACES = re.compile(r"\{(?![0-9])([^{}:#]+)(?:([:#])([^{}]*))?\}")


def fill(text: str, language: str, values: dict[str, int]) -> str:
    def replacement(placeholder: re.Match[str]) -> str:
        name, kind, forms = placeholder[1], placeholder[2], (placeholder[3] or "").split("|")
        if name not in values:
            near = nearest(name, values)
            raise ValueError(
                f"the game's text_values have no '{name}'" + (f"; did you mean '{near}'?" if near else "")
            )
        number = values[name]
        if kind == "#":
            if not 1 <= number <= len(forms):
                raise ValueError(f"{placeholder[0]} has no wording for {number}")
            return forms[number - 1]
        digits = _digits(number, language)
        return f"{digits} {plural_form(number, forms)}" if kind else digits

    return _BRACES.sub(replacement, text)


def _digits(number: int, language: str) -> str:
    """Polish marks thousands with a space, and only from five digits on."""
    if language != "pl":
        return f"{number:,}"
    return str(number) if number < 10000 else f"{number:,}".replace(",", " ")
