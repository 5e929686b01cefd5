"""The players' screens on an emulated RP2040, against the simulator."""

import pytest

from firmware.storage.players import known_players
from host_sim.formats.board_file import DEFAULT_BOARD
from host_sim.formats.stores import MemoryStore
from tests.firmware.on_chip import Twins, image_in
from tools.staged_games import switch_on, switch_on_circuitpython

pytestmark = pytest.mark.pico


@pytest.mark.parametrize(
    ("start", "image"), [(switch_on, "MICROPYTHON_W_UF2"), (switch_on_circuitpython, "CIRCUITPYTHON_UF2")]
)
def test_polish_names_are_entered_seated_and_stored(start, image):
    twins = Twins(start(image_in(image), DEFAULT_BOARD, {}), {})
    twins.follow("@game.zysk @new @add-player =Żaba a @add-player =Łoś a @ready.family-rules")
    twins.follow("b @leave @family-table a b b b @players a @remove right a")
    players = known_players(MemoryStore(twins.handheld.saves())).all
    assert [(each.name, each.feminine, each.removed) for each in players] == [("Żaba", 1, 1), ("Łoś", 0, 0)]
