import random

import pytest

from engine.game import NOBODY
from engine.zysk.constants import BLUE, tile_number
from engine.zysk.destinations import Destinations
from engine.zysk.phases import MOVING, OFFERED, ROLLING, STARTING, VISITING
from firmware.games.zysk.dice_screen import verdict
from firmware.games.zysk.result import worth_over_time
from firmware.storage.results import counts_of
from host_sim.formats.stored_games import read_game
from host_sim.records.past import past_games
from tests.firmware.console import SIZES, Console
from tests.generated_maps import compiled, zysk_map
from tools.tour import stage

NEW = "@game.zysk @new "
FIFTEEN_ROUNDS = "@rounds a "


def at(monkeypatch, moment, board=SIZES[0]):
    console = Console(monkeypatch, board)
    stage(console.desktop, "zysk", moment)
    console.press("a")
    return console


def places(console):
    return [console.presenter.scenes.sea.at(place) for place in range(len(console.state.chart.zones))]


def ways(table):
    return Destinations(table) if table.phase == MOVING and not table.trail else []


def aim_until(console, words):
    for name in random.Random(0).choices(("up", "down", "left", "right"), k=200):
        if words in console.text():
            return
        console.press(name)
    raise AssertionError(f"{words!r} never showed")


def mash(console, rng, presses=3000):
    pad = ["up", "down", "left", "right"] if console.app.has_pad else ["up", "down"]
    for _ in range(presses):
        if console.app.words("do.rematch") in console.text():
            return
        console.press(rng.choice([*pad, *"aaaaaaa"]))


@pytest.mark.parametrize(
    ("board", "language", "seats"),
    [(SIZES[0], "en", ""), (SIZES[1], "pl", "@name.2 @name.3 a "), (SIZES[2], "pl", "@name.2 a @name.3 ")],
)
def test_a_whole_game_by_buttons_on_each_screen(monkeypatch, board, language, seats):
    console = Console(monkeypatch, board, language)
    console.press(NEW + FIFTEEN_ROUNDS + seats + "@start")
    mash(console, random.Random(1))
    table = console.state
    assert table.actor == NOBODY
    for seat in range(len(table.players)):
        written = (
            console.app.words.number
            if console.app.stage.width >= 240
            else console.presenter.scenes.names.thousands
        )
        assert written(table.worth(seat)).replace("\xa0", " ") in console.text()
    history = worth_over_time(console.presenter.match)
    assert history[0] == [18000] * len(table.players) and len(history) == table.round + 2
    assert sum(counts_of(console.files["zysk.results"])) > table.round


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("board", [SIZES[0], SIZES[2]])
def test_any_map_plays(monkeypatch, board, seed):
    console = Console(monkeypatch, board, maps=[compiled(zysk_map(seed))])
    console.press(NEW + "@start")
    mash(console, random.Random(seed), 50)
    assert console.state.round


def test_two_players_get_a_round_limit_and_more_get_none(monkeypatch):
    console = Console(monkeypatch)
    console.press(NEW + "@start")
    assert console.presenter.match.terms.options == {"rounds": 60}
    console.press("b @leave @new @name.3 @start")
    terms = console.presenter.match.terms
    assert (terms.options, terms.seats, terms.colours) == ({}, [0, 1, 0], [0, 1, 3])


def test_a_roll_is_stored_before_it_is_shown(monkeypatch):
    console = at(monkeypatch, lambda table: table.phase == ROLLING and table.round == 2)
    count, stored_at_each_frame = console.presenter.match.count, []
    monkeypatch.setattr(
        console.desktop.canvas,
        "send",
        lambda: stored_at_each_frame.append(len(read_game(console.desktop.store, "zysk")[1])),
    )
    console.tap("a")
    assert set(stored_at_each_frame) == {count + 1}
    dice = console.state.dice
    console.restart()
    console.press("a")
    assert (console.state.phase, console.state.dice) == (MOVING, dice)


def test_a_card_is_stored_before_it_is_shown(monkeypatch):
    console = at(
        monkeypatch,
        lambda table: (
            ways(table) and all(table.chart.is_information[w.place] and not w.cost for w in ways(table))
        ),
    )
    count = console.presenter.match.count
    console.tap("a")
    assert "card" not in console.text()
    assert len(read_game(console.desktop.store, "zysk")[1]) > count


def test_undo_works_within_a_visit_and_never_across_a_roll(monkeypatch):
    console = at(
        monkeypatch,
        lambda table: (
            table.phase == VISITING and table.round and len(table.legal()) > 2 and not any(table.sold)
        ),
    )
    count, cash = console.presenter.match.count, console.state.players[console.state.turn].cash
    console.press("a")
    assert console.state.players[console.state.turn].cash != cash
    console.press("y y y")
    assert (console.presenter.match.count, console.state.players[console.state.turn].cash) == (count, cash)
    console.press("b >undo")
    assert "never a roll or a card" in console.text()


@pytest.mark.parametrize(("options", "words"), [({}, "will NOT count"), ({"plane-counts": 1}, "will count")])
def test_the_port_says_why_not_and_whether_a_plane_will_count(monkeypatch, options, words):
    console = at(
        monkeypatch,
        lambda table: table.phase == VISITING and table.players[table.turn].cargo and not table.round,
    )
    aim_until(console, "Bought in this port")
    aim_until(console, "Not before your first voyage")
    table = console.state
    table.round, table.options = 1, options
    table.players[table.turn].cash = 30000
    aim_until(console, "The hold must be empty")
    table.players[table.turn].cargo = []
    console.press("b b")
    aim_until(console, "two dice")
    console.press("a")
    assert words in console.text()
    console.press("right a")
    assert table.players[table.turn].has_plane


def test_a_press_hurries_the_computer_and_the_speed_setting_counts(monkeypatch):
    def milliseconds(speed, hurry):
        console = at(monkeypatch, lambda table: table.phase == OFFERED)
        console.app.settings.speed = speed
        console.press("right")
        waits = [console.tap("a")]
        while waits[-1] >= 0:
            waits.append(console.tap("down") if hurry and len(waits) == 1 else console.app.step(0))
        return sum(waits)

    assert milliseconds(0, False) > milliseconds(1, False) > milliseconds(2, False) > milliseconds(1, True)


def test_looking_around_and_the_log_spend_no_move(monkeypatch):
    console = at(monkeypatch, lambda table: table.round == 4 and ways(table))
    count = console.presenter.match.count
    console.press("b @survey")
    for words in ("Sydney: ", "South. Offices", "Gull: ", "Gdynia: "):
        aim_until(console, words)
    console.press("b b @log")
    assert f"rolls {console.state.dice[0]}." in console.text()
    assert console.presenter.match.count == count


def test_the_mouse_chooses_ports_and_goods(monkeypatch):
    console = at(monkeypatch, lambda table: table.phase == STARTING)
    seat, port = (
        console.state.turn,
        next(port for port in range(6) if console.state.stock[tile_number(BLUE, port)]),
    )
    console.click(*console.presenter.scenes.sea.at(port))
    console.click(*console.sprites("goods-2")[0])
    assert console.state.players[seat].cargo == [tile_number(BLUE, port)]


def test_failed_noise_is_told_once_and_play_goes_on(monkeypatch):
    console = Console(monkeypatch)
    console.desktop.noise = lambda samples: None
    console.press(NEW + "@start")
    assert "timing of your presses" in console.text()
    console.press("a " * 12)
    assert console.state.phase >= STARTING and "failed" not in console.text()
    console.press("b @dice a")
    assert "FAILED (stuck)" in console.text()


def test_a_game_that_outgrows_the_memory_is_scored_and_kept(monkeypatch):
    monkeypatch.setattr("firmware.play.turns.MOST_ACTIONS", 70)
    console = Console(monkeypatch)
    console.press(NEW + "@name.0 @start")
    assert "too long for the memory" in console.text()
    console.press("a")
    assert console.state.ending == "agreed"
    assert list(past_games(console.desktop.store)) == ["past-1-zysk-played"]


def test_the_dice_screens_verdict():
    assert verdict([9, 0, 0, 0, 0, 0]) == "too-few"
    assert verdict([127, 73, 100, 100, 100, 100]) == "usual"
    assert verdict([128, 72, 100, 100, 100, 100]) == "rare"
