"""Files that the first release stored must open in every later one. Damaged, they must do no harm."""

import functools
import struct
from binascii import crc32

import pytest

from firmware.app import App
from firmware.storage.envelope import unwrap, wrap
from firmware.storage.saves import BLOCK_HEAD
from firmware.storage.settings import Settings
from firmware.storage.settings_file import read_settings
from host_sim.formats.board_file import DEFAULT_BOARD, load_board
from host_sim.formats.stored_games import read_game
from host_sim.formats.stores import MemoryStore
from host_sim.records import GAMES, export_games
from host_sim.sim.desktop.platform import Desktop
from host_sim.sim.desktop.pressing import press
from tests.fuzzing import mutants, rounds
from tests.samples import SAMPLES

STORED = {path.name: path.read_bytes() for path in (SAMPLES / "stored" / "saves").iterdir()}


@functools.cache
def desktop():
    return Desktop(load_board(DEFAULT_BOARD), None, seed=1)


def continued(files, presses):
    """The files after switching on, choosing the first "Continue" and pressing on."""
    desktop().store = MemoryStore(files)
    press(App(desktop()), f"a {presses}")
    return desktop().store


def files_of(game):
    return {name: data for name, data in STORED.items() if name.startswith(game)}


def test_the_frozen_games_hold_the_same_play(tmp_path):
    written = export_games(MemoryStore(STORED), tmp_path)
    expected = {path.name: path.read_bytes() for path in (SAMPLES / "stored" / "exported").iterdir()}
    assert {path.name: path.read_bytes() for path in written} == expected
    assert len(expected) == 3
    assert read_game(MemoryStore(STORED), "zysk")[0].colours == [2, 0]


def test_the_frozen_settings():
    found = Settings(MemoryStore(STORED), ["threats"])
    read_settings(found)
    assert (found.language, found.sound, found.brightness, found.speed, found.switches) == (
        "en",
        0,
        2,
        2,
        {"threats": 1},
    )
    assert (found.choices, found.tallies) == ({"zysk.rounds": 2}, {"gonitwa.1.won": 3, "die.6": 41})


@pytest.mark.parametrize("game", GAMES)
def test_a_frozen_game_is_continued_though_its_map_is_not_installed(game):
    before = read_game(MemoryStore(STORED), game)[1]
    after = read_game(continued(files_of(game), "a a a a a a"), game)[1]
    assert after.startswith(before) and len(after) > len(before)


@pytest.mark.parametrize("part", ["terms", "board", "actions"])
@pytest.mark.parametrize("game", GAMES)
@rounds(12, 600)
def test_a_fuzzed_game_is_continued_or_set_aside_whole(game, part, count):
    """The checksums are made right again, so that the damage gets past them."""
    actions = read_game(MemoryStore(STORED), game)[1]
    line, map_data = unwrap(STORED[game + ".log"])[0].split(b"\n")
    parts = {"terms": line, "board": map_data, "actions": bytes(actions)}
    set_aside = 0
    for mutant in mutants(parts[part], count):
        log = log_of(**parts | {part: mutant})
        store = continued({game + ".log": log}, "a")
        aside = store.read(f"aside-1-{game}.log")
        set_aside += aside is not None
        assert aside == log or any(data.startswith(log) for data in store.files.values())
    assert set_aside


def log_of(terms, board, actions):
    header = terms + b"\n" + board
    return wrap(header) + wrap(struct.pack(BLOCK_HEAD, crc32(header), 0, 0, 0, 0) + actions)
