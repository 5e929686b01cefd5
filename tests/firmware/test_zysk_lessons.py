"""Zysk's lessons, played by a pupil who only reads the screen, and by one who reads nothing."""

import random

import pytest

from engine.zysk.constants import BANK, OFFICE_FEE, OFFICE_TAX
from engine.zysk.phases import MOVING, OFFERED, PLACING, VISITING
from firmware.games.zysk.tutorial import LESSONS
from firmware.ui.words import wrap
from host_sim.assets.texts import read_sections
from tests.firmware.console import SIZES, Console
from tools.tour import chosen_row

everywhere = pytest.mark.parametrize(("board", "language"), [(b, t) for b in SIZES for t in ("en", "pl")])
LIST = "@game.zysk @tutorial "
TITLES = [lesson[0] for lesson in LESSONS]
GDYNIA, NEW_YORK, CAPE_TOWN = 0, 1, 4


def shows(console, key):
    return " ".join(console.app.words(key).split()) in " ".join(console.text().split())


def press_until(console, key):
    """Press A until a text shows."""
    for _ in range(30):
        if shows(console, key):
            return
        console.press("a")
    raise AssertionError(f"{key} never showed")


def aim_until(console, words):
    for name in random.Random(0).choices(("up", "down", "left", "right"), k=200):
        if words(console.text()):
            return
        console.press(name)
    raise AssertionError("the cursor never got there")


def stumble_through(console, seed):
    """Press at random until the lesson is over. Returns its events."""
    rng, events, match = random.Random(seed), [], console.presenter.match
    pad = ["up", "down", "left", "right"] if console.app.has_pad else ["up", "down"]
    first = match.count
    for _ in range(1500):
        if shows(console, "tutorial"):
            match.seek(first)
            while match.can_redo():
                events += match.step()
            return events
        over = console.state.ending
        console.press("a" if over else rng.choice([*pad, *"a" * len(pad)]))
    raise AssertionError("the lesson never ended")


@everywhere
def test_each_lesson_leads_any_pupil_to_its_point_and_offers_the_next(monkeypatch, board, language):
    console, seen = Console(monkeypatch, board, language), {}
    console.press(LIST)
    for title in TITLES:
        assert chosen_row(console.app) == console.app.words(title)
        console.press("a")
        seen[title] = stumble_through(console, 2), console.state
    assert chosen_row(console.app) == console.app.words("new")
    assert console.files == {}

    def kinds(title, seat=0):
        return [event[0] for event in seen[title][0] if event[1] == seat]

    events, table = seen["learn-voyage"]
    assert table.winners == [0] and {"sold", "card", "no-trade"} <= set(kinds("learn-voyage"))
    assert {event[4] for event in events if event[:2] == ("paid", 0)} == {"storm", "meeting", "office"}
    assert kinds("learn-tiles") == ["placed", "placed", "opening", "first", "started"]
    assert kinds("learn-sixes") == ["rolled", "sailed", "sold", "rolled", "sailed"]
    assert kinds("learn-sixes", 1) == []
    assert kinds("learn-turning") == ["rolled", "turned", "sailed", "no-trade"]
    assert seen["learn-turning"][0][-1] == ("no-trade", 0, GDYNIA, "turned-back")
    events, table = seen["learn-offices"]
    assert table.players[0].offices == [CAPE_TOWN]
    assert [event[1:4] for event in events if event[0] == "paid"] == [
        (1, 0, OFFICE_FEE),
        (1, BANK, OFFICE_TAX),
    ]
    events, table = seen["learn-planes"]
    assert table.players[0].has_plane and table.players[0].place == NEW_YORK
    assert ("rolled", 0, (6, 4)) in events


def test_the_tiles_may_go_to_any_port_with_room(monkeypatch):
    stocks = set()
    for seed in range(8):
        console = Console(monkeypatch)
        console.press(LIST + "@learn-tiles a")
        assert console.state.phase == PLACING and "apples" in console.text()
        stumble_through(console, seed)
        assert sum(console.state.stock) == 14
        stocks.add(bytes(console.state.stock))
    assert len(stocks) > 2


def test_declining_the_extra_roll_is_answered_with_the_task(monkeypatch):
    console = Console(monkeypatch)
    console.press(LIST + "@learn-sixes")
    press_until(console, "sixes.again")
    console.press("a right a")
    assert shows(console, "sixes.again.task") and console.state.phase == OFFERED


def test_sailing_on_into_the_toll_is_answered_with_the_task(monkeypatch):
    console = Console(monkeypatch)
    console.press(LIST + "@learn-turning a a a")
    aim_until(console, lambda text: "Cape Town Too many pips" in text)
    console.press("a")
    assert shows(console, "turning.back.task") and console.state.phase == MOVING


def test_in_port_the_task_is_the_office_and_then_to_leave(monkeypatch):
    console = Console(monkeypatch)
    console.press(LIST + "@learn-offices a")
    aim_until(console, lambda text: "Finish trading" in text)
    console.press("a")
    assert shows(console, "offices.buy.task") and console.state.phase == VISITING
    aim_until(console, lambda text: "An office" in text)
    console.press("a")
    aim_until(console, lambda text: "Buy apples" in text and "cannot" not in text)
    console.press("a")
    assert shows(console, "lessons.done") and console.state.players[0].cargo == []


def test_a_pupil_can_hear_the_task_again_or_leave_for_the_list(monkeypatch):
    console = Console(monkeypatch)
    console.press(LIST + "@learn-sixes a x")
    assert shows(console, "sixes.first")
    console.press("a b a")
    assert shows(console, "sixes.first")
    console.press("a b right a")
    assert chosen_row(console.app) == "Sixes"
    console.press("b")
    assert chosen_row(console.app) == "New game"


@everywhere
def test_every_text_of_the_lessons_fits(monkeypatch, board, language):
    console = Console(monkeypatch, board, language)
    console.press(LIST)
    app, stage = console.app, console.app.stage
    told = [step for _, _, script in LESSONS for step in script if isinstance(step, str)]
    assert [key for key in told if len(wrap(app.words(key), stage.columns - 1)) > 7] == []
    keys = read_sections()["zysk-lessons"]
    assert [key for key in keys if key.endswith(".task") and len(wrap(app.words(key), 25)) > 2] == []
    assert [
        key for key in keys if key.endswith(".note") and len(wrap(app.words(key), stage.columns)) > 3
    ] == []
