"""Looks at single lines of TOML without parsing them, to find keys, brackets and curly quotes."""

import re

Keys = tuple[str | int, ...]  # the way to a value: ("routes", 2, "from")

_KEY_PART = r"""[\w-]+|"[^"\n]*"|'[^'\n]*'"""
_KEY = rf"(?:{_KEY_PART})(?:[ \t]*\.[ \t]*(?:{_KEY_PART}))*"
ASSIGNMENT = re.compile(rf"[ \t]*({_KEY})[ \t]*=")
_HEADER = re.compile(rf"[ \t]*(\[\[?)[ \t]*({_KEY})[ \t]*\]")
# An open string ends with its line, so that no text is scanned twice.
TEXTS = re.compile(r"""#.*|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|[“”„]([^“”„"\n]*)[“”"]|[‘’‚]([^‘’‚'\n]*)[‘’']""")


def straighten(text: re.Match[str]) -> str:
    """Replace a word processor's quotes around a string with straight ones. Quotes inside a string stay."""
    if text[1] is not None:
        return f'"{text[1]}"'
    return text[0] if text[2] is None else f"'{text[2]}'"


def depth(line: str) -> int:
    """How many more brackets a line opens than it closes."""
    bare = TEXTS.sub("", line)
    return bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")


def starts_afresh(lines: list[str]) -> bool:
    """Whether these lines begin with a new key or table, apart from comments, or hold nothing at all."""
    first = next((line for line in lines if line.partition("#")[0].strip()), None)
    return first is None or bool(ASSIGNMENT.match(first) or _HEADER.match(first))


def unclosed_before(lines: list[str], number: int) -> int:
    if starts_afresh(lines[number - 1 :]):
        for earlier in range(number - 1, 0, -1):
            if ASSIGNMENT.match(lines[earlier - 1]):
                return earlier if sum(map(depth, lines[earlier - 1 : number - 1])) > 0 else number
    return number


def locate_keys(lines: list[str]) -> dict[Keys, int]:
    """Find the line number of each key that begins a line, because tomllib keeps no positions."""
    found: dict[Keys, int] = {}
    table: Keys = ()
    entries: dict[Keys, int] = {}  # of each [[array]] so far
    for number, line in enumerate(lines, 1):
        if assignment := ASSIGNMENT.match(line):
            keys = table + _split(assignment[1])
        elif header := _HEADER.match(line):
            keys = table = _split(header[2])
            if header[1] == "[[":
                entries[keys] = entries.get(keys, -1) + 1
                keys = table = (*keys, entries[keys])
        else:
            continue
        for length in range(1, len(keys) + 1):
            found.setdefault(keys[:length], number)
            found.setdefault(lowered(keys[:length]), number)
    return found


def _split(key: str) -> Keys:
    return tuple(part.strip("\"'") for part in re.findall(_KEY_PART, key))


def lowered(keys: Keys) -> Keys:
    return tuple(key.lower() if isinstance(key, str) else key for key in keys)
