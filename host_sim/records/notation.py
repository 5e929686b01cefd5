"""What the reader and the writer of records need to know of a game."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from engine.game import Terms
from engine.match import Match
from host_sim.errors import BadInput
from host_sim.text_input import find, quoted, whole_number


@dataclass(frozen=True)
class Notation:
    start: Callable[[Terms], Any]
    most_seats: int  # with more than two, a record has a `players` line
    levels: int
    house_rules: dict[str, int | None]  # the largest number that each takes, if it takes one
    play_line: Callable[[Match, list[str]], None]  # given a line's words; raises BadInput
    lines: Callable[[Any, Iterable[int]], Iterator[str]]  # applies actions to a state; yields whole lines
    describe: Callable[[Any], dict[str, object]]  # a state, for JSON

    def add_house_rule(self, options: dict[str, int], text: str) -> None:
        """Take in `must-capture`, `rounds 40` or `rounds=40`."""
        word, *numbers = text.replace("=", " ").split() or [""]
        name = find(word, self.house_rules, "option")
        most = self.house_rules[name]
        if name in options:
            raise BadInput(f"the option '{name}' is given twice")
        if most is None and numbers:
            raise BadInput(f"the option '{name}' takes no value, but {quoted(numbers[0])} follows it")
        options[name] = 1 if most is None else whole_number(" ".join(numbers), f"'{name}'", 1, most)

    def house_rule_text(self, name: str, number: int) -> str:
        return f"{name} {number}" if self.house_rules.get(name) else name


def expect_count(words: list[str], count: int, form: str) -> None:
    """Refuse a line unless so many words follow its first."""
    if len(words) != count + 1:
        raise BadInput(f"expected '{form}', not {quoted(' '.join(words))}")
