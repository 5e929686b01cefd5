"""The benchmark of the d-pad takes fixed walks, which a change to a screen or to a hint can leave stale."""

import pytest

from firmware.app import App
from host_sim.formats.board_file import DEFAULT_BOARD, load_board
from host_sim.formats.stores import MemoryStore
from host_sim.sim.desktop.platform import Desktop
from tools.chip_lab.cursor import WALKS
from tools.staged_games import SEED
from tools.tour import follow


@pytest.mark.parametrize("name", WALKS)
def test_at_each_stop_the_timed_presses_change_the_picture(name):
    make_saves, stops = WALKS[name]
    desktop = Desktop(load_board(DEFAULT_BOARD), None, seed=SEED)
    desktop.store = MemoryStore(make_saves())
    app = App(desktop)
    for screen, route, presses in stops:
        follow(app, route)
        pictures = set()
        for key in presses.split():
            follow(app, key)
            pictures.add(desktop.canvas.picture().tobytes())
        assert len(pictures) > 1, screen
