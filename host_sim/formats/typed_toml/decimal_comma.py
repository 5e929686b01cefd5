"""Recognises a place whose numbers were typed with decimal commas, as is usual in Polish."""

import re

_LONGEST = 100  # characters
_NUMBER = re.compile(r"([+-]?)0*([0-9]+(?:[.,][0-9]+)?)")
_CLEAR_GAP = re.compile(r" *; *| +,? *|, +")
_NOT_TOML = re.compile(r"""; | (?<![0-9.])0[0-9] | [0-9"'][ ]+[-+0-9"']""", re.X)


def readings(typed: str) -> list[str]:
    """How the place may have been meant, as in `[26.5, 4]`. There is no way if it has no decimal comma."""
    if len(typed) > _LONGEST:
        return []
    text = re.sub("[\"']", " ", typed).strip("[]() ,;")
    gaps = list(_CLEAR_GAP.finditer(text)) or list(re.finditer(",", text))
    found = []
    for gap in gaps:
        x, y = _NUMBER.fullmatch(text[: gap.start()]), _NUMBER.fullmatch(text[gap.end() :])
        if x and y and "," in x[0] + y[0]:
            found.append("[{}, {}]".format(*((number[1] + number[2]).replace(",", ".") for number in (x, y))))
    return found


def breaks_the_syntax(typed: str) -> bool:
    """Whether a list has decimal commas and is not even TOML, as `[26,5; 4]` and `[26,05, 4]` are not."""
    outside_quotes = re.sub(r""""[^"]*"|'[^']*'""", '""', typed)
    return bool(_NOT_TOML.search(outside_quotes) and readings(typed))
