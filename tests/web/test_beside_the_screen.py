"""What stands beside the screen agrees with it, and no key or failure gets lost behind an animation."""

import re
from itertools import pairwise

import pytest

from firmware.ui import keys
from host_sim.formats.board_file import load_board
from host_sim.sim.desktop.platform import Desktop
from tests.web.visitor import GONITWA, Visitor, sample_record
from tools.staged_games import is_choosing_a_way
from tools.tour import stage

NOTHING = ([], [])


@pytest.fixture
def visitor(tmp_path):
    return Visitor(tmp_path)


@pytest.fixture
def trader(tmp_path):
    """One who is about to choose a way, in a game of Zysk against three computers."""
    desktop = Desktop(load_board("picosystem"), None, seed=1)
    stage(desktop, "zysk", is_choosing_a_way)
    return Visitor(tmp_path, desktop.store.files).press("a")


def test_the_first_voyage_tells_only_what_it_shows_and_ends_with_the_bankrupt_last(visitor):
    visitor.press("@game.zysk @tutorial a")
    assert len(visitor.panel[0]) == 2 and visitor.panel[1] == []
    tasks = [visitor.app.words(f"voyage.{topic}.task")[:20] for topic in ("cards", "overshoot", "tolls")]
    for _ in range(200):
        if "You win" in visitor.text:
            break
        visitor.press("down a" if any(task in visitor.text for task in tasks) else "a")
    first, last = visitor.panel[0]
    assert "You win" in visitor.text and first.startswith("Red:") and last.startswith("Blue (bankrupt):")
    assert visitor.player.save_record()["downloads"] == {}


def test_zysk_tells_nothing_sooner_than_the_screen(trader):
    trader.frames.clear()
    trader.press("a " * 40)
    kinds = set()
    for (_, _, before), (text, standings, events) in pairwise(trader.frames):
        news = events[len(before) :]
        if spinning := re.search(r"(\w+) (rolls\.\.\.|draws a card)", text):
            kinds.add(spinning[2])
            is_card_turned = "A next" in text or len(text.partition(spinning[0])[2]) > 30
            if spinning[2] == "rolls...":
                assert not any(line.startswith(f"{spinning[1]} rolls") for line in news), text
            elif is_card_turned:
                assert events[-1].replace("\xa0", " ") in text
            else:
                assert events[-1].startswith(spinning[1]), text
        on_screen = sorted(float(sum_) for sum_ in re.findall(r"(?<![+\w.])(\d+(?:\.\d)?)k", text)[:4])
        beside = sorted(int(line.split("$")[-1].replace(",", "")) / 1000 for line in standings)
        assert on_screen == pytest.approx(beside, abs=0.6), text
    assert len(kinds) == 2


def test_gonitwa_tells_a_move_once_it_has_slid(visitor):
    visitor.press(GONITWA).frames.clear()
    visitor.press("a a")
    sliding = [len(events) for text, _, events in visitor.frames if "Frog's move" in text]
    assert sliding and set(sliding) == {1} and len(visitor.panel[1]) == 2


def test_a_replay_is_told_step_by_step_in_both_directions(visitor):
    visitor.open(sample_record("gonitwa-chain.txt"))
    assert visitor.panel == NOTHING
    visitor.press("@replay")
    assert visitor.panel == (["White: 3 pawns", "Hare (black): 3 pawns"], [])
    visitor.press("right " * 9)
    assert visitor.panel[0][0] == "White: 1 pawn" and "4. Hare: f7xf6xf5" in visitor.panel[1][-1]
    visitor.press("left")
    assert visitor.panel[0][0] == "White: 2 pawns" and "4. Hare: f7xf6," in visitor.panel[1][-1]
    visitor.press("left left")
    assert "3. i8-h8" in visitor.text and visitor.panel[1][-1] == "3. Hare: i8-h8"


def test_a_replay_of_zysk_begins_with_equal_purses(visitor):
    visitor.open(sample_record("zysk-toll.txt"))
    assert visitor.panel[1] == [] and all("worth $18,000" in line for line in visitor.panel[0])
    assert visitor.panel[0] and len(visitor.press("right right").panel[1]) == 2


def test_a_review_tells_the_moment_that_it_shows(visitor):
    visitor.open(sample_record("gonitwa-chain.txt"))
    visitor.frames.clear()
    visitor.press("@review")
    assert all(frame[1:] == NOTHING for frame in visitor.frames)
    standings, [move] = visitor.press("a").panel
    number, path = re.fullmatch(r"(\d+)\. White: (\S+)", move).groups()
    assert f"Move {number}" in visitor.text and path in visitor.text and "Hare (black): 3 pawns" in standings


def test_a_puzzle_is_told(visitor):
    assert visitor.press("@game.gonitwa @puzzles a").panel == NOTHING
    standings, events = visitor.press("a").panel
    assert len(standings) == 2 and events == []
    visitor.press("a x a")
    assert visitor.panel[1][0].startswith("1. ") and visitor.panel[0] != standings


@pytest.mark.parametrize("route", ["b", "b @rules a", "b @settings", "b @leave", "b @leave @new"])
def test_nothing_stands_beside_a_menu(visitor, trader, route):
    for player in (visitor.press(GONITWA + " a a"), trader):
        assert all(player.panel)
        player.frames.clear()
        player.press(route)
        assert all(frame[1:] == NOTHING for frame in player.frames)


def test_the_panel_is_back_after_the_pause_menu_and_gone_after_a_lesson(visitor, trader):
    before = trader.panel
    assert trader.press("b b").panel == before
    assert visitor.press("@game.gonitwa @tutorial").panel[0]
    assert visitor.press("b right a").panel == NOTHING and "Puzzles" in visitor.text


def during_the_computers_slide(visitor, key):
    visitor.press("a")
    visitor.tap("a")
    visitor.wait(lambda: "Frog's move" in visitor.text)
    assert "Frog's move" in visitor.text
    return visitor.press(key)


def test_undo_and_hint_count_during_the_computers_slide(visitor):
    before = visitor.press(GONITWA + " a a").panel
    assert during_the_computers_slide(visitor, "y").panel == before
    assert visitor.app.words("hinted") in during_the_computers_slide(visitor, "x").text


@pytest.mark.parametrize("key", ["x", "y", "redo"])
def test_zysk_takes_a_short_cut_that_comes_during_an_animation(trader, key, monkeypatch):
    taken = []

    async def pause(*arguments):
        taken.append(arguments[-1])
        return ""

    monkeypatch.setattr("firmware.play.pause.pause", pause)
    trader.tap("a")
    assert trader.page["wait"] >= 0
    trader.press(key + " a a")
    assert taken == [getattr(keys, key.upper())]


def test_a_store_that_lags_is_warned_of_once_for_each_time(visitor):
    warning = visitor.press(GONITWA).app.words("not-saved")[:15]
    for _ in range(2):
        visitor.player.note_storage(True, 0)
        assert warning in visitor.press("up").text
        visitor.frames.clear()
        visitor.press("a y")
        visitor.press("x a")
        assert len(visitor.panel[1]) >= 2 and not any(warning in frame[0] for frame in visitor.frames)
        visitor.player.note_storage(False, 1 << 20)
        visitor.press("y")
