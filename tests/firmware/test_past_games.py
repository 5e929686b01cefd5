"""A past game says who won it, shows its result again, and can be removed."""

import errno

import pytest

from engine.game import PERSON, Terms
from engine.match import Match
from firmware.app import find_game
from firmware.storage.archiving import archive
from firmware.storage.finished_games import MAPS
from firmware.storage.results import read_results
from firmware.storage.settings import LANGUAGES
from firmware.ui import keys
from firmware.ui.context import FOREVER
from host_sim.formats.stores import MemoryStore
from host_sim.records import export_games
from tests.finished_games import file, resigned
from tests.firmware.console import SIZES, Console
from tests.firmware.test_games_in_progress import FAMILY, add_family, keep, map_of
from tests.firmware.test_history import console_on, history, played, stored_by
from tests.random_play import random_actions
from tools.flash_model import Flash
from tools.tour import chosen_row


def evening(store, ids=tuple(FAMILY), names=None, seed=1):
    """File a game of Zysk between four people, and return its last state."""
    terms = Terms("zysk", map_of("zysk"), [PERSON] * 4, {"rounds": 6}, seed, players=list(ids), names=names)
    match = Match(find_game("zysk").start, terms)
    for action in random_actions(match.state, seed):
        match.play(action)
    archive(keep(store, match), match)
    return match.state


def test_a_row_says_who_played_who_won_and_by_how_much(monkeypatch):
    console = Console(monkeypatch)
    add_family(console.desktop.store)
    table = evening(console.desktop.store)
    console.press("@game.zysk @results")
    order = sorted(range(4), key=lambda seat: -table.score(seat))
    names, lead = (
        [list(FAMILY.values())[seat] for seat in order],
        table.score(order[0]) - table.score(order[1]),
    )
    assert chosen_row(console.app) == f"1. {names[0]} won" and f"+{lead / 1000:g}k" in console.text()
    assert f"Ahead by ${lead:,} 1. {names[0]}, 2. {names[1]}, 3. {names[2]}, 4. {names[3]}" in console.text()


def test_a_bankrupt_is_listed_last_as_in_the_result(monkeypatch):
    console = Console(monkeypatch)
    terms = Terms("zysk", map_of("zysk"), [PERSON] * 3, {}, names=["Ola", "Ala", "Ela"])
    match = Match(find_game("zysk").start, terms)
    for player, cash in zip(match.state.players, (30000, 50000, 20000), strict=True):
        player.cash = cash
    match.state.players[1].bankrupt, match.state.winners = True, [0]
    archive(keep(console.desktop.store, match), match)
    console.press("@game.zysk @results")
    assert "Ahead by $10,000 1. Ola, 2. Ela, 3. Ala" in console.text()


@pytest.mark.parametrize(
    ("player", "name", "loser", "said"),
    [
        (101, "", 1, "Wygrała Mama"),
        (102, "Tatuś", 1, "Wygrał Tata"),
        (0, "Zosia", 1, "Wygrała Zosia"),
        (7777, "Kuba", 1, "Wygrał Kuba"),
        (0, "", 1, "Wygrały białe"),
        (101, "", 0, "Wygrał Zając"),
    ],
)
def test_the_verb_fits_the_winner(monkeypatch, player, name, loser, said):
    console, match = Console(monkeypatch, language="pl"), resigned(1, loser=loser)
    add_family(console.desktop.store)
    match.terms.players[0], match.terms.names[0] = player, name
    file(console.desktop.store, match)
    console.press("@game.gonitwa @results")
    assert chosen_row(console.app) == "1. " + said


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", SIZES)
def test_the_longest_names_fit_the_list_and_the_page(monkeypatch, board, language):
    console = Console(monkeypatch, board, language)
    for seed in range(9):
        evening(console.desktop.store, (0,) * 4, ["{0}" + "W" * 61] * 4, seed)
    console.press("@game.zysk @results" + " down" * 8)
    assert console.text().count("{0}WWWWWW.") > 8
    console.press("a down @remove-past")
    assert console.app.words("yes") in console.text()


def test_a_thousand_games_are_listed_by_reading_only_those_in_view(monkeypatch):
    console, reads = console_on(monkeypatch, history(1)), []
    console.files["gonitwa.results"] *= 1000
    console.press("@game.gonitwa")
    read = console.desktop.store.read
    monkeypatch.setattr(console.desktop.store, "read", lambda *what: reads.append(what) or read(*what))
    console.press("@results")
    assert chosen_row(console.app) == "1000. Hare won" and len(reads) < 12


@pytest.mark.parametrize("game", ["gonitwa", "zysk"])
def test_a_result_is_seen_again_as_it_was_and_leads_to_the_replay(monkeypatch, game):
    console = Console(monkeypatch)
    console.press(f"@game.{game} @new @start a a")
    while not console.state.early_ends():
        console.press("a")
    console.press("b @surrender right a")
    result = console.text().partition(" A rematch")[0]
    console.press("b @results a @result")
    assert console.text().startswith(result + " A next")
    console.press("down @replay" if game == "gonitwa" else "down")
    assert "step" in console.text()
    console.press("b a b")
    assert "Past games" in console.text() and len(played(console.desktop.store)) == 1


@pytest.mark.parametrize("animates", [True, False])
@pytest.mark.parametrize("key", [keys.A, keys.CLICK])
@pytest.mark.parametrize("gap", [0, 200, 1300], ids="{} ms".format)
def test_no_hammering_skips_a_result(monkeypatch, animates, key, gap):
    console = Console(monkeypatch)
    console.desktop.animates, console.app.pointer = animates, (10, console.app.stage.height - 2)
    console.press("@game.gonitwa @new @start a a b @surrender right")
    wait, ended = console.tap("a"), console.presenter
    for _ in range(60):
        waited = 0
        while wait != FOREVER and waited + wait <= gap:
            waited, wait = waited + wait, console.app.step(keys.NONE)
        wait = console.app.step(key)
    assert console.presenter is ended and "Game over" in console.text() and "rematch" not in console.text()
    console.run_until("rematch")
    console.press("a")
    assert console.state.setting_up


@pytest.mark.parametrize(
    "place", [0, 1, 9, 19], ids=["the newest", "within a volume", "further on", "the oldest"]
)
def test_a_removed_game_leaves_the_list_the_counts_and_the_files(monkeypatch, tmp_path, place):
    console = console_on(monkeypatch, history(20))
    store = console.desktop.store
    games, counts = played(store), console.tallies("gonitwa")
    console.press("@game.gonitwa @results " + "down " * place + "a @remove-past a")
    assert history(20).items() <= console.files.items()
    console.press("a right a")
    gone = games.pop(19 - place)
    counts["gonitwa.2." + ("lost" if place % 2 else "won")] -= 1
    assert "Past games" in console.text() and (played(store), console.tallies("gonitwa")) == (games, counts)
    assert not any(gone in data for name, data in console.files.items() if not name.startswith(MAPS))
    assert sum(name.startswith(MAPS) for name in console.files) == (1 if place == 19 else 2)
    console.restart()
    console.press("@game.gonitwa")
    file(store, later := resigned(99))
    assert played(store) == games + [later.actions] and len(export_games(store, tmp_path)) == 20


def test_removing_every_game_leaves_no_file(monkeypatch):
    console = console_on(monkeypatch, history(3))
    console.press("@game.gonitwa @results " + "a @remove-past right a " * 3)
    assert "No finished games" in console.text() and not console.files


def test_a_game_whose_moves_are_gone_can_be_removed_and_its_volume_is_not_begun_again(monkeypatch):
    console = console_on(monkeypatch, history(3))
    del console.files["gonitwa-1.games"]
    console.press("@game.gonitwa @results a @remove-past right a")
    file(console.desktop.store, resigned(99))
    assert [result.volume for result in read_results(console.desktop.store, "gonitwa")] == [1, 1, 2]


@pytest.mark.parametrize(("count", "place"), [(1, 0), (4, 0), (4, 2), (4, 3)])
def test_a_cut_at_any_moment_removes_the_whole_game_or_none_of_it(monkeypatch, count, place):
    flash, console = Flash(blocks=24), Console(monkeypatch)
    console.desktop.store = store = flash.store()
    for name, data in history(count).items():
        store.write(name, data)

    def files(store):
        return {name: store.read(name) for name in store.names()}

    console.restart()
    console.press("@game.gonitwa @results " + "down " * place + "a @remove-past right")
    cuts = list(flash.power_cuts(lambda: console.press("a")))
    assert len(played(store)) == count - 1 and len(cuts) > 4
    for cut in cuts:
        console.desktop.store = cut.store()
        console.restart()
        console.press("@game.gonitwa")
        assert "New game" in console.text() and files(console.desktop.store) in (history(count), files(store))


def test_a_removal_without_room_is_told_and_removes_nothing(monkeypatch):
    def full(name, *parts):
        raise OSError(errno.ENOSPC)

    console = console_on(monkeypatch, history(3))
    monkeypatch.setattr(console.desktop.store, "append", full)
    console.press("@game.gonitwa @results a @remove-past right a")
    assert "could not be removed" in console.text() and console.files == history(3)


def test_a_game_that_an_earlier_version_counted_says_that_its_count_stays(monkeypatch):
    console = console_on(monkeypatch, stored_by("stored-2"))
    console.press("@game.gonitwa @results")
    counts = console.tallies("gonitwa")
    assert ", helped" in console.text()
    console.press("a >remove-past")
    assert "that count stays" in console.text()
    console.press("a right a")
    assert len(played(console.desktop.store)) == 1 and console.tallies("gonitwa") == counts


def test_a_game_whose_filing_was_cut_short_counts_once_though_another_was_filed_since():
    store, first = MemoryStore(), resigned(1)
    save = keep(store, first)
    unfiled = dict(store.files)
    archive(save, first)
    file(store, resigned(2))
    store.files.update(unfiled)
    archive(save, first)
    assert played(store) == [first.actions, resigned(2).actions]
