"""Every finished game is kept and counted once, whatever happens to the power, the room or the files."""

import errno
from functools import cache

import pytest

from firmware.play.turns import MOST_ACTIONS
from firmware.screens.make_way import ROOM_TO_PLAY
from firmware.storage.finished_games import stored_games
from firmware.storage.results import RESULT_SIZE, read_results
from firmware.storage.saves import SHELF, Save
from firmware.ui import keys
from host_sim.errors import BadInput
from host_sim.formats.stored_games import read_finished, read_game
from host_sim.formats.stores import MemoryStore
from host_sim.records import export_games, read_record
from host_sim.records.past import past_games
from tests.finished_games import file, resigned
from tests.firmware.console import Console
from tests.firmware.test_gonitwa_teaching import about_to_win, fields, make
from tests.samples import SAMPLES, TRAP
from tools.flash_model import BLOCK, Flash

RESIGN_AND_REMATCH = "a a b @surrender right a a "


@cache
def history(count):
    store = MemoryStore()
    for seed in range(count):
        file(store, resigned(seed, plies=60, loser=seed % 2, reference=TRAP if seed == 0 else "gonitwa"))
    return store.files


def console_on(monkeypatch, files, **settings):
    console = Console(monkeypatch, **settings)
    console.files.update(files)
    return console


def played(store):
    return [bytes(read_finished(store, *kept)[1]) for kept in past_games(store).values()]


def test_games_of_one_kind_never_push_out_the_others(monkeypatch):
    console = Console(monkeypatch)
    console.press("@game.zysk @new @start a a a a")
    while not console.state.early_ends():
        console.press("a")
    console.press("b @surrender right a b b")
    console.files.update(history(10))
    console.press("@game.gonitwa @new @start " + RESIGN_AND_REMATCH)
    assert len(played(console.desktop.store)) == 12
    console.press("b @leave b @game.zysk @results a @replay")
    assert console.presenter.match.terms.game == "zysk" and "step" in console.text()


def test_the_same_game_played_twice_counts_twice():
    store = MemoryStore()
    for _ in range(2):
        file(store, resigned(1))
    assert list(past_games(store)) == ["past-1-gonitwa-won", "past-2-gonitwa-won"]


def test_a_long_list_reads_only_the_rows_in_view_and_is_crossed_in_leaps(monkeypatch):
    console, reads = console_on(monkeypatch, history(120)), []
    console.press("@game.gonitwa")
    read = console.desktop.store.read
    monkeypatch.setattr(console.desktop.store, "read", lambda *what: reads.append(what) or read(*what))
    console.press("@results")
    assert "120. White won" in console.text() and len(reads) < 30
    assert {what[0] for what in reads} == {"gonitwa.results", "players.dat"}
    console.press("right " * 11 + "down " * 9 + "a @replay")
    assert console.presenter.match.actions == resigned(0, 60, 0, TRAP).actions
    console.press("b b right left left")
    assert "21. A draw" in console.text()


def test_a_hundred_games_take_few_blocks_of_the_flash():
    flash = Flash()
    store = flash.store()
    before = store.room()
    for name, data in history(120).items():
        store.write(name, data)
    assert before - store.room() < 100 * 1024


@pytest.mark.parametrize("earlier", [0, 3, 9], ids=["the first", "into a volume", "as one fills"])
def test_a_cut_at_any_moment_of_filing_counts_the_game_once(monkeypatch, earlier):
    flash, match = Flash(blocks=24), resigned(77, plies=150)
    store, console = flash.store(), Console(monkeypatch)
    for name, data in history(earlier).items():
        store.write(name, data)
    before, _ = played(store), Save(store, "gonitwa").write(match)
    console.desktop.store = store
    cuts = list(flash.power_cuts(lambda: console.press("@game.gonitwa")))
    assert len(cuts) > 10
    for cut in cuts:
        console.desktop.store = cut.store()
        assert 0 not in map(cut.store().size, cut.store().names())
        console.restart()
        console.press("@game.gonitwa")
        assert "New game" in console.text() and "Continue" not in console.text()
        assert played(console.desktop.store) == before + [match.actions]
        assert sum(console.tallies("gonitwa").values()) == earlier + 1


@pytest.mark.parametrize(
    ("route", "seen"), [("@game.gonitwa @new @start", "Set-up: 0 of 15"), ("@resume.gonitwa", "You win")]
)
def test_a_win_outlives_a_reload_during_its_last_move(monkeypatch, route, seen):
    console = about_to_win(monkeypatch, 2)
    console.press("a a a a")
    console.app.step(keys.A)
    assert console.state.winners == [0] and not past_games(console.desktop.store)
    console.restart()
    console.press(route)
    assert seen in console.text() and console.tallies("gonitwa") == {"gonitwa.2.won": 1}


def test_a_result_that_cannot_be_stored_is_told_outlives_a_rematch_and_stored_later(monkeypatch):
    def full(name, *parts):
        raise OSError(errno.ENOSPC)

    console = Console(monkeypatch)
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(console.desktop.store, "append", full)
        console.press("@game.gonitwa @new @start a a b @surrender right a")
        assert "This result could not be stored" in console.text()
        console.press("a a")
        assert console.state.setting_up and len(stored_games(console.desktop.store)) == 2
        console.press("b @leave b")
    console.press("@game.gonitwa")
    assert console.tallies("gonitwa") == {"gonitwa.1.lost": 1}


def test_where_room_runs_short_the_oldest_games_go_only_if_the_player_agrees(monkeypatch):
    console = console_on(monkeypatch, history(40))
    store = console.desktop.store
    store.capacity += ROOM_TO_PLAY - 1 - store.room()
    tallies, maps = console.tallies("gonitwa"), [name for name in console.files if "-map-" in name]
    console.press("@game.gonitwa @new @start")
    first = sum(result.volume == 1 for result in read_results(store, "gonitwa"))
    assert f"Remove the {first} oldest games of Gonitwa na 102?" in console.text()
    console.press("a")
    assert history(40).items() <= console.files.items() and not stored_games(store)
    console.press("@new @start right a")
    assert console.state.setting_up and read_game(store, "gonitwa")
    kept = [read_finished(store, *each) is not None for each in past_games(store).values()]
    assert kept == [False] * first + [True] * (40 - first) and console.tallies("gonitwa") == tallies
    assert [name in console.files for name in maps] == [False, True]
    console.press("b @leave @results right right right " + "down " * 9 + "a")
    assert "Its moves were removed" in console.text()


def test_on_a_real_flash_the_question_comes_while_the_longest_game_still_fits(monkeypatch):
    console, filed = Console(monkeypatch), 0
    store = console.desktop.store = Flash(blocks=23).store()
    while store.room() >= ROOM_TO_PLAY:
        file(store, resigned(filed, plies=150))
        filed += 1
    longest = resigned(0)
    longest.tape.extend(bytes(MOST_ACTIONS - longest.count))
    save = Save(store, "zysk")
    for longest.count in range(0, MOST_ACTIONS, 500):
        save.write(longest)
    longest.tape.put_away(save, 0)
    store.write("volume", bytes(MOST_ACTIONS))
    for name in ("zysk.log", SHELF, "volume"):
        store.remove(name)
    console.restart()
    console.press("@game.gonitwa @new @start")
    assert "There is no room for a new game" in console.text()
    console.press("right a")
    assert store.room() > ROOM_TO_PLAY - 2 * BLOCK and len(past_games(store)) == filed > 10
    assert console.state.setting_up and stored_games(store) == ["gonitwa"]


DAMAGES = {
    "empty": lambda data: b"",
    "cut off": lambda data: data[: 7 * RESULT_SIZE + 20],
    "a changed byte": lambda data: data[:200] + bytes([data[200] ^ 1]) + data[201:],
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_damaged_results_are_told_of_kept_and_recovered(monkeypatch, tmp_path, damage):
    damaged = DAMAGES[damage](history(20)["gonitwa.results"])
    console = console_on(monkeypatch, history(20) | {"gonitwa.results": damaged})
    with pytest.raises(BadInput, match="gonitwa.results is damaged. Wrote 20 other games"):
        export_games(console.desktop.store, tmp_path)
    console.press("@game.gonitwa")
    assert "gonitwa.results is damaged" in console.text()
    assert console.files == history(20) | {"aside-1-gonitwa.results": damaged}


def test_results_that_lost_whole_envelopes_from_their_end_are_recovered(monkeypatch):
    shorter = history(20)["gonitwa.results"][: 7 * RESULT_SIZE]
    console = console_on(monkeypatch, history(20) | {"gonitwa.results": shorter})
    console.press("@game.gonitwa")
    assert console.files["gonitwa.results"] == history(20)["gonitwa.results"]


@pytest.mark.parametrize("damage", ["empty", "a changed byte"])
@pytest.mark.parametrize("part", ["gonitwa-1.games", "past-map-"])
def test_a_damaged_past_game_is_named_and_still_counts(monkeypatch, tmp_path, part, damage):
    name = next(name for name in history(3) if name.startswith(part))
    console = console_on(monkeypatch, history(3) | {name: DAMAGES[damage](history(3)[name])})
    console.press("@game.gonitwa @results down down a @result")
    assert f"The file {name} is damaged. It stays" in console.text()
    assert sum(console.tallies("gonitwa").values()) == 3
    with pytest.raises(BadInput, match=f"{name} is damaged"):
        export_games(console.desktop.store, tmp_path)


@pytest.mark.parametrize(("presses", "outcome"), [("", "won"), ("x b", "helped"), ("y b @redo", "helped")])
def test_help_stays_with_a_game_in_its_record_and_marks_no_other(monkeypatch, tmp_path, presses, outcome):
    first = about_to_win(monkeypatch, 2)
    unaided = dict(first.files)
    first.press("a " + presses)
    (record,) = export_games(first.desktop.store, tmp_path)
    Save(first.desktop.store, "gonitwa").write(read_record(record))
    for files in ({}, unaided):
        first.files.update(files)
        first.restart()
        first.press("a")
        make(first, fields("f5xf6xf7xf8"))
    assert list(past_games(first.desktop.store)) == [f"past-1-gonitwa-{outcome}", "past-2-gonitwa-won"]
    assert [read_record(path).is_helped for path in export_games(first.desktop.store, tmp_path)] == [
        outcome == "helped",
        False,
    ]


# What the releases stored.


def stored_by(release):
    return {path.name: path.read_bytes() for path in (SAMPLES / release / "saves").iterdir()}


def records(files, folder):
    return sorted(path.read_text() for path in export_games(MemoryStore(files), folder))


def test_the_first_releases_games_move_into_the_history_whole_and_count_as_before(monkeypatch, tmp_path):
    console = console_on(monkeypatch, stored_by("stored"))
    console.press("@game.zysk b @game.gonitwa @results")
    assert "1. Frog won" in console.text() and "past-1-gonitwa-lost.log" not in console.files
    assert records(console.files, tmp_path / "after") == records(stored_by("stored"), tmp_path / "before")
    assert console.tallies("gonitwa")["gonitwa.1.won"] == 3


def test_the_second_releases_games_results_and_help_all_carry_over(monkeypatch, tmp_path):
    """Its game of Zysk had ended but was not yet filed away, and its Gonitwa has had a hint."""
    console = console_on(monkeypatch, stored_by("stored-2"))
    console.press("@game.zysk b @game.gonitwa")
    old = console.app.settings.tallies
    assert list(past_games(console.desktop.store)) == [
        "past-1-gonitwa-lost",
        "past-2-gonitwa-helped",
        "past-1-zysk-lost",
        "past-2-zysk-lost",
    ]
    assert console.tallies("gonitwa") == old and old["gonitwa.2.helped"] == 1
    assert console.tallies("zysk") == old | {"zysk.2.lost": 2}
    written = export_games(console.desktop.store, tmp_path / "after")
    assert [path.stem for path in written if read_record(path).is_helped] == [
        "gonitwa",
        "past-2-gonitwa-helped",
    ]
    before = records(stored_by("stored-2"), tmp_path / "before")
    assert sorted(path.read_text().replace("helped\n", "") for path in written) == sorted(
        text.replace("helped\n", "") for text in before
    )


def test_a_cut_at_any_moment_of_that_move_loses_no_game_and_doubles_none(monkeypatch):
    flash, console = Flash(blocks=32), Console(monkeypatch)
    console.desktop.store = store = flash.store()
    for name, data in stored_by("stored-2").items():
        store.write(name, data)
    console.restart()
    cuts = list(flash.power_cuts(lambda: console.press("@game.gonitwa")))
    expected = played(store), console.tallies("gonitwa")
    assert len(expected[0]) == 2
    for cut in cuts:
        console.desktop.store = cut.store()
        console.restart()
        console.press("@game.gonitwa")
        assert (played(console.desktop.store), console.tallies("gonitwa")) == expected
