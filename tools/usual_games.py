"""Whole games between computer players, for the benchmarks of saving and reading."""

import itertools

from engine.game import Terms
from engine.gonitwa import opponent
from engine.match import Match
from engine.zysk import trader
from host_sim.games.selfplay import play_out
from host_sim.maps import load_map
from host_sim.records import GAMES

USUAL_ROUNDS = 60


def usual_game(game: str, seed: int, rounds: int = USUAL_ROUNDS) -> Match:
    """Two players on the built-in map: Gonitwa with full armies, or Zysk that lasts all its rounds."""
    options = {"rounds": rounds} if game == "zysk" else {}
    terms = Terms(game, load_map(game).data, [2, 2], options, seed)
    for attempt in itertools.count():
        match = Match(GAMES[game].start, terms)
        computer = (trader if game == "zysk" else opponent).Computer(match.state)
        play_out(match, computer, 1000 * seed + attempt)
        if match.state.ending != "bankrupt":
            break
    return match
