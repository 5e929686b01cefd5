"""How games of four level 3 traders go, and what their planes earn. It is a part of tools/bench_zysk.py."""

import statistics
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from scipy.stats import t as student  # type: ignore[import-untyped]
from tqdm import tqdm

from engine import zysk
from engine.game import Terms
from engine.match import Match
from engine.zysk.rules import Position
from engine.zysk.trader import LEVELS
from host_sim.games.selfplay import play_out
from tools.tune_zysk import HOUSE_RULES, WEIGHTS, Traders

if TYPE_CHECKING:
    from engine.match import MatchOf

RULEBOOK = {"rounds": 100}
FAMILY = {"rounds": 20} | dict.fromkeys(HOUSE_RULES, 1)
SEATS = 4
EARLY_ROUND = 12
_NO_PLANE = WEIGHTS | {"PLANE_CASH": 1 << 29}


@dataclass(frozen=True)
class Course:
    rolls: int
    sales: int  # the rolls that ended in a sale
    rounds: int
    has_bankrupt: bool
    has_plane: bool
    plane_gain: float | None  # what one seat's plane added to its lead, if that seat bought one


def count_sales(match: "MatchOf[Position]") -> tuple[int, int]:
    """The rolls of a game, and how many of them ended in a sale."""
    table, rolls, selling = match.opening.copy(), 0, set()
    for action in match.actions:
        for event in table.apply(action):
            rolls += event[0] == "rolled"
            if event[0] == "sold":
                selling.add(rolls)
    return rolls, len(selling)


def course(map_data: bytes, rules: dict[str, int], seed: int) -> Course:
    """One seat is watched. If it buys a plane, the same seed is played again with that seat forbidden to."""

    def play(ship_only: int | None) -> "MatchOf[Position]":
        match = Match(zysk.start, Terms("zysk", map_data, [LEVELS] * SEATS, rules))
        by_seat = [_NO_PLANE if seat == ship_only else WEIGHTS for seat in range(SEATS)]
        play_out(match, Traders(match.state, by_seat), seed)
        return match

    match, watched, gain = play(None), seed % SEATS, None
    table = match.state
    if table.players[watched].has_plane:
        gain = _lead(table, watched) - _lead(play(watched).state, watched)
    has_plane = any(player.has_plane for player in table.players)
    return Course(*count_sales(match), table.round, table.ending == "bankrupt", has_plane, gain)


def _lead(table: Position, seat: int) -> float:
    """A seat's worth above the mean of the others'."""
    return table.worth(seat) - statistics.fmean(table.worth(other) for other in range(SEATS) if other != seat)


def courses(pool: Executor, map_data: bytes, games: int) -> Iterator[str]:
    yield (
        f"| rules | games | rolls that end in a sale | games that end before round {EARLY_ROUND} "
        "| with a bankrupt | with a plane | what a plane adds to its owner's lead |"
    )
    yield "| --- | --- | --- | --- | --- | --- | --- |"
    for name, rules in (("rulebook", RULEBOOK), ("Family", FAMILY)):
        results = pool.map(partial(course, map_data, rules), range(games), chunksize=10)
        played = list(tqdm(results, name, games, leave=False, unit="game"))
        shares = [
            sum(game.sales for game in played) / sum(game.rolls for game in played),
            statistics.mean(game.rounds < EARLY_ROUND for game in played),
            statistics.mean(game.has_bankrupt for game in played),
            statistics.mean(game.has_plane for game in played),
        ]
        gains = [game.plane_gain for game in played if game.plane_gain is not None]
        cells = " | ".join(f"{share:.0%}" for share in shares)
        yield f"| {name} | {games:,} | {cells} | {_mean_gain(gains)} |"


def _mean_gain(gains: list[float]) -> str:
    """With its 95% interval."""
    if len(gains) < 2:
        return "too few planes"
    margin = student.ppf(0.975, len(gains) - 1) * statistics.stdev(gains) / len(gains) ** 0.5
    return f"${statistics.mean(gains):,.0f} +/- ${margin:,.0f}, over {len(gains)} planes"
