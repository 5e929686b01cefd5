import errno

import pytest

from firmware.ui import keys
from host_sim.formats.board_file import load_board
from host_sim.formats.stored_games import read_game
from host_sim.records.past import past_games
from host_sim.sim.desktop.platform import Desktop
from host_sim.sim.desktop.pressing import settle
from tests.firmware.console import Console
from tests.generated_maps import compiled, gonitwa_map

GONITWA = "@game.gonitwa @new @start a a "


def test_the_first_screen_is_polish_and_the_other_language_is_remembered(monkeypatch):
    console = Console(monkeypatch, language=None)
    console.press("")
    assert "Ustawienia" in console.text()
    console.press("@other-language")
    console.restart()
    console.press("")
    assert "Settings" in console.text()


def test_each_game_in_progress_is_offered_at_the_next_start(monkeypatch):
    console = Console(monkeypatch)
    console.press(GONITWA + "a a")
    cells = bytes(console.state.cells)
    console.press("b @leave b @game.zysk @new @start a a")
    stock = bytes(console.state.stock)
    console.restart()
    console.press("@resume.zysk")
    assert bytes(console.state.stock) == stock
    console.restart()
    console.press("@resume.gonitwa")
    assert bytes(console.state.cells) == cells


def test_a_rematch_is_one_press_and_every_game_can_be_replayed(monkeypatch):
    console, set_ups = Console(monkeypatch), set()
    console.press("@game.gonitwa @new @start")
    for _ in range(12):
        console.press("a a a a b @surrender right a")
        set_ups.add(bytes(console.presenter.match.actions[15:30]))
        console.press("a")
    assert len(set_ups) == 12
    assert len(past_games(console.desktop.store)) == 12
    console.press("b @leave @results")
    assert "12. Frog won" in console.text()
    console.press("a @replay")
    frames = [console.pixels()]
    for name in ("right", "right", "left"):
        console.press(name)
        frames.append(console.pixels())
    assert frames[1] == frames[3] and len(set(frames)) == 3
    console.press("down")
    assert "Resigned" in console.text()
    assert console.tallies("gonitwa") == {"gonitwa.1.lost": 12}


def test_a_game_outlives_its_map(monkeypatch):
    owners = compiled(gonitwa_map(3, connected=True))
    console = Console(monkeypatch, maps=[owners])
    console.press("@game.gonitwa @new @start a a")
    picture = console.pixels()
    store, console.desktop = console.desktop.store, Desktop(load_board("waveshare-1.3"), None)
    console.desktop.store = store
    console.restart()
    console.press("a")
    assert read_game(console.desktop.store, "gonitwa")[0].map_data == owners.data
    assert console.pixels() == picture


@pytest.mark.parametrize("route", ["@resume.gonitwa", "@game.gonitwa @new @start b @leave @resume down a"])
@pytest.mark.parametrize(("place", "words"), [(40, "is damaged"), (3, "newer version")])
def test_an_unreadable_save_is_explained_and_never_overwritten(monkeypatch, route, place, words):
    console = Console(monkeypatch)
    console.press(GONITWA)
    spoiled = bytearray(console.files["gonitwa.log"])
    spoiled[place] += 1
    console.files["gonitwa.log"] = bytes(spoiled)
    console.restart()
    console.press(route)
    assert words in console.text()
    console.press("a a a a a")
    assert console.files["aside-1-gonitwa.log"] == spoiled


def test_a_full_flash_warns_once_and_play_goes_on_and_is_saved_when_there_is_room(monkeypatch):
    console = Console(monkeypatch)
    console.press(GONITWA)

    def full(name, *parts):
        raise OSError(errno.ENOSPC)

    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(console.desktop.store, "write", full)
        console.press("a a")
        assert "could not be saved" in console.text()
        console.press("a a a")
        assert console.presenter.match.count == 38 and "could not" not in console.text()
    console.press("a a")
    assert read_game(console.desktop.store, "gonitwa")[1] == console.presenter.match.actions


def test_sound_brightness_and_the_battery_mark(monkeypatch):
    console = Console(monkeypatch, "picosystem")
    console.press("@settings @brightness")
    assert console.desktop.brightness == 5 and console.desktop.tune
    assert console.sprites("battery") == []
    console.press("@sound")
    console.desktop.tune, console.desktop.brightness = (), 0
    console.desktop.battery_low = lambda: True
    console.restart()
    console.press("a")
    assert console.desktop.brightness == 5 and not console.desktop.tune
    assert console.sprites("battery")


def test_the_mouse_works_menus_and_the_footer(monkeypatch):
    console = Console(monkeypatch)
    console.press("")
    console.click(*console.where("Settings"))
    console.click(*console.where("Speed"), keys.POINT)
    assert "computer's turns" in console.text() and console.app.settings.speed == 1
    console.click(*console.where("Speed"))
    assert console.app.settings.speed == 2
    console.click(*console.where("back"))
    assert "Gonitwa na 102" in console.text()


@pytest.mark.parametrize("game", ["gonitwa", "zysk"])
@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("board", ["waveshare-1.3", "sprig"])
def test_the_rules_are_reached_from_inside_a_game_and_every_page_fits(monkeypatch, game, language, board):
    console, pages = Console(monkeypatch, board, language), set()
    console.press(f"@game.{game} @new @start b @rules")
    while console.app.words("do.next") in console.text().split()[-6:]:
        pages.add(console.text())
        console.press("a")
    assert len(pages) >= 5


def test_a_rematch_is_played_on_the_same_map_though_that_is_only_in_the_history(monkeypatch):
    owners = compiled(gonitwa_map(3, connected=True))
    console = Console(monkeypatch, maps=[owners])
    console.press("@game.gonitwa @new @start a a b @surrender right a a")
    assert console.state.setting_up and len(past_games(console.desktop.store)) == 1
    assert read_game(console.desktop.store, "gonitwa")[0].map_data == owners.data


@pytest.mark.parametrize("board", ["waveshare-1.3", "sprig"])
@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize(
    ("route", "key", "row"),
    [
        (GONITWA, keys.Y, "undo"),
        (GONITWA, keys.REDO, "redo"),
        ("@game.zysk @new @start a a a a a a", keys.X, "hint"),
        ("@game.zysk @new @start a a", keys.Y, "undo"),
    ],
)
def test_a_short_cut_that_does_nothing_says_why_and_costs_no_press(
    monkeypatch, board, language, route, key, row
):
    pictures = []
    for is_tried in (False, True):
        console = Console(monkeypatch, board, language)
        console.press(route)
        if is_tried:
            console.app.step(key)
            assert console.app.words(row + ".no").replace("\xa0", " ") in console.text()
        settle(console.app, console.app.step(keys.A))
        pictures.append(console.pixels())
    assert pictures[0] == pictures[1]
