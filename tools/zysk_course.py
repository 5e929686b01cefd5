"""How games of four level 3 traders go, and what their planes earn. It is a part of tools/bench_zysk.py."""

import statistics
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from scipy.stats import binomtest  # type: ignore[import-untyped]
from scipy.stats import t as student
from tqdm import tqdm

from engine import zysk
from engine.game import Terms
from engine.match import Match
from engine.zysk.constants import TILE_COST
from engine.zysk.rules import Position
from engine.zysk.trader import LEVELS
from host_sim.games.selfplay import play_out
from tools.tune_zysk import HOUSE_RULES, WEIGHTS, Traders

if TYPE_CHECKING:
    from engine.match import MatchOf

RULEBOOK = {"rounds": 100}
FAMILY = {"rounds": 20} | dict.fromkeys(HOUSE_RULES, 1)
NO_CREDIT = {rule: value for rule, value in FAMILY.items() if rule != "credit"}
SEATS = 4
LONG_WAIT = 5  # rounds
EARLY_ROUND = 12
_NO_PLANE = WEIGHTS | {"PLANE_CASH": 1 << 29}


@dataclass(frozen=True)
class Course:
    rolls: int
    sales: int  # the rolls that ended in a sale
    rounds: int
    has_bankrupt: bool
    has_plane: bool
    least_worth: int
    turns_in_debt: list[int]  # these three are by seat
    rounds_without_means: list[int]
    rounds_without_deal: list[int]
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


def turns_in_debt(match: "MatchOf[Position]") -> list[int]:
    """For each seat, how often it paid interest."""
    table = match.opening.copy()
    events = (event for action in match.actions for event in table.apply(action))
    paid = Counter(event[1] for event in events if event[0] == "paid" and event[4] == "interest")
    return [paid[seat] for seat in range(len(table.players))]


def longest_waits(match: "MatchOf[Position]") -> tuple[list[int], list[int]]:
    """For each seat, the most rounds in a row without the means to trade, and the most without a deal.

    A seat has the means if, at some moment of its turn, it holds a tile or could pay for one of any colour.
    """
    table, with_means, with_deal = match.opening.copy(), set(), set()
    for action in match.actions:
        turn, player = (table.turn, table.round), table.players[table.turn]
        if player.cargo or table.can_pay(player, max(TILE_COST)):
            with_means.add(turn)
        if any(event[0] in ("sold", "bought") for event in table.apply(action)):
            with_deal.add(turn)

    def waits(turns: set[tuple[int, int]]) -> list[int]:
        seats, rounds = range(len(table.players)), range(1, table.round + 1)
        runs = (groupby((seat, number) in turns for number in rounds) for seat in seats)
        return [max((len(list(run)) for has, run in own if not has), default=0) for own in runs]

    return waits(with_means), waits(with_deal)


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
    return Course(
        *count_sales(match),
        table.round,
        table.ending == "bankrupt",
        has_plane,
        min(map(table.worth, range(SEATS))),
        turns_in_debt(match),
        *longest_waits(match),
        gain,
    )


def _lead(table: Position, seat: int) -> float:
    """A seat's worth above the mean of the others'."""
    return table.worth(seat) - statistics.fmean(table.worth(other) for other in range(SEATS) if other != seat)


def courses(pool: Executor, map_data: bytes, games: int) -> Iterator[str]:
    """A column for each set of rules."""
    sets, columns = {"rulebook": RULEBOOK, "Family without credit": NO_CREDIT, "Family": FAMILY}, []
    for name, rules in sets.items():
        results = pool.map(partial(course, map_data, rules), range(games), chunksize=10)
        columns.append(_figures(list(tqdm(results, name, games, leave=False, unit="game"))))
    yield f"| {games:,} games | {' | '.join(sets)} |"
    yield "| --- " * (1 + len(sets)) + "|"
    for row in columns[0]:
        yield f"| {row} | {' | '.join(column[row] for column in columns)} |"


def _figures(played: list[Course]) -> dict[str, str]:
    def of_games(holds: Callable[[Course], bool]) -> str:
        return share_with_interval(sum(map(holds, played)), len(played))

    def of_players(counts: Iterator[list[int]], least: int) -> str:
        return f"{statistics.mean(count >= least for by_seat in counts for count in by_seat):.1%}"

    # The rolls of one game are not independent, so the interval is that of a ratio over whole games.
    rolls = statistics.mean(game.rolls for game in played)
    selling = statistics.mean(game.sales for game in played) / rolls
    margin = _margin([(game.sales - selling * game.rolls) / rolls for game in played])
    gains = [game.plane_gain for game in played if game.plane_gain is not None]
    return {
        "rolls that end in a sale": f"{selling:.1%} +/- {margin:.1%}",
        "games without a bankrupt": of_games(lambda game: not game.has_bankrupt),
        f"games that end before round {EARLY_ROUND}": of_games(lambda game: game.rounds < EARLY_ROUND),
        f"players without the means to trade for {LONG_WAIT} rounds": of_players(
            (game.rounds_without_means for game in played), LONG_WAIT
        ),
        f"players without a deal for {LONG_WAIT} rounds": of_players(
            (game.rounds_without_deal for game in played), LONG_WAIT
        ),
        "players who pay interest": of_players((game.turns_in_debt for game in played), 1),
        f"players who pay it {LONG_WAIT} times or more": of_players(
            (game.turns_in_debt for game in played), LONG_WAIT
        ),
        "the poorest player's worth, median": f"${statistics.median(g.least_worth for g in played):,.0f}",
        "games with a worth below zero": of_games(lambda game: game.least_worth < 0),
        "games with a plane": of_games(lambda game: game.has_plane),
        "what a plane adds to its owner's lead": (
            f"{mean_in_dollars(gains)}, over {len(gains)} planes" if len(gains) > 1 else "too few planes"
        ),
    }


def share_with_interval(count: int, total: int) -> str:
    """With Wilson's 95% interval."""
    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return f"{count / total:.1%} ({low:.1%} to {high:.1%})"


def mean_in_dollars(sums: Sequence[float]) -> str:
    """With its 95% interval."""
    mean = statistics.mean(sums)
    return f"{'-' * (mean < 0)}${abs(mean):,.0f} +/- ${_margin(sums):,.0f}"


def _margin(values: Sequence[float]) -> float:
    """Half the width of the 95% interval of their mean."""
    return float(student.ppf(0.975, len(values) - 1) * statistics.stdev(values) / len(values) ** 0.5)
