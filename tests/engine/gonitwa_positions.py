"""Boards and positions on which Gonitwa's computer is tested."""

import random

from engine.game import NOBODY
from engine.gonitwa.board import Board
from engine.gonitwa.rules import Position
from tests.generated_maps import compiled
from tools.bench_gonitwa import crowded_map


def scattered(board, seed, most, options=None):
    """Pawns anywhere, in a game that is not over."""
    rng = random.Random(seed)
    while True:
        fields = rng.sample(range(board.size), rng.randint(2, min(most, board.size)))
        cut = rng.randint(1, len(fields) - 1)
        position = Position(board, options or {})
        position.arrange(rng.randrange(2), fields[:cut], fields[cut:], rng.choice((0, 0, 18, 58, 98)))
        if position.actor != NOBODY:
            return position


def board_of(arrows):
    zones = ["green"] * 15 + ["violet"] * (len(arrows) - 15)
    rows = [
        f"f{n} = {{ at = [{n % 12}, {n // 12}], zone = {zones[n]!r}, to = {[f'f{end}' for end in ends]} }}"
        for n, ends in enumerate(arrows)
    ]
    return Board(compiled("\n".join(['game = "gonitwa"', 'name = "Odd"', "[fields]", *rows])).data)


ODD_BOARDS = {
    "crowded": Board(crowded_map()),
    "hub": board_of([[1]] + [[0, field % 127 + 1] for field in range(1, 128)]),
    "fan": board_of([[(field + step) % 128 for step in range(1, 9)] for field in range(128)]),
    "dead end": board_of([[field + 1] for field in range(39)] + [[38]]),
}
