"""Plays the games of a benchmark. On MicroPython's unix port, `serve` answers one job.

A job is a dict. It always has `map` (compiled), `options` and `seed`. A game also needs `players`, two
names that `player` knows, and may have:

- `weights`, a dict of weights for each of the two players, if they are levels;
- `lead`, the number of pawns ahead that counts as a win;
- `start`, which is "own set-up" if the first player chooses its own set-up, or "two against one".
"""

import json
import sys

from engine.game import NOBODY, finish
from engine.gonitwa.ai.weights import WEIGHTS
from engine.gonitwa.board import Board
from engine.gonitwa.opponent import Computer
from engine.gonitwa.rules import BLACK, WHITE, Position
from engine.rng import Rng
from tools.gonitwa_lab.references import Homebody, Positional, Random, Searcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Job = dict[str, Any]


class Level:
    def __init__(self, start: Position, level: float, weights: "dict[str, int]") -> None:
        self._computer = Computer(start, weights)
        self._level = level

    def move(self, position: Position, rng: Rng) -> "list[int]":
        return finish(self._computer.think(position.view(position.actor), self._level, rng))

    set_up = move


def player(name: str, start: Position, weights: "dict[str, int]") -> "Any":
    """One of "level N", "depth N", "positional", "homebody" and "random"."""
    if name.startswith("level"):
        return Level(start, json.loads(name.split()[1]), weights)
    if name.startswith("depth"):
        return Searcher(start, int(name.split()[1]))
    if name == "random":
        return Random()
    return {"positional": Positional, "homebody": Homebody}[name](start, 10_000)


def set_up(start: Position, choosers: "list[Any]", seed: int) -> Position:
    """A side that has no chooser sets up at random."""
    position = start.copy()
    for side, chooser in enumerate(choosers):
        rng, fields = Rng(seed, side), position.legal()
        rng.shuffle(fields)
        for field in chooser.set_up(position, rng) if chooser else fields[: position.army]:
            position.apply(field)
    return position


def two_against_one(start: Position, side: int, seed: int) -> Position:
    """A random position in which the pair is to move and nobody is attacked."""
    rng, fields = Rng(seed, side), list(range(start.board.size))
    while True:
        rng.shuffle(fields)
        pair, one = fields[:2], fields[2:3]
        position = start.copy()
        position.arrange(side, pair if side == WHITE else one, one if side == WHITE else pair)
        if not any(position.captures(field) for field in pair + one):
            return position


def play(position: Position, seated: "list[Any]", rng: Rng, lead: int) -> "tuple[float, int, int]":
    """White's score, the plies played, and how many of them brought back an earlier position."""
    seen: set[bytes] = set()
    plies = 0
    while position.actor != NOBODY:
        ahead = len(position.pawns[WHITE]) - len(position.pawns[BLACK])
        if position.quiet and abs(ahead) >= lead:
            return float(ahead > 0), plies, plies - len(seen)
        for action in seated[position.actor].move(position, rng):
            position.apply(action)
        plies += 1
        seen.add(bytes(position.cells) + bytes((plies % 2,)))
    return 1 - position.winners[0] if position.winners else 0.5, plies, plies - len(seen)


def play_pair(job: "Job") -> "list[tuple[float, int, int]]":
    """Two games from one seed, with the first player as white and then as black. The scores are its own."""
    start = Position(Board(job["map"].encode()), job["options"])
    weights = job.get("weights", (WEIGHTS, WEIGHTS))
    first, second = (player(job["players"][index], start, weights[index]) for index in (0, 1))
    choosers = [
        first if job.get("start") == "own set-up" else None,
        second if isinstance(second, Homebody) else None,
    ]
    games = []
    for side in (WHITE, BLACK):
        if job.get("start") == "two against one":
            position = two_against_one(start, side, job["seed"])
        else:
            position = set_up(start, choosers[side:] + choosers[:side], job["seed"])
        seated = [first, second] if side == WHITE else [second, first]
        score, plies, repeats = play(position, seated, Rng(job["seed"], 2 + side), job.get("lead", 128))
        games.append((score if side == WHITE else 1 - score, plies, repeats))
    return games


def forced_losses(job: "Job") -> "list[bool]":
    """Whether the first player's set-up, as white and as black, loses pawns by force in 6 plies."""
    start = Position(Board(job["map"].encode()), job["options"])
    choosers = [None if name == "random" else player(name, start, WEIGHTS) for name in job["players"]]
    judge = Searcher(start, 6)
    return [
        judge.gain(set_up(start, choosers, job["seed"])) < 0,
        judge.gain(set_up(start, [choosers[1], choosers[0]], job["seed"])) > 0,
    ]


def think_once(job: "Job") -> "list[Any]":
    """The actions, the score and the nodes of one thought. `position` has the arguments of `arrange`."""
    position = Position(Board(job["map"].encode()), job["options"])
    position.arrange(*job["position"])
    computer = Computer(position)
    return [finish(computer.think(position, job["level"], Rng(job["seed"]))), computer.score, computer.nodes]


def serve(tasks: "dict[str, Any]") -> None:
    """Read a task's name and its job as a line of JSON, and print the answer as another."""
    task, job = json.loads(sys.stdin.readline())
    print(json.dumps(tasks[task](job)))
