"""Times the computer's thoughts on an emulated RP2040."""

import json
from dataclasses import dataclass
from pathlib import Path

from engine.gonitwa.rules import Position
from tools.emulator import run_script

_ON_CHIP = """
import gc, json, time
from engine.gonitwa.board import Board
from engine.gonitwa.rules import Position
from engine.rng import Rng

def in_use():
    gc.collect()
    return gc.mem_alloc()

position = Position(Board(MAP), OPTIONS)
if PAWNS[0]:
    position.arrange(SIDE, PAWNS[0], PAWNS[1], QUIET)
before = in_use()
from engine.gonitwa.opponent import Computer
code = in_use() - before
start = time.ticks_us()
computer = Computer(position)
making = time.ticks_diff(time.ticks_us(), start)
for level in LEVELS:
    thought, nodes, whole, longest = computer.think(position, level, Rng(SEED), 130), computer.nodes, 0, 0
    while thought:
        start = time.ticks_us()
        try:
            next(thought)
        except StopIteration as done:
            thought, actions = None, done.value
        took = time.ticks_diff(time.ticks_us(), start)
        whole, longest = whole + took, max(longest, took)
    tables = in_use() - before - code
    print(json.dumps([actions, computer.nodes - nodes, whole, longest, making, code, tables]))
"""


@dataclass(frozen=True)
class Timing:
    """The measures of one thought. Times are in microseconds, and sizes in bytes."""

    actions: list[int]
    nodes: int
    whole: int
    longest_slice: int
    making: int
    code: int
    tables: int


def think_on_chip(
    uf2: Path, map_data: bytes, position: Position, levels: list[float], seed: int = 0
) -> list[Timing]:
    """One Computer thinks at each level in turn. The first thought includes the filling of its tables."""
    given = {
        "MAP": map_data,
        "OPTIONS": position.options,
        "SIDE": position.actor,
        "PAWNS": position.pawns,
        "QUIET": position.quiet,
        "LEVELS": levels,
        "SEED": seed,
    }
    source = "".join(f"{name} = {value!r}\n" for name, value in given.items()) + _ON_CHIP
    return [Timing(*json.loads(line)) for line in run_script(uf2, source).splitlines()]
