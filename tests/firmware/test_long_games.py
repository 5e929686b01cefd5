"""A handheld keeps a long match's earlier actions on a shelf in its store. Nothing else shows that."""

import errno
import re
from pathlib import Path

import pytest

from firmware.storage.saves import SHELF
from host_sim.backups.holdings import is_kept
from host_sim.formats.stored_games import read_game
from tests.firmware.console import Console
from tools.staged_games import SEED, is_choosing_a_way, staged, usual

ROUTES = {
    "zysk": "b @dice b a a a a b @surrender right a left up up left b",
    "gonitwa": "b @undo " * 40
    + " b @hint a" * 3
    + " b @log up up up b b @surrender right a left @replay up up up up up up a b @best-move b @restart"
    + " b @leave-study b left @review a",
}


def late_in(monkeypatch, game, held):
    console = Console(monkeypatch)
    when = is_choosing_a_way if game == "zysk" else lambda state: True
    console.files.update(staged(usual(game, SEED), 1, 0.85, when))
    console.desktop.held_actions = held
    console.restart()
    return console


@pytest.mark.parametrize("game", ROUTES)
def test_every_picture_and_every_save_is_as_if_all_actions_were_held(monkeypatch, game):
    shelving, holding = late_in(monkeypatch, game, 0), late_in(monkeypatch, game, 10_000)
    shelving.press(f"@resume.{game}")
    holding.press(f"@resume.{game}")
    assert (
        len(shelving.presenter.match.tape) - len(shelving.files[SHELF]) < 127 and SHELF not in holding.files
    )
    for word in ROUTES[game].split():
        shelving.press(word)
        holding.press(word)
        assert shelving.text() == holding.text() and shelving.pixels() == holding.pixels(), word
    del shelving.files[SHELF]
    assert shelving.files == holding.files and f"{game}.results" in holding.files


def test_a_match_puts_its_actions_away_as_it_grows(monkeypatch):
    console = Console(monkeypatch)
    console.desktop.held_actions = 0
    console.press("@game.zysk @new @ready.family-rules")
    while not console.presenter or console.presenter.match.count < 270:
        console.press("a")
    assert console.files[SHELF] == read_game(console.desktop.store, "zysk")[1][:254]


def test_the_shelf_goes_with_its_match_and_is_in_no_backup(monkeypatch):
    console = late_in(monkeypatch, "zysk", 0)
    console.press("@resume.zysk")
    assert SHELF in console.files and not is_kept(SHELF)
    console.press("b @leave")
    assert SHELF not in console.files


def test_what_a_power_cut_leaves_on_the_shelf_is_not_taken_for_the_next_match(monkeypatch):
    console = late_in(monkeypatch, "zysk", 0)
    actions = read_game(console.desktop.store, "zysk")[1]
    console.files[SHELF] = b"\xff" * 1000
    console.press("@resume.zysk b @surrender right a")
    assert console.finished("past-1-zysk-lost")[1].startswith(actions)


def test_a_game_goes_on_whole_if_the_shelf_cannot_be_written(monkeypatch):
    console = late_in(monkeypatch, "zysk", 0)
    store, actions = console.desktop.store, read_game(console.desktop.store, "zysk")[1]

    def write(name, *parts, write=store.write):
        if name == SHELF:
            raise OSError(errno.ENOSPC)
        write(name, *parts)

    monkeypatch.setattr(store, "write", write)
    console.press("@resume.zysk b @surrender right a")
    assert console.finished("past-1-zysk-lost")[1].startswith(actions)


def test_no_screen_asks_for_a_copy_of_all_the_actions():
    sources = (Path(__file__).parents[2] / "firmware").rglob("*.py")
    asks = re.compile(r"\b(match|played|twin)\.actions\b")
    assert [path.name for path in sources if asks.search(path.read_text(encoding="utf-8"))] == []
