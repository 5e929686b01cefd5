"""Tunes the weights of Gonitwa's evaluation by self-play, and prints them for engine/gonitwa/ai/weights.py.

python -m tools.tune_gonitwa [--pairs N]

The method is simultaneous perturbation (SPSA). Each weight is nudged up or down at random. A player with
those weights plays a pair of games against one with the opposite nudges. Then all weights move a little
towards the winner's.
"""

import argparse
import os
import random
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

from tqdm import tqdm

from engine.gonitwa.ai.weights import WEIGHTS
from host_sim.maps import load_map
from tools.gonitwa_lab import runner
from tools.gonitwa_lab.games import play_pair

BATCH = 8  # pairs between updates. It is fixed, so that the result is the same on any number of cores
RATE = 0.04  # the part of a nudge that a pair won outright moves a weight; it falls to 0 by the end
NUDGES = {term: max(2.5, abs(weight) * 0.4) for term, weight in WEIGHTS.items()}


def nudged(weights: dict[str, float], signs: dict[str, int], way: int) -> dict[str, int]:
    return {term: round(weight + way * signs[term] * NUDGES[term]) for term, weight in weights.items()}


def tune(pool: Executor, pairs: int, seed: int) -> dict[str, int]:
    lots = random.Random(seed)
    weights = {term: float(weight) for term, weight in WEIGHTS.items()}
    job = {"map": load_map("gonitwa").data.decode(), "options": {}, "players": ["level 4"] * 2, "lead": 3}
    for played in tqdm(range(0, pairs, BATCH), unit="batch"):
        draws = [{term: lots.choice((-1, 1)) for term in weights} for _ in range(BATCH)]
        jobs = [
            job | {"seed": lots.getrandbits(30), "weights": [nudged(weights, signs, way) for way in (1, -1)]}
            for signs in draws
        ]
        for signs, games in zip(draws, pool.map(partial(runner.run, play_pair), jobs), strict=True):
            margin = sum(score for score, _, _ in games) - 1
            for term, sign in signs.items():
                weights[term] += RATE * (1 - played / pairs) * margin * sign * NUDGES[term]
    return {term: round(weight) for term, weight in weights.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pairs", type=int, default=3000, help="of games (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    if not runner.MICROPYTHON:
        print(runner.SLOW)
    with ProcessPoolExecutor(args.jobs) as pool:
        for term, weight in tune(pool, args.pairs, args.seed).items():
            print(f'"{term}": {weight},  # was {WEIGHTS[term]}')


if __name__ == "__main__":
    main()
