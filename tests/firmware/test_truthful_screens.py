"""Hints keep their promises, ruin is asked about, debts are told truly, and short cuts get an answer."""

from types import SimpleNamespace

import pytest

from engine.zysk.actions import BUY, DONE, PASS
from engine.zysk.constants import STORM
from engine.zysk.destinations import Destinations
from engine.zysk.phases import MOVING, OFFERED, VISITING
from firmware.games.gonitwa.tutorial import LESSONS
from firmware.storage.saves import Save
from firmware.ui import keys
from host_sim.records import read_record
from host_sim.sim.desktop.pressing import settle
from tests.engine.test_gonitwa_tactics import fields
from tests.firmware.console import SIZES, Console
from tests.firmware.test_gonitwa_teaching import REVIEW, first_fork, make, marks, reviewing
from tests.firmware.test_zysk_decisions import BOMBAY, CAPE_TOWN, NEW_YORK, laid_out, panel, redrawn
from tests.firmware.test_zysk_lessons import press_until, shows
from tests.firmware.test_zysk_screens import aim_until, at
from tests.samples import SAMPLES

large_and_small = pytest.mark.parametrize(("board", "language"), [(SIZES[0], "en"), (SIZES[2], "pl")])


def opened(monkeypatch, name, board=SIZES[0], language="en"):
    console, match = Console(monkeypatch, board, language), read_record(SAMPLES / "misleading" / name)
    Save(console.desktop.store, match.terms.game).write(match)
    console.press("a")
    return console


def redo(console):
    settle(console.app, console.app.step(keys.REDO))


def played(console, count):
    return list(console.presenter.match.actions[count : count + 4])


# Hints.


@pytest.mark.parametrize("before", ["", "x b", "x a b", "x b b b", "x a x y"])
def test_a_hint_leads_through_its_chain_and_keeps_its_reason(monkeypatch, before):
    console = opened(monkeypatch, "gonitwa-chain-hint.txt")
    count = console.presenter.match.count
    console.press(before + " x")
    for _ in range(3):
        assert "It wins 3 pawns." in console.text() and "Hint: go here" in console.text()
        console.press("a")
    assert played(console, count) == fields("g6xg7xh7xi7")
    assert "Hint" not in console.text()


def test_a_hint_in_the_middle_of_a_chain_leads_to_its_end(monkeypatch):
    console = opened(monkeypatch, "gonitwa-chain-hint.txt")
    count = console.presenter.match.count
    make(console, fields("g6xg7"))
    console.press("x a")
    assert "Hint: go here" in console.text()
    console.press("a")
    assert played(console, count) in (fields("g6xg7xh7xi7"), fields("g6xg7xh7xg8"))


def test_a_hint_does_not_vouch_for_another_target(monkeypatch):
    console = opened(monkeypatch, "gonitwa-chain-hint.txt")
    console.press("x a")
    assert "It wins" in console.text()
    console.click(*console.presenter.scenes.view.at(fields("g8")[0]), keys.POINT)
    assert console.text().endswith("g8") and "Hint" not in console.text() and "wins" not in console.text()


def in_a_rich_port(monkeypatch):
    def moment(table):
        return (
            table.phase == VISITING
            and not table.round
            and sum(table.stock_in(table.players[table.turn].place)) > 2
        )

    return at(monkeypatch, lambda table: moment(table) and not table.players[table.turn].cargo)


def test_a_hint_leads_through_a_whole_visit_to_a_port(monkeypatch):
    console = in_a_rich_port(monkeypatch)
    match, deals = console.presenter.match, []
    console.press("x")
    while DONE not in deals:
        assert "Hint: " in console.text()
        count = match.count
        console.press("a")
        deals.append(match.actions[count])
    assert len(deals) > 2 and deals[0] >= BUY


def test_a_deal_against_the_hint_ends_it(monkeypatch):
    console = in_a_rich_port(monkeypatch)
    console.press("x")
    aim_until(console, "Finish trading")
    console.press("a")
    assert "Hint: " not in console.text()


# Ruin.


@large_and_small
def test_a_storm_that_cannot_be_paid_for_is_asked_about(monkeypatch, board, language):
    console = opened(monkeypatch, "zysk-storm.txt", board, language)
    words = console.app.words
    aim_until(console, words("charge.storm", words.money(10000)).replace("\xa0", " "))
    assert shows(console, "ruinous")
    console.press("a")
    assert words("ruin", "")[:10] in console.text() and console.state.phase == MOVING
    console.press("a a down a")
    assert console.state.players[0].bankrupt


def test_a_hint_never_leads_into_ruin_that_can_be_avoided(monkeypatch):
    def into_the_storm(view, level, rng, pace):
        yield
        return next(way.actions for way in Destinations(view) if way.ruinous)

    console = opened(monkeypatch, "zysk-storm.txt")
    monkeypatch.setattr(
        "firmware.play.seats.ComputerSeat._new_player", lambda seat: SimpleNamespace(think=into_the_storm)
    )
    console.press("x")
    assert "Hint: " in console.text() and not shows(console, "ruinous")


def test_a_storm_counts_when_no_move_can_be_paid_for(monkeypatch):
    console, table = laid_out(monkeypatch, 2, cash=2000)
    lanes = table.chart.ports[0].lanes
    table.waiting = [STORM, STORM + 1]
    plain = [lane[1] for lane in lanes.values() if not table.chart.is_information[lane[1]]]
    for rival, place in zip(table.players[1:], plain, strict=False):
        rival.place, rival.heading = place, 0
    redrawn(console)
    assert len(plain) < len(lanes) and "Bankrupt! You have $2,000" in panel(console)


def test_an_extra_roll_that_must_ruin_is_asked_about(monkeypatch):
    console, table = laid_out(monkeypatch, 6, cash=2000)
    table.phase = OFFERED
    for rival, lane in zip(table.players[1:], table.chart.ports[0].lanes.values(), strict=True):
        rival.place, rival.heading = lane[0], 0
    console.press("b b a")
    assert shows(console, "ruin.roll")
    console.press("a")
    assert table.phase == OFFERED
    count = console.presenter.match.count
    console.press("right a")
    assert console.presenter.match.actions[count] == PASS


@pytest.mark.parametrize(
    ("options", "meets", "told"),
    [
        ((), False, "for a rival's office: Penguin is owed $3,000, the bank $7,000. Bankrupt!"),
        (
            (),
            True,
            "for a meeting and an office: Penguin is owed $3,000, Seal $2,500, the bank $7,000.",
        ),
        (("small-tolls",), False, "for a rival's office: Penguin is owed $3,000. Bankrupt!"),
    ],
)
def test_a_bankruptcy_tells_who_was_owed_what(monkeypatch, options, meets, told):
    console, table = laid_out(monkeypatch, 6, cash=2000, options=options)
    table.players[1].offices = [NEW_YORK, BOMBAY, CAPE_TOWN]
    for rival, port in zip(table.players[2:], (NEW_YORK, BOMBAY) if meets else (), strict=False):
        rival.place = port
    table.players[1].offices += [CAPE_TOWN, BOMBAY]
    console.press("b b a")
    assert told in " ".join(console.text().split())


# Hint, Undo and Redo in lessons and exercises.


@large_and_small
def test_hints_alone_pass_each_lesson_of_gonitwa(monkeypatch, board, language):
    console = Console(monkeypatch, board, language)
    console.press("@game.gonitwa @tutorial")
    for name, *_ in LESSONS:
        console.press("x")
        for _ in range(3):
            console.press("a" if shows(console, "hinted") else "")
        assert shows(console, name + ".done")
        console.press("a")
    assert shows(console, "lessons.end")


@large_and_small
def test_undo_and_redo_in_a_lesson_of_gonitwa(monkeypatch, board, language):
    console = Console(monkeypatch, board, language)
    console.press("@game.gonitwa @tutorial y")
    assert shows(console, "undo.no")
    console.press("a")
    redo(console)
    assert shows(console, "never-redone")
    console.press("a a a")
    redo(console)
    console.press("a")
    assert shows(console, "step.done")
    console.press("y")
    assert shows(console, "step") and console.state.plies == 0
    console.press("a a a x a a x a")
    assert console.state.chained
    console.press("y")
    assert shows(console, "chain") and len(console.state.pawns[1]) == 4
    console.press("b")
    assert shows(console, "lessons.leave")


@large_and_small
def test_the_short_cuts_in_a_lesson_of_zysk_are_answered(monkeypatch, board, language):
    console = Console(monkeypatch, board, language)
    console.press("@game.zysk @tutorial @learn-sixes x")
    assert shows(console, "lessons.hint")
    console.press("a y")
    assert shows(console, "lessons.undo")
    console.press("a a y")
    assert shows(console, "lessons.undo")
    console.press("a")
    redo(console)
    assert shows(console, "lessons.undo")
    press_until(console, "sixes.trade")


def test_undo_in_a_puzzle_takes_back_a_move_and_its_answer(monkeypatch):
    console, puzzle = first_fork(monkeypatch)
    console.press("y")
    assert shows(console, "undo.no")
    console.press("a")
    make(console, fields(puzzle.solution[0]))
    console.press("y")
    assert console.state.plies == 0 and not shows(console, "give-up")
    redo(console)
    assert shows(console, "never-redone")
    console.press("a")
    make(console, fields(puzzle.solution[0]))
    assert not marks(console)
    make(console, fields(puzzle.solution[2]))
    console.press("y")
    assert shows(console, "only-shown") and marks(console) == {puzzle.id: 2}


def test_a_hint_at_the_task_of_a_puzzle_is_given(monkeypatch):
    console = Console(monkeypatch)
    console.press("@game.gonitwa @puzzles a a x")
    assert shows(console, "hinted")


@pytest.mark.parametrize("board", [SIZES[0], SIZES[2]])
def test_the_short_cuts_in_a_review_are_answered(monkeypatch, board):
    console = reviewing(monkeypatch, board)
    console.press(REVIEW + " a x")
    assert shows(console, "only-shown")
    console.press("a a a a y")
    assert shows(console, "undo.no")
    console.press("a x")
    assert shows(console, "hinted")
