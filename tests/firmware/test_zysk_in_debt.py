"""A whole game of Zysk in which everyone is deep in debt, from the first tile to Past games."""

import pytest

from engine.game import NOBODY
from tests.firmware.console import Console


@pytest.mark.parametrize(("board", "language"), [("sprig", "pl"), ("waveshare-1.3", "en")])
def test_four_debtors_play_to_the_last_round_and_their_result_is_kept(monkeypatch, board, language):
    monkeypatch.setattr("engine.zysk.player.STARTING_CASH", -120500)
    console = Console(monkeypatch, board, language)
    console.press("@game.zysk @new @own-game @name.2 @name.3 @credit @rounds a @start")
    for _ in range(1000):
        if console.state.actor == NOBODY:
            break
        console.press("a")
    table = console.state
    assert (table.ending, table.round, len(table.players)) == ("rounds", 15, 4)
    assert max(map(table.worth, range(4))) < 0
    assert "-" in console.text()
