"""Stores that hold finished games."""

from engine import gonitwa
from engine.game import PERSON, Terms
from engine.gonitwa.rules import RESIGN
from engine.match import Match
from firmware.storage.archiving import archive
from firmware.storage.saves import Save
from host_sim.maps import load_map
from tests.random_play import random_actions


def resigned(seed, plies=20, loser=1, reference="gonitwa"):
    """A game of Gonitwa between a person and level 2, which one of them gives up."""
    match = Match(gonitwa.start, Terms("gonitwa", load_map(reference).data, [PERSON, 2], {}, seed))
    for action in random_actions(match.state, seed):
        match.play(action)
        if match.state.plies >= plies and match.state.early_ends():
            match.play(RESIGN + loser)
            break
    return match


def file(store, match):
    save = Save(store, match.terms.game)
    save.write(match)
    archive(save, match)
