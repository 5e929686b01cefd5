"""The strength of Zysk's traders, and with MICROPYTHON_UF2 set, their speed on an emulated RP2040.

python -m tools.bench_zysk [--only strength|family|course|debt|chip] [--map MAP] [--games N]
"""

import argparse
import json
import os
import statistics
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from scipy.stats import binomtest  # type: ignore[import-untyped]
from tqdm import tqdm

from engine import zysk
from engine.game import Terms
from engine.match import Match
from engine.zysk.constants import MOST_PORTS
from engine.zysk.phases import MOVING
from host_sim.games.selfplay import play_out
from host_sim.games.zysk.map_format import MOST_ROUTES, MOST_SEA_FIELDS
from host_sim.maps import load_map_for, parse_map
from tools.emulator import run_script
from tools.zysk_builder import BUILDER, ComputerOrBuilder
from tools.zysk_course import FAMILY, RULEBOOK, courses
from tools.zysk_debtors import debts

if TYPE_CHECKING:
    from engine.match import MatchOf
    from engine.zysk.rules import Position

DUELS = [(3, BUILDER), (2, BUILDER), (1, BUILDER), (3, 2), (2, 1)]
COMPANIES = [(3, BUILDER, BUILDER, BUILDER), (3, 2, 2, 2), (2, 1, 1, 1), (3, 3, 3), (3, 3, 3, 3)]
FAMILY_GAMES = [(3, 2), (3, BUILDER), (3, 2, 2, 2), (2, 1, 1, 1)]
CLOSE_RACE = (3, 2, 2, 2)  # it gets as many games as a duel, since the margin is small

# Times level 3 at each of MOMENTS in a replayed game, and now and then weighs the heap.
_ON_CHIP = """
import gc, time
from engine import zysk
from engine.game import Terms
from engine.rng import Rng
import engine.zysk.destinations

def in_use():
    gc.collect()
    return gc.mem_alloc()

table = zysk.start(Terms("zysk", MAP, [3] * 4, {}))
before = in_use()
from engine.zysk.trader import Computer
computer = Computer(table)
code = in_use() - before
for count, action in enumerate(ACTIONS):
    if count in MOMENTS:
        view = table.view(table.actor)
        if FLIES:
            view.players[view.turn].has_plane, view.pips = True, view.pips + 6
        before = in_use()
        thought, slices, heap = computer.think(view, 3, Rng(0)), [], 0
        while thought:
            start = time.ticks_us()
            try:
                next(thought)
            except StopIteration:
                thought = None
            slices.append(time.ticks_diff(time.ticks_us(), start))
            if len(slices) % 64 == 0:
                heap = max(heap, in_use() - before)
        print([sum(slices), slices[0], max(slices[1:] or [0]), code + heap])
    table.apply(action)
"""


def play(map_data: bytes, seats: list[int], seed: int, rounds: int, **rules: int) -> "MatchOf[Position]":
    match = Match(zysk.start, Terms("zysk", map_data, seats, {"rounds": rounds} | rules))
    play_out(match, ComputerOrBuilder(match.state), seed)
    return match


def outcome(
    map_data: bytes, players: tuple[int, ...], number: int, rules: dict[str, int] = RULEBOOK
) -> tuple[bool, int, bool]:
    """Whether the first player named won alone, the rounds played, and whether someone went bankrupt.

    Its seat goes round the table with the game's number, which is also the seed.
    """
    seat = number % len(players)
    table = play(map_data, list(players[-seat:] + players[:-seat]), number, **rules).state
    return table.winners == [seat], table.round, table.ending == "bankrupt"


def strength(
    pool: Executor, map_data: bytes, games: int, rows: Sequence[tuple[int, ...]], rules: dict[str, int]
) -> Iterator[str]:
    yield "| player | against | games | wins | 95% interval | median rounds | ended by bankruptcy |"
    yield "| --- | --- | --- | --- | --- | --- | --- |"
    for players in rows:
        count = games if len(players) == 2 or players == CLOSE_RACE else max(1, games * 3 // 10)
        names = ["builder" if player == BUILDER else f"level {player}" for player in players]
        against = names[1] if len(players) == 2 else f"{len(players) - 1} x {names[1]}"
        played = pool.map(partial(outcome, map_data, players, rules=rules), range(count), chunksize=10)
        results = tqdm(played, f"{names[0]} against {against}", count, leave=False, unit="game")
        wins, rounds, bankruptcies = zip(*results, strict=True)
        low, high = binomtest(sum(wins), count).proportion_ci(method="wilson")
        yield (
            f"| {names[0]} | {against} | {count:,} | {sum(wins) / count:.1%} | {low:.1%} to {high:.1%} "
            f"| {statistics.median(rounds):.0f} | {sum(bankruptcies) / count:.0%} |"
        )


def largest_map(route_length: int) -> bytes:
    """As many routes of this length as a map may have. They form a ring, and any others skip a port."""
    routes = min(MOST_ROUTES, MOST_SEA_FIELDS // route_length)
    ports = min(MOST_PORTS, routes)
    lines = ['game = "zysk"', 'name = "Largest"']
    for port in range(ports):
        lines += [f"[ports.p{port}]", f'name = "Port {port}"', f"at = [{20 * port}, {100 * (port % 2)}]"]
        lines += ['zone = "north"', "slots = { red = 2, yellow = 1, blue = 2 }", "offices = 4"]
    for port in range(ports):
        for step in (1, 2) if ports + port < routes else (1,):
            lines += ["[[routes]]", f'from = "p{port}"', f'to = "p{(port + step) % ports}"']
            lines.append(f'fields = "{"NS"[step - 1].ljust(route_length, "n")}"')
    return parse_map(lines, "largest.toml").data


def time_on_chip(uf2: Path, name: str, map_data: bytes, flies: bool, moves: int) -> str:
    """The last moves of a game of three rounds among four."""
    match = play(map_data, [3] * 4, 0, 3)
    table, moments = match.opening.copy(), []
    for count, action in enumerate(match.actions):
        if table.phase == MOVING and not table.trail:
            moments.append(count)
        table.apply(action)
    given = f"MAP, ACTIONS, MOMENTS, FLIES = {map_data, bytes(match.actions), moments[-moves:], flies!r}"
    rows = [json.loads(line) for line in run_script(uf2, given + _ON_CHIP).splitlines()]
    whole, listing, longest, heap = (max(column) for column in zip(*rows, strict=True))
    return (
        f"| {name} | {'plane' if flies else 'ship'} | {len(rows)} | {whole / 1000:.0f} ms "
        f"| {listing / 1000:.0f} ms | {longest / 1000:.1f} ms | {heap / 1024:.1f} KB |"
    )


def chip(pool: Executor, uf2: Path, name: str, map_data: bytes) -> Iterator[str]:
    yield "| map | craft | moves | slowest | listing the moves | longest other slice | code and tables |"
    yield "| --- | --- | --- | --- | --- | --- | --- |"
    maps = [
        (name, map_data, 6),
        ("20 routes of 12", largest_map(12), 2),
        ("8 routes of 30", largest_map(30), 2),
        ("20 routes of 1", largest_map(1), 2),
    ]
    jobs = [
        pool.submit(time_on_chip, uf2, title, data, flies, moves)
        for title, data, moves in maps
        for flies in (False, True)
    ]
    yield from (job.result() for job in tqdm(jobs, "on the chip", leave=False, unit="run"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("strength", "family", "course", "debt", "chip"))
    parser.add_argument("--map", default="zysk")
    parser.add_argument("--games", type=int, default=1000, help="of each duel (default: %(default)s)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    map_data, uf2 = load_map_for("zysk", args.map).data, os.environ.get("MICROPYTHON_UF2")
    with ProcessPoolExecutor(args.jobs) as pool:
        parts = {
            "strength": (
                "By the rulebook",
                strength(pool, map_data, args.games, DUELS + COMPANIES, RULEBOOK),
            ),
            "family": ("Under Family rules", strength(pool, map_data, args.games, FAMILY_GAMES, FAMILY)),
            "course": ("Games of four at level 3", courses(pool, map_data, max(2, args.games * 3 // 10))),
            "debt": ("Debt on purpose", debts(pool, map_data, max(2, args.games * 4 // 10))),
        }
        if uf2:
            parts["chip"] = "On the chip", chip(pool, Path(uf2), args.map, map_data)
        for part, (title, lines) in parts.items():
            if args.only in (None, part):
                tqdm.write(f"\n{title}\n")
                for line in lines:
                    tqdm.write(line)
        if args.only in (None, "chip") and not uf2:
            print("The chip's figures need MICROPYTHON_UF2, the path of an official MicroPython image.")


if __name__ == "__main__":
    main()
