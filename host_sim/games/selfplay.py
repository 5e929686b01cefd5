"""Plays a match between computer players, with no screen."""

from typing import Any

from engine.dice import Dice
from engine.game import CHANCE, NOBODY, finish
from engine.match import Match
from engine.rng import Rng
from engine.seeded_noise import seeded_noise


def play_out(match: Match, computer: Any, seed: int) -> None:
    """Play to the end, each seat at the level that the terms give it. The seed also rolls the dice."""
    state, dice, rng = match.state, Dice(seeded_noise(seed)), Rng(seed)
    while state.actor != NOBODY:
        if state.actor == CHANCE:
            outcomes = state.legal()
            match.play(outcomes[dice.below(len(outcomes))])
        else:
            for action in finish(
                computer.think(state.view(state.actor), match.terms.seats[state.actor], rng)
            ):
                match.play(action)
