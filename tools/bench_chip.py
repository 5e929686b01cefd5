"""Speed and heap of the whole application, on an emulated RP2040 at 125 MHz.

MICROPYTHON_UF2=... python -m tools.bench_chip [PART ...]
"""

import argparse
import os
import statistics
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tqdm import tqdm

from engine.zysk.destinations import destinations
from engine.zysk.phases import MOVING, VISITING
from engine.zysk.rules import Position
from host_sim.board_file import BOARDS, DEFAULT_BOARD
from host_sim.build.filesystem import Files
from host_sim.emulator import Handheld, probe
from tools.staged_games import (
    SEED,
    dragged_out_gonitwa,
    late_saves,
    staged,
    switch_on,
    switch_on_circuitpython,
    usual,
)

SWITCHES = 50
USUAL_GONITWA = 440  # actions: 205 plies. The draw rule allows little over ten times that

_WANDER = ["up", "up", "left", "left", "down", "right", "right", "up", "right", "down", "down", "left"]
_THINKING = "Gonitwa, while level 5 thinks"
_PAUSE_MS = 60  # between two presses of a quick thumb, beyond the tap itself
_LEAVE = "b down down a b"  # a game, by its menu, and then its title screen

Rows = list[tuple[str, str]]


def start(uf2: Path, board: str) -> Rows:
    pico = switch_on(uf2, board, {})
    pico.settle()
    pico.picture()
    lit_at = pico.panel.lit_at or 0
    rows = [(f"{board}: power to menu", f"{lit_at:.0f} ms")]
    if board == DEFAULT_BOARD:  # wider screens are drawn and sent in bands
        rows.append((f"{board}: a whole frame sent", f"{lit_at - pico.panel.writing_since:.1f} ms"))
    return rows


def cursor(uf2: Path, where: str) -> Rows:
    pico = switch_on(uf2, DEFAULT_BOARD, _CURSOR_SAVES[where]())
    pico.settle()
    if where != "the menu":
        pico.press("a")
    times = []
    for key in _WANDER:
        while where == _THINKING and not pico.chip.run(1000, lambda: pico.is_thinking):
            assert "gonitwa.log" in _saves(pico)
            pico.tap("a")
        pico.chip.run(_PAUSE_MS)
        if pico.is_thinking == (where == _THINKING):
            times.append(pico.tap(key))
    times = [ms for ms in times if ms]
    return [(f"cursor press in {where}", f"{statistics.median(times):.0f} ms, at worst {max(times):.0f}")]


def resume(uf2: Path, game: str, longer: int) -> Rows:
    played = usual(game, SEED, 60 * longer) if game == "zysk" else dragged_out_gonitwa(USUAL_GONITWA * longer)
    pico = switch_on(uf2, DEFAULT_BOARD, staged(played, 1, 0.98), probe.TIME_SAVES)
    pico.settle()
    resumed_in = pico.tap("a")
    pico.settle()
    while len(pico.reports[probe.MICROS]) < 12 and f"{game}.log" in _saves(pico):
        pico.press("a")
    saves = [micros / 1000 for micros in pico.reports[probe.MICROS]]
    name = f"{game.title()}, {played.count:,} actions"
    return [
        (f"{name}: resuming", f"{resumed_in / 1000:.2f} s"),
        (f"{name}: a save", f"{statistics.median(saves):.0f} ms, at worst {max(saves):.0f}"),
    ]


def heap(uf2: Path, board: str) -> Rows:
    return [(f"{board}: heap", _weigh_both_games(switch_on(uf2, board, late_saves(), probe.WEIGH_HEAP)))]


def circuitpython(_: Path, board: str) -> Rows:
    pico = switch_on_circuitpython(
        Path(os.environ["CIRCUITPYTHON_UF2"]), board, late_saves(), probe.WEIGH_HEAP
    )
    weights = _weigh_both_games(pico)
    return [
        (f"{board}, CircuitPython: power to menu", f"{(pico.panel.lit_at or 0) / 1000:.1f} s"),
        (f"{board}, CircuitPython: heap", weights),
    ]


def circuitpython_level(_: Path, level: int) -> Rows:
    """One move without viper, in the opening of the usual game."""
    thinking = f"""
import time
from engine.game import finish
from engine.gonitwa import opponent, start
from engine.rng import Rng
from firmware.drivers.folder import SAVES, Folder
from firmware.storage.saves import read_game
terms, actions = read_game(Folder(SAVES), "gonitwa")
state = start(terms)
for action in actions:
    state.apply(action)
computer = opponent.Computer(state)
finish(computer.think(state, 1, Rng(1)))
began = time.monotonic_ns()
finish(computer.think(state, {level}, Rng(1)))
tell({probe.MICROS}, (time.monotonic_ns() - began) // 1000)
"""
    saves = staged(usual("gonitwa", SEED), 1, 0.1)
    pico = switch_on_circuitpython(
        Path(os.environ["CIRCUITPYTHON_UF2"]), DEFAULT_BOARD, saves, thinking.encode()
    )
    assert pico.chip.run(60_000, lambda: pico.reports[probe.MICROS])
    return [(f"CircuitPython: a move at level {level}", f"{pico.reports[probe.MICROS][0] / 1e6:.1f} s")]


def switches(uf2: Path, board: str) -> Rows:
    """Ends with a hint in each game, which needs the largest pieces of heap."""
    saves = staged(usual("gonitwa", SEED), 1, 0.06) | staged(usual("zysk", SEED), 1, 0.12, _is_choosing_a_way)
    pico = switch_on(uf2, board, saves, probe.WEIGH_AT_REST)
    pico.settle()
    free = []
    for number in range(SWITCHES):
        pico.press(f"{'down' if number % 2 else 'up' if number else ''} a {_LEAVE}")
        assert {"gonitwa.log", "zysk.log"} <= set(_saves(pico))
        free.append(pico.reports[probe.HEAP_FREE][-1] / 1024)
    pico.press(f"a b a b {_LEAVE} up a b a")
    assert "gonitwa.log" in _saves(pico)
    change = f"{free[3]:.1f} KB after 4, {free[-1]:.1f} KB after {SWITCHES}"
    return [(f"{board}: free heap at the menu, between switches of game", change)]


def _weigh_both_games(pico: Handheld) -> str:
    """Each is resumed and played to its result, by way of a hint and the game's menu."""
    pico.settle()
    for game in ("zysk", "gonitwa"):
        pico.press("a b a")
        while f"{game}.log" in _saves(pico):
            pico.press("a")
        pico.press("b b up")
    in_use, free = max(pico.reports[probe.HEAP_IN_USE]), min(pico.reports[probe.HEAP_FREE])
    return f"at most {in_use / 1024:.0f} KB in use, at least {free / 1024:.0f} KB free"


def _saves(pico: Handheld) -> Files:
    saves = pico.saves()
    assert "crash.txt" not in saves, saves["crash.txt"].decode()
    return saves


def _is_choosing_a_way(table: Position) -> bool:
    return table.phase == MOVING and len(destinations(table)) > 1


_CURSOR_SAVES: dict[str, Callable[[], Files]] = {
    "the menu": dict,
    "Gonitwa": lambda: staged(usual("gonitwa", SEED), 1, 0.1),
    _THINKING: lambda: staged(usual("gonitwa", SEED), 5, 0.1),
    "Zysk, on the chart": lambda: staged(usual("zysk", SEED), 1, 0.3, _is_choosing_a_way),
    "Zysk, in a port": lambda: staged(usual("zysk", SEED), 1, 0.3, lambda table: table.phase == VISITING),
}

_PARTS: dict[str, list[Callable[[Path], Rows]]] = {
    "start": [partial(start, board=board) for board in BOARDS],
    "cursor": [partial(cursor, where=where) for where in _CURSOR_SAVES],
    "resume": [partial(resume, game=game, longer=times) for game in ("gonitwa", "zysk") for times in (1, 10)],
    "heap": [partial(heap, board=board) for board in BOARDS],
    "switches": [partial(switches, board=DEFAULT_BOARD)],
    "circuitpython": [partial(circuitpython, board=DEFAULT_BOARD), partial(circuitpython_level, level=3)],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(_PARTS)} (default: all)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    if unknown := set(args.parts) - set(_PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    if not os.environ.get("MICROPYTHON_UF2"):
        print("The chip's figures need MICROPYTHON_UF2, the path of an official MicroPython image.")
        return
    parts = args.parts or [
        part for part in _PARTS if part != "circuitpython" or os.environ.get("CIRCUITPYTHON_UF2")
    ]
    with ProcessPoolExecutor(args.jobs) as pool:
        jobs = [
            pool.submit(job, Path(os.environ["MICROPYTHON_UF2"])) for part in parts for job in _PARTS[part]
        ]
        print("| what | measured |\n| --- | --- |")
        for job in tqdm(jobs, unit="run", leave=False):
            for what, measured in job.result():
                tqdm.write(f"| {what} | {measured} |")


if __name__ == "__main__":
    main()
