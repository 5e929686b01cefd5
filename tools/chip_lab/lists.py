"""How long the player waits for the lists of a family's games, and for a resumed game's last moves."""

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
from tools.emulator import probe
from tools.staged_games import SEED, staged, usual
from tools.tour import follow

_NAMES = ("Mama", "Tata", "Ola", "Staś")
_FINISHED, _IN_PROGRESS = 100, 10
_PATIENCE_MS = 20_000

_TELL_PAUSES = f"""
def pausing(loop, began, wait, wait_for_key=Loop.wait_for_key):
    if wait > 200:
        tell({probe.MICROS}, wait)
    return wait_for_key(loop, began, wait)
Loop.wait_for_key = pausing
""".encode()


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


def recall(machine: Machine, game: str) -> Rows:
    """From Continue to the first of the last moves, and from a press there to the player's choice."""
    played = usual(game, SEED, 60) if game == "zysk" else usual(game, SEED)
    pico = machine.switch_on(staged(played, 1, 0.98), _TELL_PAUSES)
    pressed_at = pico.now
    pico.tap("a")
    if not pico.chip.run(_PATIENCE_MS, lambda: pico.reports[probe.MICROS]):
        raise TimeoutError("no move was recalled")
    name = f"{machine}: {game.title()}, {played.count:,} actions"
    return [
        (f"{name}: resuming, to the last moves", f"{(pico.now - pressed_at) / 1000:.2f} s"),
        (f"{name}: skipping them", f"{pico.time('a') / 1000:.2f} s"),
    ]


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
        match.actions = played.actions
        match.seek(played.count if number < _FINISHED else played.count // 2)
        save.write(match)
        if number < _FINISHED:
            archive(save, match)
    return store
