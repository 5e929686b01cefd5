"""A small seeded generator that gives the same numbers on every runtime. Not for the dice."""

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WORD = const(0xFFFFFFFF)


def _scramble(word: int) -> int:
    word = (word ^ word >> 16) * 0x85EBCA6B & _WORD
    word = (word ^ word >> 13) * 0xC2B2AE35 & _WORD
    return word ^ word >> 16


class Rng:
    """A scrambled counter. Each `stream` of one seed is a sequence of its own."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._counter = _scramble(_scramble(seed & _WORD) + stream & _WORD)

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1."""
        self._counter = self._counter + 0x9E3779B9 & _WORD
        return _scramble(self._counter) * limit >> 32

    def shuffle(self, items: "list[Any]") -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
