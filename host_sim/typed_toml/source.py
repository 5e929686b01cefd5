"""A typed map's TOML: its values, the line of each key, and the faults found in it."""

import re
import secrets
import tomllib
from typing import Any

from host_sim.errors import BadInput
from host_sim.wording import counted, printable, quoted

Keys = tuple[str | int, ...]  # the way to a value: ("routes", 2, "from")

UNREADABLE = secrets.token_hex()  # stands for a value whose fault has been told; nobody can type it
MOST_FAULTS = 200
_MOST_SYNTAX_FAULTS = 20  # each costs another parse

_KEY_PART = r"""[\w-]+|"[^"\n]*"|'[^'\n]*'"""
_KEY = rf"(?:{_KEY_PART})(?:[ \t]*\.[ \t]*(?:{_KEY_PART}))*"
_ASSIGNMENT = re.compile(rf"[ \t]*({_KEY})[ \t]*=")
_HEADER = re.compile(rf"[ \t]*(\[\[?)[ \t]*({_KEY})[ \t]*\]")
# An open string ends with its line, so that no text is scanned twice.
_TEXTS = re.compile(r"""#.*|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|[“”„]([^“”„"\n]*)[“”"]|[‘’‚]([^‘’‚'\n]*)[‘’']""")
_DEEP_KEY = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){8}")  # tomllib takes quadratic time over these
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


class Source:
    def __init__(self, lines: list[str], name: str) -> None:
        self.name = name
        self.warnings: list[str] = []
        self._lines = [_TEXTS.sub(_straighten, line) for line in lines]
        self._faults: list[tuple[int, str]] = []
        self.values = self._parse()
        self._key_lines = _locate_keys(self._lines)

    def fault(self, keys: Keys, cause: str) -> None:
        self._note(self._line_of(keys), f"{_path(keys)}{cause}")

    def warn(self, keys: Keys, cause: str) -> None:
        self.warnings.append(f"{self._place(self._line_of(keys))}: warning: {_path(keys)}{cause}")

    def stop_if_faulty(self) -> None:
        """Raise all the faults as one message, in the order of their lines."""
        faults = sorted(self._faults, key=lambda fault: fault[0])
        told = [f"{self._place(line)}: {cause}" for line, cause in faults]
        if len(told) > 1:
            first = "the first " if len(told) == MOST_FAULTS else ""
            told.insert(0, f"{self.name}: {first}{counted(len(told), 'fault')}")
        if told:
            raise BadInput("\n".join(told))

    def _note(self, line: int, cause: str) -> None:
        self._faults.append((line, cause))
        if len(self._faults) == MOST_FAULTS:
            self.stop_if_faulty()

    def _place(self, line: int) -> str:
        return f"{self.name}, line {line}" if line else self.name

    def _line_of(self, keys: Keys) -> int:
        for length in range(len(keys), 0, -1):
            for way in (keys[:length], _lowered(keys[:length])):
                if way in self._key_lines:
                    return self._key_lines[way]
        return 0

    def _parse(self) -> dict[str, Any]:
        """Go on after a faulty `key = value` line, so that one slip does not hide the others."""
        for number, line in enumerate(self._lines, 1):
            if _DEEP_KEY.search(_TEXTS.sub("_", line)):
                self._note(number, "a key has too many dots")
        self.stop_if_faulty()
        while len(self._faults) < _MOST_SYNTAX_FAULTS:
            try:
                return tomllib.loads("\n".join(self._lines) + "\n")
            except tomllib.TOMLDecodeError as error:
                if not self._pass_over(str(error)):
                    break
            except (RecursionError, ValueError) as error:
                deep = isinstance(error, RecursionError)
                self._note(0, "brackets are nested too deeply" if deep else "a number has too many digits")
                break
        self.stop_if_faulty()
        raise AssertionError("every way out of the loop notes a fault")

    def _pass_over(self, complaint: str) -> bool:
        """Note a fault of syntax, and take its line out. False if the rest cannot be read without it."""
        position = _POSITION.search(complaint)
        number = min(int(position[1]), len(self._lines)) if position and position[1] else len(self._lines)
        cause = _POSITION.sub("", complaint)
        if cause == "Unclosed array":  # noticed only where the next key begins
            number = _unclosed_before(self._lines, number)
        line = self._lines[number - 1]
        if any(number == noted for noted, _ in self._faults):
            return False
        assignment = _ASSIGNMENT.match(line)
        twice = cause.startswith(("Cannot overwrite", "Cannot declare", "Cannot mutate"))
        if twice:
            self._note(number, f"{quoted((assignment[1] if assignment else line).strip())} is given twice")
        else:
            cause = printable(cause[0].lower() + cause[1:100])
            self._note(
                number, f"not valid TOML: {cause}, in {quoted(line.strip())}{_syntax_hint(line, cause)}"
            )
        if not assignment or (_depth(line) > 0 and not _starts_afresh(self._lines[number:])):
            return False
        self._lines[number - 1] = "" if twice else f'{assignment[1]} = "{UNREADABLE}"'
        return True


def _straighten(text: re.Match[str]) -> str:
    """A word processor's quotes around a string become TOML's. Those inside one are left alone."""
    if text[1] is not None:
        return f'"{text[1]}"'
    return text[0] if text[2] is None else f"'{text[2]}'"


def _depth(line: str) -> int:
    """How many more brackets a line opens than it closes."""
    bare = _TEXTS.sub("", line)
    return bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")


def _starts_afresh(lines: list[str]) -> bool:
    """Whether the first of these lines that says anything is no continuation of a value."""
    first = next((line for line in lines if line.partition("#")[0].strip()), None)
    return first is None or bool(_ASSIGNMENT.match(first) or _HEADER.match(first))


def _unclosed_before(lines: list[str], number: int) -> int:
    if _starts_afresh(lines[number - 1 :]):
        for earlier in range(number - 1, 0, -1):
            if _ASSIGNMENT.match(lines[earlier - 1]):
                return earlier if sum(map(_depth, lines[earlier - 1 : number - 1])) > 0 else number
    return number


def _syntax_hint(line: str, cause: str) -> str:
    if re.search("[“”„‘’]", line):
        return "; use straight quotes"
    if cause == "invalid value":
        return '; words need "quotes"'
    return "; is a comma or a bracket missing?" if cause.startswith("unclosed") else ""


def _locate_keys(lines: list[str]) -> dict[Keys, int]:
    """The line of each key that begins one. tomllib keeps no positions."""
    found: dict[Keys, int] = {}
    table: Keys = ()
    entries: dict[Keys, int] = {}  # of each [[array]] so far
    for number, line in enumerate(lines, 1):
        if assignment := _ASSIGNMENT.match(line):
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
            found.setdefault(_lowered(keys[:length]), number)
    return found


def _split(key: str) -> Keys:
    return tuple(part.strip("\"'") for part in re.findall(_KEY_PART, key))


def _lowered(keys: Keys) -> Keys:
    return tuple(key.lower() if isinstance(key, str) else key for key in keys)


def _path(keys: Keys) -> str:
    """As in `routes[3].from: `, counting from 1."""
    parts = (f"[{key + 1}]" if isinstance(key, int) else f".{printable(key[:40])}" for key in keys)
    return "".join(parts)[1:] + ": " if keys else ""
