"""How long the players' screens take to open, for a family of four with many finished games."""

from functools import cache

from engine import gonitwa
from engine.game import PERSON, Terms
from engine.gonitwa.rules import RESIGN
from engine.match import Match
from firmware.storage.archiving import archive
from firmware.storage.players import Player, Players
from firmware.storage.saves import Save
from host_sim.deploy.build.filesystem import Files
from host_sim.formats.stores import MemoryStore
from host_sim.maps import load_map
from tools.chip_lab.machines import Machine, Rows, checked_saves
from tools.chip_lab.walker import Walker
from tools.tour import follow

_NAMES = ("Mama", "Tata", "Małgorzata", "Łukasz")
_GAMES = 100
_STOPS = (
    ("the family table", "@game.gonitwa >family-table"),
    ("the list of ladders", "b >ladder"),
    ("a new game", "b >new"),
    ("the keys for a name", ">add-player"),
    ("a letter of a name", "right"),
)


@cache
def family_saves() -> Files:
    """Each game is given up as soon as the pawns stand."""
    store, map_data = MemoryStore(), load_map("gonitwa").data
    players = Players(store)
    players.all = [Player([100 + at], name, at, at % 2) for at, name in enumerate(_NAMES)]
    players.write()
    for seed in range(_GAMES):
        ids = [100 + seed % 4, 100 + (seed + 1) % 4]
        match = Match(
            gonitwa.start, Terms("gonitwa", map_data, [PERSON] * 2, {"pawns": 3}, seed, players=ids)
        )
        while not match.state.early_ends():
            match.play(match.state.legal()[0])
        match.play(RESIGN + seed % 3 % 2)
        save = Save(store, "gonitwa")
        save.write(match)
        archive(save, match)
    return store.files


def screens(machine: Machine) -> Rows:
    pico = machine.switch_on(family_saves())
    walker, rows = Walker(pico, family_saves()), []
    for name, route in _STOPS:
        walker.follow(route)
        rows.append((f"{machine}: {name}, with {_GAMES} finished games", f"{pico.time('a'):.0f} ms"))
        follow(walker.app, "a")
    checked_saves(pico)
    return rows
