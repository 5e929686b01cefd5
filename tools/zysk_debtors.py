"""Whether getting into debt on purpose pays under `credit`. It is a part of tools/bench_zysk.py.

A debtor is level 3 with a habit. In the rounds of its habit it reckons that debt is free, so it keeps no
reserve against tolls and buys on credit whatever it wants. Most habits also spend its cash on something
first. Debtors take every other seat, against plain level 3, so a habit that changes nothing wins half of the
games. The last habit is the opposite one, which shows whether level 3 gains by the debts that it has itself.
"""

import statistics
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tqdm import tqdm

from engine import zysk
from engine.game import Terms
from engine.match import Match
from engine.rng import Rng
from engine.zysk.actions import BUY, OFFICE, PLANE
from engine.zysk.constants import INTEREST
from engine.zysk.phases import VISITING
from engine.zysk.rules import Position
from engine.zysk.trader import LEVELS, Computer
from host_sim.games.selfplay import play_out
from tools.tune_zysk import apply
from tools.zysk_course import FAMILY, mean_in_dollars, share_with_interval, turns_in_debt

if TYPE_CHECKING:
    from engine.game import Thought


class Habit(NamedTuple):
    deals: tuple[int, ...] = ()  # made whenever they are legal, once it has sold
    rounds: range = range(FAMILY["rounds"] + 1)
    interest: int = 0  # what it reckons that a turn in debt costs


_TILES = tuple(range(BUY, PLANE))
HABITS = {
    "spends all on offices": Habit((OFFICE,)),
    "ignores the interest": Habit(),
    "buys every tile": Habit(_TILES),
    "spends all on a plane": Habit((PLANE,)),
    "spends all on anything, from round 16": Habit((OFFICE, PLANE, *_TILES), range(16, 21)),
    "reckons the interest twice": Habit(interest=2 * INTEREST),
}


class Debtors(Computer):
    """Thinks with a habit for some seats, and as usual for the others."""

    def __init__(self, state: Position, habit: Habit, seats: range) -> None:
        super().__init__(state)
        self._habit, self._seats = habit, seats

    def think(self, view: Position, level: float, rng: Rng, pace: int = 0) -> "Thought":
        if view.actor not in self._seats or view.round not in self._habit.rounds:
            return (yield from super().think(view, level, rng))
        apply({"INTEREST": self._habit.interest})
        try:
            plan = yield from super().think(view, level, rng)
        finally:
            apply({"INTEREST": INTEREST})
        if view.phase != VISITING:
            return plan
        habitual = [deal for deal in self._habit.deals if plan[0] >= BUY and not view.refusal(deal)]
        return (habitual or plan)[:1]


class Outcome(NamedTuple):
    wins: float  # the debtors' share of the first place
    lead: float  # their mean worth above the others'
    turns_in_debt: float  # a debtor's mean
    others_in_debt: float


def outcome(map_data: bytes, players: int, habit: Habit, seed: int) -> Outcome:
    debtors, others = range(seed % 2, players, 2), range(1 - seed % 2, players, 2)
    match = Match(zysk.start, Terms("zysk", map_data, [LEVELS] * players, FAMILY))
    play_out(match, Debtors(match.state, habit, debtors), seed)
    table, turns = match.state, turns_in_debt(match)
    return Outcome(
        statistics.fmean(seat in debtors for seat in table.winners),
        statistics.fmean(map(table.worth, debtors)) - statistics.fmean(map(table.worth, others)),
        statistics.fmean(turns[seat] for seat in debtors),
        statistics.fmean(turns[seat] for seat in others),
    )


def debts(pool: Executor, map_data: bytes, games: int) -> Iterator[str]:
    yield "| the debtor | players | games | its turns in debt | level 3's | debtors' wins | lead in worth |"
    yield "| --- | --- | --- | --- | --- | --- | --- |"
    for players, names in ((4, list(HABITS)), (2, list(HABITS)[:2])):
        for name in names:
            habit = HABITS[name]
            results = pool.map(partial(outcome, map_data, players, habit), range(games), chunksize=10)
            wins, leads, own, others = zip(*tqdm(results, name, games, leave=False, unit="game"), strict=True)
            yield (
                f"| {name} | {players} | {games:,} | {statistics.mean(own):.1f} "
                f"| {statistics.mean(others):.1f} | {share_with_interval(round(sum(wins)), games)} "
                f"| {mean_in_dollars(leads)} |"
            )
