"""Fills a store as a family would, and tells what it holds, through the handheld's own code alone."""

import json
import random

from engine.game import NOBODY, PERSON, Terms
from engine.match import Match
from firmware.storage.archiving import archive
from firmware.storage.envelope import unwrap
from firmware.storage.history_reader import surviving_results
from firmware.storage.in_progress import in_progress, new_save
from firmware.storage.players import Player, Players
from firmware.storage.saves import Save
from firmware.storage.settings import Settings
from firmware.storage.settings_file import write_settings
from host_sim.backups import make_backup, read_backup, restoring
from host_sim.formats import own_maps
from host_sim.formats.stored_games import read_finished, read_sound_part
from host_sim.formats.stores import MemoryStore
from host_sim.maps import load_map
from host_sim.records import GAMES
from tests.samples import SAMPLES

KINDS = ("gonitwa", "zysk")


def released(name="stored-2"):
    """A store as a release left it."""
    return MemoryStore({path.name: path.read_bytes() for path in (SAMPLES / name / "saves").iterdir()})


def begin(store, seed, game="gonitwa", player=0, reference=None):
    """Returns the name of the new save."""
    terms = Terms(game, load_map(reference or game).data, [PERSON, 2], {}, seed, players=[player, 0])
    save = new_save(store, game)
    save.write(Match(GAMES[game].start, terms))
    return save.name


def opened(store, name):
    save = Save(store, name)
    terms, actions = read_sound_part(save)
    match = Match(GAMES[terms.game].start, terms)
    for action in actions:
        match.play(action)
    match.unsaved = match.count
    return save, match


def play(store, name, steps, way=0, to_the_end=False):
    """Each `way` leads to other moves."""
    (save, match), rng = opened(store, name), random.Random(way)
    while match.state.actor != NOBODY and (steps > 0 or to_the_end):
        ends = match.state.early_ends() if steps <= 0 else []
        match.play(rng.choice(ends or match.state.legal()))
        steps -= 1
    save.write(match)
    if match.state.actor == NOBODY:
        archive(save, match, GAMES[match.terms.game].firmware.counted_actions)


def going(store):
    """The seed and the actions of each game in progress."""
    games = (read_sound_part(Save(store, name)) for game in KINDS for name in in_progress(store, game))
    return sorted((terms.seed, bytes(actions)) for terms, actions in games)


def ended(store):
    """The key of each finished game, the oldest first, with its actions, or None if those are gone."""
    results = [(game, result) for game in KINDS for result in surviving_results(store, game)]
    games = [(result.key, read_finished(store, game, result)) for game, result in results]
    return [(key, game and bytes(game[1])) for key, game in games]


def people(store):
    players = Players(store)
    players.read()
    return players


def backup_of(store):
    return read_backup(make_backup(store.files)[0], "backup")


def restore(store, backup, is_cramped=False):
    """Checks that a second restore finds nothing to do."""
    merge = restoring(backup, store.files, is_cramped)
    merge.draft.apply_to(store)
    again = restoring(backup, store.files, is_cramped)
    assert (again.draft.changes(), again.gains()) == ({}, None)
    return merge


def copy_of(store):
    restore(copy := MemoryStore(), backup_of(store))
    return copy


def with_players(store, *rows):
    players = people(store)
    players.all = [Player(*row) for row in rows]
    players.write()
    return store


def with_settings(store, **values):
    settings = Settings(store)
    vars(settings).update(values)
    write_settings(settings)
    return store


def settings_of(store):
    return json.loads(unwrap(store.files["settings.dat"])[0])


def with_map(store, reference, name):
    board = load_map(reference)
    data = json.dumps(json.loads(board.data) | {"name": name}).encode()
    store.files = own_maps.add(store.files, board.game, data)[0]
    return store


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at:][1:]


def summary(store):
    rest = {name: data for name, data in store.files.items() if name.endswith(".dat") and "aside" not in name}
    return going(store), sorted(ended(store)), rest
