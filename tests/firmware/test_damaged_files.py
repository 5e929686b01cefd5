"""What the player meets when a save or the settings are damaged, or cannot be opened."""

import errno

import pytest

from firmware.storage.envelope import unwrap
from host_sim.formats.stored_games import read_game
from host_sim.maps import load_map
from tests.firmware.console import SIZES, Console
from tests.samples import BAY
from tools.flash_model import Flash
from tools.staged_games import SEED, is_choosing_a_way, staged, usual


@pytest.fixture(scope="module")
def files():
    """A game of Zysk with four blocks in its log, and more in its tip."""
    return staged(usual("zysk", SEED), 1, 0.8, is_choosing_a_way)


def console_with(monkeypatch, files, **changed):
    console = Console(monkeypatch)
    console.files.update(files | {name.replace("_", "."): data for name, data in changed.items()})
    console.restart()
    return console


def spoiled(data, place):
    return data[:place] + bytes([data[place] ^ 2]) + data[place + 1 :]


def block_starts(log):
    starts = [unwrap(log)[1]]
    while starts[-1] < len(log):
        starts.append(unwrap(log, starts[-1])[1])
    return starts


def actions_in(console):
    return bytes(read_game(console.desktop.store, "zysk")[1])


@pytest.mark.parametrize("place", [0, 3, 5, 10, 21, -2])
def test_a_damaged_tip_costs_only_its_own_actions(monkeypatch, files, place):
    whole, tip = actions_in(console_with(monkeypatch, files)), spoiled(files["zysk.tip"], place)
    console = console_with(monkeypatch, files, zysk_tip=tip)
    console.press("@resume.zysk")
    assert "The file zysk.tip is damaged. The game goes back to step 384; later" in console.text()
    assert "aside-1-zysk.tip" in console.text()
    assert (console.files["aside-1-zysk.tip"], console.files["zysk.log"]) == (tip, files["zysk.log"])
    assert actions_in(console) == whole[:384] != whole
    console.press("a a a a")
    assert actions_in(console) == console.presenter.match.actions != whole[:384]


@pytest.mark.parametrize("cut_off", [False, True])
@pytest.mark.parametrize("block", [0, 2, 3])
def test_a_log_is_resumed_up_to_its_damage_and_kept_whole(monkeypatch, files, block, cut_off):
    whole, start = actions_in(console_with(monkeypatch, files)), block_starts(files["zysk.log"])[block]
    log = files["zysk.log"][:start] if cut_off else spoiled(files["zysk.log"], start + 30)
    console = console_with(monkeypatch, files, zysk_log=log)
    console.press("@resume.zysk")
    assert f"The file zysk.log is damaged. The game goes back to step {96 * block};" in console.text()
    assert (console.files["aside-1-zysk.log"], console.files["aside-1-zysk.tip"]) == (log, files["zysk.tip"])
    assert actions_in(console) == whole[: 96 * block]
    console.press("a a a a")
    assert actions_in(console) == console.presenter.match.actions
    assert len(actions_in(console)) > 96 * block


def test_a_log_that_an_earlier_version_set_aside_is_resumed_once_it_has_its_name_back(monkeypatch, files):
    console = console_with(monkeypatch, {"zysk.log": files["zysk.log"]})
    console.press("@resume.zysk")
    assert "damaged" not in console.text() and console.presenter.match.count >= 384


def test_damage_that_cannot_be_set_aside_is_not_written_over(monkeypatch, files):
    tip = spoiled(files["zysk.tip"], 21)
    console = console_with(monkeypatch, files, zysk_tip=tip)
    monkeypatch.setattr(console.desktop.store, "rename", refuse)
    console.press("@resume.zysk")
    assert "It stays as it is" in console.text()
    console.press("a")
    assert "could not be saved" in console.text()
    console.press("a a a a")
    assert console.presenter.match.count > 384 and console.files["zysk.tip"] == tip


def refuse(*arguments):
    raise OSError(errno.EIO)


def lock_up(monkeypatch, console, locked):
    read = console.desktop.store.read
    monkeypatch.setattr(
        console.desktop.store, "read", lambda name, *part: refuse() if name == locked else read(name, *part)
    )


@pytest.mark.parametrize("name", ["zysk.log", "zysk.tip"])
def test_a_save_that_cannot_be_opened_is_not_called_damaged_and_stays(monkeypatch, files, name):
    console = console_with(monkeypatch, files)
    lock_up(monkeypatch, console, name)
    console.press("@resume.zysk")
    assert f"The file {name} cannot be opened. It stays as it is." in console.text()
    console.press("a @new @start a a a")
    assert "zysk-2.log" in console.files
    assert {name: console.files[name] for name in ("zysk.log", "zysk.tip")} == {
        name: files[name] for name in ("zysk.log", "zysk.tip")
    }


def test_settings_that_cannot_be_opened_are_not_written_over(monkeypatch, files):
    console = console_with(monkeypatch, files)
    lock_up(monkeypatch, console, "settings.dat")
    console.press("")
    assert "settings.dat cannot be opened" in console.text()
    console.press("a @settings @speed")
    assert console.files == files


def test_damaged_settings_are_named_by_their_real_files(monkeypatch, files):
    console = console_with(monkeypatch, files, settings_dat=b"rubbish")
    console.press("")
    assert "settings.dat is damaged. Nothing was erased: it is now aside-1-settings.dat" in console.text()
    assert console.files["aside-1-settings.dat"] == b"rubbish"


@pytest.mark.parametrize(
    ("name", "route"),
    [
        ("zysk.tip", "@resume.zysk"),
        ("zysk.log", "@resume.zysk"),
        ("settings.dat", ""),
        ("puzzles.dat", "@game.gonitwa @puzzles"),
    ],
)
def test_an_empty_file_is_damaged(monkeypatch, files, name, route):
    console = console_with(monkeypatch, files | {name: b""})
    console.press(route)
    assert f"The file {name} is damaged" in console.text() and console.files[f"aside-1-{name}"] == b""


@pytest.mark.parametrize("change", ["write", "append"])
@pytest.mark.parametrize("size", [30, 5000])
def test_a_cut_never_leaves_a_new_file_empty(change, size):
    flash = Flash(blocks=16)
    cuts = flash.power_cuts(lambda: getattr(flash.store(), change)("new", bytes(size)))
    found = {(cut.store().read("new"), tuple(cut.store().names())) for cut in cuts}
    assert found == {(None, ()), (bytes(size), ("new",))}


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("kept", [0, 200])
def test_a_map_that_is_cut_off_is_named_and_the_others_still_play(monkeypatch, board, kept):
    console = Console(monkeypatch, board, maps=[load_map(BAY)])
    assets = console.desktop.assets.files
    (name,) = [name for name in assets if name.startswith("map-own-")]
    assets[name] = assets[name][:kept]
    console.press("@game.zysk @new @start")
    assert f"{name} is damaged" in console.text() and "zysk.log" not in console.files
    console.press("@map @start")
    assert read_game(console.desktop.store, "zysk")[0].map_data == load_map("zysk").data


def test_no_menu_promises_a_save_that_failed(monkeypatch, files):
    console = console_with(monkeypatch, files)
    console.press("@resume.zysk")
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(console.desktop.store, "write", refuse)
        console.press("a")
        while "could not be saved" not in console.text():
            console.press("a")
        console.press("a b")
        assert "Save and leave" not in console.text()
        console.press("@abandon")
        assert "not saved. Leave all the same?" in console.text()
        console.press("a b")
    assert actions_in(console) != console.presenter.match.actions
    console.press("b @leave")
    assert actions_in(console) == console.presenter.match.actions and "New game" in console.text()


def test_nor_one_that_a_browser_failed_to_store_afterwards(monkeypatch, files):
    console = console_with(monkeypatch, files)
    console.press("@resume.zysk")
    console.desktop.store_lags = True
    console.press("b")
    while "Leave without saving" not in console.text():
        assert "could not be saved" in console.text()
        console.press("a b")
    console.press("@abandon right a")
    assert "New game" in console.text()
