"""How long the player waits for the lists of a family's games."""

import statistics

from engine.game import PERSON, Terms
from engine.match import Match
from firmware.app import find_game
from firmware.storage.archiving import archive
from firmware.storage.in_progress import new_save
from firmware.storage.players import Player, Players
from host_sim.formats.stores import MemoryStore
from tools.chip_lab.machines import Machine, Rows, checked_saves
from tools.chip_lab.walker import Walker
from tools.staged_games import SEED, usual
from tools.tour import follow

_NAMES = ("Mama", "Tata", "Ola", "Staś")
_FINISHED, _IN_PROGRESS = 100, 10


def family_lists(machine: Machine) -> Rows:
    """The games are Zysk's, and no two in a row have the same players."""
    files = _family_store().files
    walker, rows = Walker(machine.switch_on(files), files), []
    for what, route in (
        ("entering the game", "@game.zysk"),
        ("listing the games in progress", "@resume"),
        ("opening Past games", "b @results"),
        ("opening a past game's page", "a"),
        ("removing it", "@remove-past right a"),
    ):
        *way, _ = follow(walker.app, route)
        walker.handheld.press(" ".join(way))
        rows.append((what, f"{walker.handheld.time('a'):.0f} ms"))
    steps = [walker.handheld.time("down") for _ in range(15)]
    rows.append(("a row down", f"{statistics.median(steps):.0f} ms, at worst {max(steps):.0f}"))
    checked_saves(walker.handheld)
    name = f"{machine}: with a family's {_FINISHED} finished games and {_IN_PROGRESS} in progress"
    return [(f"{name}: {what}", figure) for what, figure in rows]


def _family_store() -> MemoryStore:
    store = MemoryStore()
    players = Players(store)
    players.all = [Player([100 + place], name, place, 1 - place % 2) for place, name in enumerate(_NAMES)]
    players.write()
    for number in range(_FINISHED + _IN_PROGRESS):
        played = usual("zysk", SEED + number % 3)
        old, seats = played.terms, range(len(played.terms.seats))
        ids = [100 + (number + seat) % len(_NAMES) for seat in seats]
        terms = Terms("zysk", old.map_data, [PERSON] * len(ids), old.options, number, players=ids)
        match, save = Match(find_game("zysk").start, terms), new_save(store, "zysk")
        match.tape = played.tape
        match.seek(played.count if number < _FINISHED else played.count // 2)
        save.write(match)
        if number < _FINISHED:
            archive(save, match)
    return store
