"""Parses a typed map's TOML, and collects the faults that are found in it with their lines."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

import tomli

from host_sim.errors import BadInput
from host_sim.formats.messages.faults import MOST_FAULTS, Fault, Faults, Keys
from host_sim.formats.messages.phrases import Phrase, say
from host_sim.formats.typed_toml.outline import Outline, Statement, TooDeep
from host_sim.formats.typed_toml.syntax import is_repetition, syntax_fault

UNREADABLE = secrets.token_hex()  # stands for a value whose fault has been told; nobody can type it
_MOST_SYNTAX_FAULTS = 20  # each costs another parse


@dataclass(frozen=True)
class Origin:
    """Where the values of a map were typed."""

    file: str
    lines: Mapping[Keys, int] = field(default_factory=dict)

    def fault(self, keys: Keys, cause: Phrase, is_warning: bool = False) -> Fault:
        """A fault on the line of these keys, or else of the nearest table or list around them."""
        ways = (keys[:length] for length in range(len(keys), 0, -1))
        line = next((self.lines[way] for way in ways if way in self.lines), 0)
        return Fault(self.file, line, keys, cause, is_warning)


class Source:
    def __init__(self, lines: list[str], name: str) -> None:
        self.warnings: list[Fault] = []
        self._faults: list[Fault] = []
        try:
            outline = Outline(lines)
        except TooDeep as error:
            cause = say("too-many-dots") if error.by_dots else say("too-deep")
            raise BadInput(Faults((Fault(name, error.line, (), cause),))) from None
        self.origin = Origin(name, outline.lines)
        self.typed_lists = outline.lists
        self.values = self._parse(outline.statements, lines)

    def fault(self, keys: Keys, cause: Phrase) -> None:
        self._faults.append(self.origin.fault(keys, cause))
        if len(self._faults) == MOST_FAULTS:
            raise self._refusal()

    def warn(self, keys: Keys, cause: Phrase) -> None:
        self.warnings.append(self.origin.fault(keys, cause, is_warning=True))

    def stop_if_faulty(self) -> None:
        if self._faults:
            raise self._refusal()

    def _refusal(self) -> BadInput:
        """All the faults as one message, in the order of their lines."""
        return BadInput(Faults(tuple(sorted(self._faults, key=lambda fault: fault.line))))

    def _parse(self, statements: list[Statement], lines: list[str]) -> dict[str, Any]:
        """A faulty `key = value` is passed over, so that it does not hide later faults."""
        while len(self._faults) < _MOST_SYNTAX_FAULTS:
            try:
                return tomli.loads("".join(f"{part.text}\n" for part in statements), parse_float=Decimal)
            except tomli.TOMLDecodeError as error:
                if not self._pass_over(error, statements, lines):
                    break
            except RecursionError:
                self.fault((), say("too-deep"))
                break
            except (ValueError, ArithmeticError):
                self.fault((), say("too-many-digits"))
                break
        raise self._refusal()

    def _pass_over(self, error: tomli.TOMLDecodeError, statements: list[Statement], lines: list[str]) -> bool:
        """Note a syntax error and take its statement out. Returns False if the rest depends on that."""
        faulty = (n for n, part in enumerate(statements) if part.unclosed or part.last_line >= error.lineno)
        number = next(faulty, len(statements) - 1)
        statement = statements[number]
        if any(statement.first_line <= fault.line <= statement.last_line for fault in self._faults):
            return False
        line, cause = syntax_fault(error, statement, lines)
        self._faults.append(Fault(self.origin.file, line, (), cause))
        if not statement.key or (statement.unclosed and _may_go_on(statement, statements[number + 1 :])):
            return False
        is_second = is_repetition(error) and not statement.repeated
        statement.text = "" if is_second else f'{statement.key} = "{UNREADABLE}"'
        statement.text += "\n" * (statement.last_line - statement.first_line)
        statement.unclosed = ""
        return True


def _may_go_on(unclosed: Statement, later: list[Statement]) -> bool:
    """Whether the lines after an unclosed statement may have been meant as a part of it."""
    following = next((part for part in later if part.text.partition("#")[0].strip()), None)
    return unclosed.breaks_off or not (following is None or following.key or following.is_header)
