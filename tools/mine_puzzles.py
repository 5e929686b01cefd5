"""Mines Gonitwa's puzzles from games between computers, and writes them as a book.

The stored progress names a puzzle by its number. So the released book may grow at its end, but must not be
replaced by the output of another run.
"""

import argparse
import json
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from engine.gonitwa.board import Board
from engine.gonitwa.rules import Position
from host_sim.games.gonitwa.notation import lines, write_position
from host_sim.maps import load_map
from tools.gonitwa_lab import mining, runner

Candidate = dict[str, Any]

# For each chapter, how many puzzles take one, two and three moves.
WANTED = {
    "chain": (25, 0, 0),
    "fork": (0, 20, 0),
    "trap": (0, 13, 12),
    "sacrifice": (0, 8, 0),
    "quiet": (0, 8, 16),
}
_PAIRS = (("level 1.5", "level 2"), ("level 2.5", "level 2"), ("level 3", "level 3"), ("level 1", "level 1"))
_ARMIES = (8, 10, 7)
_FIRST_STEPS = 4  # So many of the chains are easy ones, with a single capture to choose from.
_HEADING = (
    "# Written by tools/mine_puzzles.py. The stored progress goes by these ids, so they must not change.\n"
)


def pawns(candidate: Candidate) -> int:
    return len(candidate["position"][1]) + len(candidate["position"][2])


def difficulty(candidate: Candidate) -> tuple[int, ...]:
    return candidate["moves"], candidate["captures"], candidate["choices"], pawns(candidate)


def select(candidates: list[Candidate], chapter: str, moves: int, count: int) -> list[Candidate]:
    """Few pawns and a large gain are preferred. No two begin with the same move, or end with it."""
    chosen: list[Candidate] = []
    fitting = [each for each in candidates if (each["chapter"], each["moves"]) == (chapter, moves)]
    for candidate in sorted(fitting, key=lambda each: pawns(each) - 3 * min(each["gain"], 3)):
        is_easy = chapter == "chain" and candidate["captures"] == 1
        if is_easy and sum(each["captures"] == 1 for each in chosen) == _FIRST_STEPS:
            continue
        ends = [each["solution"][at] for each in chosen for at in (0, -1)]
        if len(chosen) < count and all(candidate["solution"][at] not in ends for at in (0, -1)):
            chosen.append(candidate)
    if len(chosen) < count:
        raise SystemExit(
            f"Only {len(chosen)} of {count} were found for {chapter} in {moves}. Play more games."
        )
    return sorted(chosen, key=difficulty)


def as_toml(number: int, candidate: Candidate, board: Board) -> str:
    position = Position(board, {})
    position.arrange(*candidate["position"])
    entry = {"id": number, "chapter": candidate["chapter"], "position": write_position(position)}
    entry |= {"moves": candidate["moves"], "gain": candidate["gain"]}
    entry["solution"] = list(lines(position, [action for move in candidate["solution"] for action in move]))
    return "  { " + ", ".join(f"{key} = {json.dumps(value)}" for key, value in entry.items()) + " },\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.toml")
    parser.add_argument("--games", type=int, default=600, help="default: %(default)s")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args, data = parser.parse_args(), load_map("gonitwa").data
    jobs = [
        {
            "map": data.decode(),
            "options": {"pawns": _ARMIES[seed % 3]},
            "players": _PAIRS[seed % 4],
            "seed": seed,
        }
        for seed in range(args.games)
    ]
    with ProcessPoolExecutor(args.jobs) as pool:
        found = tqdm(
            pool.map(partial(runner.run, mining.mine), jobs), total=len(jobs), unit="game", leave=False
        )
        candidates = [candidate for game in found for candidate in game]
    for (chapter, moves), count in sorted(
        Counter((each["chapter"], each["moves"]) for each in candidates).items()
    ):
        print(f"{chapter} in {moves}: {count} candidates")
    book = [
        candidate
        for chapter, counts in WANTED.items()
        for moves, count in enumerate(counts, 1)
        for candidate in select(candidates, chapter, moves, count)
    ]
    entries = "".join(as_toml(number, each, Board(data)) for number, each in enumerate(book, 1))
    args.out.write_text(f"{_HEADING}\npuzzles = [\n{entries}]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
