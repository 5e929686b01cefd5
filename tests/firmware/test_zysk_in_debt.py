"""A whole game of Zysk in which everyone is deep in debt, from the first tile to the stored result."""

import pytest

from engine.game import NOBODY
from engine.zysk.actions import BUY, PLANE
from firmware.storage.results import count_results, read_result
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
    match, worths = console.presenter.match, [table.worth(seat) for seat in range(4)]
    assert max(worths) < 0
    replayed, buyers = match.opening.copy(), set()
    for action in match.actions:
        if BUY <= action < PLANE:
            buyers.add(replayed.turn)
        replayed.apply(action)
    assert buyers == {0, 1, 2, 3}  # A alone keeps a debtor trading.
    for _ in range(9):
        if not count_results(console.desktop.store, "zysk"):
            console.press("a")
    assert read_result(console.desktop.store, "zysk", 0).scores == worths
