"""Parses a typed map's TOML, and collects the faults that are found in it with their lines."""

import re
import secrets
import tomllib
from typing import Any

from host_sim.errors import BadInput
from host_sim.typed_toml.lines import (
    ASSIGNMENT,
    TEXTS,
    Keys,
    depth,
    locate_keys,
    lowered,
    starts_afresh,
    straighten,
    unclosed_before,
)
from host_sim.wording import counted, printable, quoted

UNREADABLE = secrets.token_hex()  # stands for a value whose fault has been told; nobody can type it
MOST_FAULTS = 200
_MOST_SYNTAX_FAULTS = 20  # each costs another parse

_DEEP_KEY = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){8}")  # tomllib takes quadratic time over these
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


class Source:
    def __init__(self, lines: list[str], name: str) -> None:
        self.name = name
        self.warnings: list[str] = []
        self._lines = [TEXTS.sub(straighten, line) for line in lines]
        self._faults: list[tuple[int, str]] = []
        self.values = self._parse()
        self._key_lines = locate_keys(self._lines)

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
            for way in (keys[:length], lowered(keys[:length])):
                if way in self._key_lines:
                    return self._key_lines[way]
        return 0

    def _parse(self) -> dict[str, Any]:
        """Parse the file.

        A faulty `key = value` line is passed over, so that it does not hide later faults.
        """
        for number, line in enumerate(self._lines, 1):
            if _DEEP_KEY.search(TEXTS.sub("_", line)):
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
        """Note a syntax error and take its line out.

        Returns False if the rest cannot be read without that line.
        """
        position = _POSITION.search(complaint)
        number = min(int(position[1]), len(self._lines)) if position and position[1] else len(self._lines)
        cause = _POSITION.sub("", complaint)
        if cause == "Unclosed array":  # noticed only where the next key begins
            number = unclosed_before(self._lines, number)
        line = self._lines[number - 1]
        if any(number == noted for noted, _ in self._faults):
            return False
        assignment = ASSIGNMENT.match(line)
        twice = cause.startswith(("Cannot overwrite", "Cannot declare", "Cannot mutate"))
        if twice:
            self._note(number, f"{quoted((assignment[1] if assignment else line).strip())} is given twice")
        else:
            cause = printable(cause[0].lower() + cause[1:100])
            self._note(
                number, f"not valid TOML: {cause}, in {quoted(line.strip())}{_syntax_hint(line, cause)}"
            )
        if not assignment or (depth(line) > 0 and not starts_afresh(self._lines[number:])):
            return False
        self._lines[number - 1] = "" if twice else f'{assignment[1]} = "{UNREADABLE}"'
        return True


def _syntax_hint(line: str, cause: str) -> str:
    if re.search("[“”„‘’]", line):
        return "; use straight quotes"
    if cause == "invalid value":
        return '; words need "quotes"'
    return "; is a comma or a bracket missing?" if cause.startswith("unclosed") else ""


def _path(keys: Keys) -> str:
    """The keys as a message begins with them, such as `routes[3].from: `. List items count from 1."""
    parts = (f"[{key + 1}]" if isinstance(key, int) else f".{printable(key[:40])}" for key in keys)
    return "".join(parts)[1:] + ": " if keys else ""
