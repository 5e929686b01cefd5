"""The lists of games on the emulated chips that have the least heap, against the simulator."""

import pytest

from firmware.storage.archiving import archive
from firmware.storage.in_progress import in_progress
from firmware.storage.results import count_results
from host_sim.formats.board_file import DEFAULT_BOARD
from host_sim.formats.stores import MemoryStore
from tests.firmware.on_chip import Twins, image_in
from tests.firmware.test_games_in_progress import FAMILY, add_family, begun, keep
from tools.staged_games import on_largest_map, switch_on, switch_on_circuitpython, usual

pytestmark = pytest.mark.pico


@pytest.mark.parametrize("firmware", ["MICROPYTHON_W_UF2", "CIRCUITPYTHON_UF2"])
def test_games_are_chosen_recalled_seen_again_and_removed(firmware):
    store, is_circuitpython = MemoryStore(), firmware == "CIRCUITPYTHON_UF2"
    add_family(store)
    for seed in (1, 2):
        finished = usual("zysk", seed) if is_circuitpython else on_largest_map("zysk")
        archive(keep(store, finished), finished)
    for seed in range(3):
        keep(store, begun("zysk", FAMILY, 200, seed, {"credit": 1, "rounds": 60}))
    start, board = (switch_on_circuitpython, DEFAULT_BOARD) if is_circuitpython else (switch_on, "picopad")
    twins = Twins(start(image_in(firmware), board, store.files), store.files)
    twins.follow("@resume.zysk @remove-save a right a down a")
    twins.follow("b @leave @results a @result down up")
    twins.follow("b b @remove-past right a")
    on_chip = MemoryStore(twins.handheld.saves())
    assert in_progress(on_chip, "zysk") == ["zysk", "zysk-2"] and count_results(on_chip, "zysk") == 1
