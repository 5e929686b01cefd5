"""Tunes the weights of Zysk's traders by self-play, one weight at a time.

python -m tools.tune_zysk [WEIGHT ...] [--deals N] [--seats N] [--rounds N] [--map MAP] [--RULE ...]

Each weight of engine/zysk/ai/weights.py is tried lower and higher. A level 3 trader with the changed weight
plays against level 3 traders without it. A deal is one seed, played once from each seat, so a change that
alters no decision wins exactly its even share.

Among so many trials, some look good by luck. So a value counts as better only if it wins again on fresh
deals. It is then kept for the trials that follow, and printed at the end to be copied into weights.py.
"""

import argparse
import os
import statistics
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from scipy.stats import t as student  # type: ignore[import-untyped]
from tqdm import tqdm

from engine import zysk
from engine.game import Terms
from engine.match import Match
from engine.rng import Rng
from engine.zysk import trader
from engine.zysk.ai import ledger, market, prospects, weights
from engine.zysk.rules import Position
from host_sim.errors import BadInput
from host_sim.games.selfplay import play_out
from host_sim.maps import load_map_for

if TYPE_CHECKING:
    from engine.game import Thought

Weights = dict[str, int]

WEIGHTS: Weights = {name: value for name, value in vars(weights).items() if name.isupper()}
HOUSE_RULES = ("easy-landing", "small-tolls", "plane-counts", "credit")
READERS = (ledger, market, prospects, trader)  # the modules that import weights


def apply(chosen: Weights) -> None:
    """Make the traders of this process use these weights. On CPython, a constant is an ordinary global."""
    for module in READERS:
        vars(module).update({name: value for name, value in chosen.items() if name in vars(module)})


class Traders(trader.Computer):
    """Thinks for each seat with that seat's own weights."""

    def __init__(self, state: Position, by_seat: list[Weights]) -> None:
        super().__init__(state)
        self._by_seat = by_seat

    def think(self, view: Position, level: float, rng: Rng, pace: int = 0) -> "Thought":
        apply(self._by_seat[view.actor])
        try:
            return (yield from super().think(view, level, rng))
        finally:
            apply(WEIGHTS)


@dataclass(frozen=True)
class Effect:
    """What a changed weight did. `gain` is its share of the wins above an even share."""

    gain: float
    margin: float  # half the width of the gain's 95% interval
    changed: float  # the share of deals in which it altered a game

    @property
    def is_better(self) -> bool:
        return self.gain > self.margin


def play_deal(terms: Terms, usual: Weights, tried: Weights, seed: int) -> tuple[float, bool]:
    """The tried weights' share of the wins over one game from each seat, and whether those games differed."""
    seats, wins, games = range(len(terms.seats)), 0.0, set()
    for seat in seats:
        match = Match(zysk.start, terms)
        play_out(match, Traders(match.state, [tried if other == seat else usual for other in seats]), seed)
        winners = match.state.winners or seats
        wins += (seat in winners) / len(winners)
        games.add(bytes(match.actions))
    return wins / len(seats), len(games) > 1


def measure(pool: Executor, terms: Terms, usual: Weights, tried: Weights, seeds: range) -> Effect:
    shares, changed = zip(*pool.map(partial(play_deal, terms, usual, tried), seeds), strict=True)
    margin = student.ppf(0.975, len(seeds) - 1) * statistics.stdev(shares) / len(seeds) ** 0.5
    return Effect(statistics.mean(shares) - 1 / len(terms.seats), float(margin), statistics.mean(changed))


def alternatives(name: str, value: int) -> tuple[int, int]:
    """A lower and a higher value. Only the part of DISCOUNT above 36 discounts anything."""
    floor = 36 if name == "DISCOUNT" else 0
    step = max(1, (value - floor) // 2)
    return max(floor + 1, value - step), value + step


def tune(
    trial: Callable[[Weights, Weights, range], Effect], names: Sequence[str], deals: int
) -> Iterator[str]:
    """The lines of the report. `trial` measures the second weights against the first, over some seeds."""
    yield "| weight | now | tried | deals altered | gain in wins, with its 95% interval | on fresh deals |"
    yield "| --- | --- | --- | --- | --- | --- |"
    best = dict(WEIGHTS)
    for name in tqdm(names, leave=False, unit="weight"):
        for value in alternatives(name, best[name]):
            tried = best | {name: value}
            effect = trial(best, tried, range(deals))
            again = trial(best, tried, range(deals, 3 * deals)) if effect.is_better else None
            yield (
                f"| {name} | {best[name]} | {value} | {effect.changed:.0%} | {_as_text(effect)} "
                f"| {_as_text(again) if again else ''} |"
            )
            if again and again.is_better:
                best = tried
                break
    better = [
        f"{name} = const({best[name]})  # was {WEIGHTS[name]}" for name in best if best[name] != WEIGHTS[name]
    ]
    yield ""
    yield from better or ["No value that was tried proved better."]


def _as_text(effect: Effect) -> str:
    return f"{effect.gain:+.1%} +/- {effect.margin:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("weights", nargs="*", type=str.upper, metavar="WEIGHT", help="(default: all)")
    parser.add_argument("--deals", type=int, default=200, help="for each trial (default: %(default)s)")
    parser.add_argument("--seats", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--rounds", type=int, default=40, help="the most in a game (default: %(default)s)")
    parser.add_argument("--map", default="zysk")
    for rule in HOUSE_RULES:
        parser.add_argument(f"--{rule}", action="store_true", dest=rule, help="play with that house rule")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    for name in args.weights:
        if name not in WEIGHTS:
            parser.error(f"there is no weight {name}; the weights are {', '.join(WEIGHTS)}")
    if args.deals < 2 or args.rounds < 1:
        parser.error("a trial needs at least 2 deals, and a game at least 1 round")
    try:
        map_data = load_map_for("zysk", args.map).data
    except BadInput as fault:
        parser.error(str(fault))
    options = {"rounds": args.rounds} | {rule: 1 for rule in HOUSE_RULES if vars(args)[rule]}
    terms = Terms("zysk", map_data, [trader.LEVELS] * args.seats, options)
    with ProcessPoolExecutor(args.jobs) as pool:
        for line in tune(partial(measure, pool, terms), args.weights or list(WEIGHTS), args.deals):
            tqdm.write(line)


if __name__ == "__main__":
    main()
