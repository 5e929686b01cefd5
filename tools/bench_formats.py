"""What reading costs at the usual size and at ten times that.

python -m tools.bench_formats
"""

import argparse
import functools
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from engine.gonitwa.board import Board
from engine.match import Match
from host_sim.games.gonitwa.notation import read_position
from host_sim.maps import load_map, starter_map
from host_sim.records import read_record, write_record
from tools.usual_games import USUAL_ROUNDS, usual_game

_POSITION = "w b2,d2,f2,h2,j2,c3,e3,g3,i3,k3,b4,d4,f4,h4,j4 b7,d7,f7,h7,j7,a8,c8,e8,g8,i8,b9,d9,f9,h9,j9"


def _cost(task: Callable[[], object]) -> str:
    seconds = min(timeit.repeat(task, timer=time.process_time, number=1, repeat=15))
    return f"{seconds * 1000:.1f} ms"


def _tasks(folder: Path, match: Match, times: int) -> dict[str, Callable[[], object]]:
    """No valid map has ten times the fields, so the larger one has ten times the lines, as comments."""
    record, typed = folder / f"x{times}.txt", folder / f"x{times}.toml"
    record.write_text(write_record(match.terms, match.actions, "zysk"), encoding="utf-8")
    lines = starter_map("gonitwa").splitlines(keepends=True)
    typed.write_text("".join(line + f"# {line}" * (times - 1) for line in lines), encoding="utf-8")
    board = Board(load_map("gonitwa").data)
    return {
        "Gonitwa's map": functools.partial(load_map, str(typed)),
        "a Zysk record": functools.partial(read_record, record),
        "100 positions": lambda: [read_position(_POSITION, board, {}).actor for _ in range(100 * times)],
    }


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    games = {times: usual_game("zysk", 1, USUAL_ROUNDS * times) for times in tqdm((1, 10), leave=False)}
    print("| Reading | Usual size | Ten times |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        usual, larger = (_tasks(Path(folder), match, times) for times, match in games.items())
        for name in usual:
            print(f"| {name} | {_cost(usual[name])} | {_cost(larger[name])} |", flush=True)


if __name__ == "__main__":
    main()
