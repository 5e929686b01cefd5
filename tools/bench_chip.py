"""The speed and the heap of the whole application, on an emulated RP2040.

python -m tools.bench_chip [PART ...]

It runs what it has firmware for: name the makers' images in MICROPYTHON_UF2 (for a Pico), MICROPYTHON_W_UF2
(for a Pico W) and CIRCUITPYTHON_UF2.
"""

import argparse
import os
import traceback
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from tqdm import tqdm

from host_sim.formats.board_file import BOARDS
from tools.chip_lab import (
    circuitpython,
    cursor,
    every_screen,
    family,
    heap,
    lists,
    longest,
    power_cuts,
    teaching,
    waiting,
)
from tools.chip_lab.machines import CIRCUITPYTHON, ONE_OF_EACH_SIZE, PICO, PICO_W, Machine

_BALLAST = 3072  # bytes of the heap that are taken away, to show a margin
_LARGEST = "52pi-breadboard"  # It has the largest screen, and a stick.
_GAMES = ("gonitwa", "zysk")
_PICO_WS = [Machine(PICO_W, board) for board in (*ONE_OF_EACH_SIZE, _LARGEST)]
_FOR_CURSORS = [Machine(), _PICO_WS[1]]


_PARTS: dict[str, Sequence[tuple[Any, Machine]]] = {
    "start": [(waiting.start, machine) for machine in [Machine(PICO, board) for board in BOARDS] + _PICO_WS],
    "dice": [(waiting.dice, Machine())],
    "cursor": [
        (measure, machine)
        for machine in _FOR_CURSORS
        for measure in [*(partial(cursor.walk, name=name) for name in cursor.WALKS), cursor.while_thinking]
    ],
    "resume": [(partial(waiting.resume, game=game, longer=n), Machine()) for game in _GAMES for n in (1, 10)]
    + [(partial(waiting.resume_on_largest_map, game=game), Machine()) for game in _GAMES],
    "history": [(partial(waiting.history, count=100), Machine()), (lists.family_lists, Machine())],
    "family": [(family.screens, Machine())],
    "evening": [
        (partial(heap.evening, seed=seed, rounds=2), machine) for machine in _FOR_CURSORS for seed in (1, 2)
    ],
    "heap": [
        (partial(heap.games, largest=largest, seed=seed), machine)
        for largest in (False, True)
        for machine, seeds in zip([Machine(), *_PICO_WS], (2, 1, 3, 1, 1), strict=True)
        for seed in range(1, seeds + 1)
    ],
    "fullest": [
        (partial(heap.fullest, largest=largest), machine)
        for largest in (True, False)
        for machine in (_PICO_WS[-1], _PICO_WS[1], Machine())
    ]
    + [
        (partial(heap.fullest, largest=True, ballast=2048), _PICO_WS[-1]),
        (partial(heap.fullest, largest=False, ballast=_BALLAST), Machine(CIRCUITPYTHON)),
    ],
    "teaching": [(partial(teaching.review_time, level=level), _PICO_WS[0]) for level in (1, 4)]
    + [(partial(teaching.heap, largest=largest), _PICO_WS[1]) for largest in (False, True)],
    "stack": [(heap.stack, machine) for machine in (Machine(), _PICO_WS[0])],
    "switches": [(heap.switches, _PICO_WS[0])],
    "circuitpython": [
        (measure, Machine(CIRCUITPYTHON))
        for measure in (
            partial(heap.games, largest=False, seed=1),
            partial(heap.evening, seed=1, rounds=2),
            *(partial(heap.evening, seed=seed, rounds=3, ballast=_BALLAST) for seed in (1, 2, 3)),
            circuitpython.zysk_turns,
            partial(circuitpython.gonitwa_move, level=4),
        )
    ]
    + [
        (partial(heap.evening, seed=1, rounds=2, ballast=_BALLAST), Machine(CIRCUITPYTHON, board))
        for board in ONE_OF_EACH_SIZE[1:]
    ],
    "longest": [
        (partial(measure, ballast=ballast), machine)
        for machine, largest, ballast in (
            (Machine(CIRCUITPYTHON), False, _BALLAST),
            (_PICO_WS[-1], True, 1024),
        )
        for measure in (partial(longest.zysk, largest=largest), longest.gonitwa)
    ],
    "every-screen": [
        (partial(every_screen.walk, name=name, ballast=_BALLAST), Machine(CIRCUITPYTHON))
        for name in every_screen.WALKS
    ],
    "cuts": [(partial(power_cuts.in_play, game=game), Machine(CIRCUITPYTHON)) for game in _GAMES],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(_PARTS)} (default: all)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    if unknown := set(args.parts) - set(_PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    wanted = [run for part in args.parts or _PARTS for run in _PARTS[part]]
    missing = {machine.firmware for _, machine in wanted if not os.environ.get(machine.firmware)}
    for variable in sorted(missing):
        print(f"Some figures are left out, because {variable} does not name an official image.")
    with ProcessPoolExecutor(args.jobs) as pool:
        jobs = {
            pool.submit(measure, machine): machine
            for measure, machine in wanted
            if machine.firmware not in missing
        }
        print("| what | measured |\n| --- | --- |")
        for job in tqdm(jobs, unit="run", leave=False):
            if fault := job.exception():  # The other runs take an hour, so their figures are still wanted.
                tqdm.write(f"A run on {jobs[job]} failed:\n{''.join(traceback.format_exception(fault))}")
                continue
            for what, measured in job.result():
                tqdm.write(f"| {what} | {measured} |")
    if failed := sum(1 for job in jobs if job.exception()):
        raise SystemExit(f"{failed} of {len(jobs)} runs failed.")


if __name__ == "__main__":
    main()
