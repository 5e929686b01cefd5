"""Counts Gonitwa's move paths. For speed, a set of fields is held as the bits of one large integer."""

from collections.abc import Iterator
from functools import lru_cache

from engine.gonitwa.rules import Position

DEEPEST = 200  # each ply is a level of recursion
_POSITIONS_KEPT = 1 << 19  # bounds the memory of a deep count


def perft(position: Position, side: int, depth: int) -> int:
    """The number of ways to play `depth` moves, `side` first. Draws are ignored."""
    arrows = {1 << field: _as_bits(targets) for field, targets in enumerate(position.board.arrows)}
    must_capture = position.must_capture

    def chains(pawn: int, enemy: int) -> Iterator[tuple[int, int]]:
        """Where a pawn that can capture may end its move, with the enemy pawns then left (G5, G6)."""
        for victim in _each(arrows[pawn] & enemy):
            if arrows[victim] & enemy:
                yield from chains(victim, enemy ^ victim)
            else:
                yield victim, enemy ^ victim

    @lru_cache(maxsize=_POSITIONS_KEPT)
    def count(own: int, enemy: int, plies: int) -> int:
        pawns = _each(own)
        hunters = [pawn for pawn in pawns if arrows[pawn] & enemy]
        walkers = [] if hunters and must_capture else pawns
        empty = ~(own | enemy)
        if plies == 1:
            steps = sum([(arrows[pawn] & empty).bit_count() for pawn in walkers])
            return steps + sum(1 for pawn in hunters for _ in chains(pawn, enemy))
        total = 0
        for pawn in walkers:
            for end in _each(arrows[pawn] & empty):
                total += count(enemy, own ^ pawn | end, plies - 1)
        for pawn in hunters:
            for end, left in chains(pawn, enemy):
                total += count(left, own ^ pawn | end, plies - 1)
        return total

    own, enemy = _as_bits(position.pawns[side]), _as_bits(position.pawns[1 - side])
    if depth == 0:
        return 1
    return count(own, enemy, depth) if enemy else 0


def _as_bits(fields: bytes | list[int]) -> int:
    return sum(1 << field for field in fields)


def _each(bits: int) -> list[int]:
    singles = []
    while bits:
        lowest = bits & -bits
        singles.append(lowest)
        bits ^= lowest
    return singles
