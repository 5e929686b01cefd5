"""Puzzles, the review, the ladder and the offer of a draw, by buttons alone."""

import pytest

from engine import gonitwa
from engine.game import FITTED, PERSON, Terms
from engine.gonitwa.ai.lines import after, outcomes
from engine.gonitwa.rules import WHITE
from engine.match import Match
from firmware.games.gonitwa.definition import Gonitwa
from firmware.games.gonitwa.puzzle_place import CHAPTERS
from firmware.games.gonitwa.puzzle_progress import PuzzleProgress
from firmware.storage.envelope import wrap
from firmware.storage.saves import Save
from firmware.ui import keys
from firmware.ui.measures import FACE
from firmware.ui.words import wrap as wrap_text
from host_sim.formats.stored_games import read_game
from host_sim.records import export_games, read_record
from host_sim.records.past import past_games
from tests.engine.test_gonitwa_opponent import MAP, at
from tests.engine.test_gonitwa_tactics import PUZZLES, fields, minimax
from tests.firmware.console import SIZES, Console
from tests.firmware.test_gonitwa_screens import NEW, TWO_PEOPLE, aim_at, step_to
from tests.samples import SAMPLES
from tools.chip_lab.teaching import lost_game
from tools.tour import stage

REVIEW = "@game.gonitwa @results a @review"


def make(console, move):
    aim_at(console, move[0])
    console.press("a")
    for target in move[1:]:
        step_to(console, target)


def marks(console):
    progress = PuzzleProgress(console.desktop.store, len(PUZZLES), "puzzles.dat")
    progress.read()
    return {index + 1: mark for index, mark in enumerate(progress.marks) if mark}


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_puzzle_is_solved_by_its_solution_one_after_another(monkeypatch, chapter):
    number = CHAPTERS.index(chapter)
    console = Console(monkeypatch, SIZES[number % 3], ("en", "pl")[number % 2])
    puzzles = [each for each in PUZZLES if each.chapter == chapter]
    console.press(f"@game.gonitwa @puzzles @idea.{chapter} a")
    for puzzle in puzzles:
        assert console.state.pawns == at(puzzle.position).pawns
        console.press("a")
        for move in puzzle.solution[::2]:
            make(console, fields(move))
        assert console.app.words("solved") in console.text()
        console.press("a")
    assert marks(console) == {puzzle.id: 2 for puzzle in puzzles}
    assert f"{len(puzzles)}/{len(puzzles)}" in console.text()


def first_fork(monkeypatch):
    console = Console(monkeypatch)
    console.press("@game.gonitwa @puzzles @idea.fork a a")
    return console, next(each for each in PUZZLES if each.chapter == "fork")


def test_a_wrong_move_is_refuted_on_the_board_and_tried_again(monkeypatch):
    console, puzzle = first_fork(monkeypatch)
    make(console, next(move for move, _ in outcomes(console.state) if move != fields(puzzle.solution[0])))
    assert console.state.plies >= 2 and "try again" in console.text() and "That " in console.text()
    console.press("a")
    assert console.state.pawns == at(puzzle.position).pawns and not marks(console)
    for move in puzzle.solution[::2]:
        make(console, fields(move))
    assert marks(console) == {puzzle.id: 2}


def test_a_later_move_is_judged_by_the_goal_and_not_by_the_stored_line(monkeypatch):
    def other_endings(puzzle):
        start = at(puzzle.position)
        last = after(start, [field for move in puzzle.solution[:-1] for field in fields(move)])
        goal = start.lead(start.actor) + puzzle.gain
        good = [move for move, end in outcomes(last) if -minimax(end, end.actor, 0) >= goal]
        return [move for move in good if move != fields(puzzle.solution[-1])]

    puzzle = next(each for each in PUZZLES if other_endings(each))
    console = Console(monkeypatch)
    console.files["puzzles.dat"] = wrap(bytes([1] * (puzzle.id - 1)))
    console.press(f"@game.gonitwa @puzzles @idea.{puzzle.chapter} a a")
    for move in [*map(fields, puzzle.solution[:-1:2]), other_endings(puzzle)[0]]:
        make(console, move)
    assert marks(console)[puzzle.id] == 2


def test_a_hint_is_marked_until_the_puzzle_is_solved_without_and_outlives_the_power(monkeypatch):
    console, puzzle = first_fork(monkeypatch)
    console.press("x a")
    make(console, fields(puzzle.solution[2]))
    console.restart()
    console.press("@game.gonitwa @puzzles @idea.fork left")
    assert marks(console) == {puzzle.id: 1} and "hint" in console.text()
    assert console.sprites("half-star") and not console.sprites("full-star")
    console.press("a a")
    for move in puzzle.solution[::2]:
        make(console, fields(move))
    assert marks(console) == {puzzle.id: 2}


def test_asking_for_a_hint_at_every_step_leads_through_a_chain(monkeypatch):
    console, puzzle = Console(monkeypatch), next(each for each in PUZZLES if each.chapter == "chain")
    steps = len(fields(puzzle.solution[0])) - 1
    console.press("@game.gonitwa @puzzles @idea.chain a a" + " x a" * steps)
    assert steps > 1 and marks(console) == {puzzle.id: 1}


def test_a_hint_goes_on_from_the_middle_of_a_chain_after_a_refused_redo(monkeypatch):
    console, puzzle = Console(monkeypatch), next(each for each in PUZZLES if each.chapter == "chain")
    move = fields(puzzle.solution[0])
    console.press("@game.gonitwa @puzzles @idea.chain a a")
    make(console, move[:2])
    console.app.step(keys.REDO)
    console.press("a x" + " a" * len(move[2:]))
    assert marks(console) == {puzzle.id: 1}


def test_the_frozen_progress(monkeypatch):
    console = Console(monkeypatch)
    console.files["puzzles.dat"] = (SAMPLES / "puzzles" / "version-1.dat").read_bytes()
    console.press("@game.gonitwa @puzzles")
    assert marks(console) == {1: 2, 2: 1, 102: 2} and "3/102" in console.text()


@pytest.mark.parametrize("data", [wrap(b"\2\2")[:-1], wrap(b"\7"), b"PRL\2" + bytes(20)])
def test_progress_that_cannot_be_read_is_set_aside(monkeypatch, data):
    console = Console(monkeypatch)
    console.files["puzzles.dat"] = data
    console.press("@game.gonitwa @puzzles")
    assert "puzzles.dat" in console.text() and console.files["aside-1-puzzles.dat"] == data


# The review.


def reviewing(monkeypatch, board=SIZES[0]):
    console = Console(monkeypatch, board)
    console.files.update(lost_game())
    return console


def test_a_review_shows_its_progress_and_b_stops_it(monkeypatch):
    console = reviewing(monkeypatch)
    console.press("@game.gonitwa @results a >review")
    console.tap("a")
    console.run_until("moves: 2")
    console.tap("b")
    assert "Checking" not in console.text() and "back" in console.text()
    console.press("b")
    assert "1. Hare won" in console.text()


@pytest.mark.parametrize("board", SIZES)
def test_a_moment_is_shown_then_tried_then_played_on_from(monkeypatch, board):
    console = reviewing(monkeypatch, board)
    console.press(REVIEW + " a")
    assert "The move was" in console.text()
    console.press("a a a")
    before = console.state.copy()
    assert "is better" not in console.text()
    console.press("b @hint")
    for _ in range(9):
        console.press("" if "is better" in console.text() else "a")
    assert "is better" in console.text()
    console.press("a")
    assert console.state.pawns == before.pawns and console.state.plies == before.plies
    console.press("b @play-on @name.1 a @start")
    terms, actions = read_game(console.desktop.store, "gonitwa")
    assert (terms.seats, terms.map_data, actions) == ([PERSON, 2], MAP, b"")
    assert console.state.cells == gonitwa.start(terms).cells == before.cells


def test_playing_on_leaves_a_game_in_progress_as_it_is(monkeypatch):
    console = reviewing(monkeypatch)
    stage(console.desktop, "gonitwa", lambda position: position.plies == 4)
    saved = console.files["gonitwa.log"], console.files["gonitwa.tip"]
    console.press("@game.gonitwa @results a @review a a a a b @give-up a b @play-on @start")
    assert "Your move" in console.text() and "gonitwa-2.log" in console.files
    assert (console.files["gonitwa.log"], console.files["gonitwa.tip"]) == saved


def test_a_game_without_a_move_has_a_review_too(monkeypatch):
    console = Console(monkeypatch)
    console.press(NEW + "@start b @surrender down a left @review")
    assert "No big mistakes" in console.text()


# In play.


def playing(monkeypatch, white, black, moves, level=1):
    """A saved game of three pawns a side."""
    console = Console(monkeypatch)
    match = Match(gonitwa.start, Terms("gonitwa", MAP, [PERSON, level], {"pawns": 3}, 5))
    for move in [*white.split(), *black.split(), *moves.split()]:
        for action in fields(move):
            match.play(action)
    Save(console.desktop.store, "gonitwa").write(match)
    return console


def about_to_win(monkeypatch, level=1):
    return playing(monkeypatch, "f4 b1 b3", "f7 f8 f9", "b1-c1 f7-f6 c1-d1 f8-f7 f4-f5 f9-f8", level)


def test_a_hint_says_why_and_the_field_under_the_cursor_is_named(monkeypatch):
    console = about_to_win(monkeypatch)
    console.press("a")
    aim_at(console, fields("b3")[0])
    assert console.text().endswith(" b3")
    console.press("x")
    assert "It wins the game." in console.text() and console.text().endswith(" f6")


def test_a_mark_of_danger_shows_the_chain_under_the_cursor(monkeypatch):
    console = playing(monkeypatch, "f4 f3 b1", "f7 b10 c10", "b1-c1 f7-f6 c1-d1 f6-f5")
    console.app.settings.switches["threats"] = 1
    console.press("a")
    aim_at(console, fields("d1")[0])
    assert not console.sprites("attacker")
    aim_at(console, fields("f3")[0])
    assert console.sprites("attacker") == [console.presenter.scenes.view.at(fields("f5")[0])]
    assert "Danger: 2 pawns" in console.text() and len(console.sprites("threat-dot")) == 6
    console.app.speak("pl")
    aim_at(console, fields("d1")[0])
    aim_at(console, fields("f3")[0])
    assert "Grozi strata: 2" in console.text()


def test_a_replay_numbers_its_moves(monkeypatch):
    console = about_to_win(monkeypatch)
    console.press("a b @log")
    assert "3. f9-f8" in console.text()
    console.press("left left")
    assert "2. f8-f7" in console.text()


def test_no_lesson_speaks_of_a_draw(monkeypatch):
    console = Console(monkeypatch)
    console.press("@game.gonitwa @tutorial")
    assert "Your move" in console.text() and "Draw" not in console.text()


def test_the_computer_takes_a_draw_when_level_and_the_record_says_so(monkeypatch, tmp_path):
    console = playing(monkeypatch, "b1 c1 d1", "b10 c10 d10", "", 2.5)
    console.press("a b @offer-draw")
    assert "agreed" in console.text() and console.tallies("gonitwa") == {"gonitwa.2.5.drawn": 1}
    (record,) = export_games(console.desktop.store, tmp_path)
    assert record.read_text().endswith("\ndraw\n") and "seat 2 computer 2.5" in record.read_text()
    assert (read_record(record).state.ending, read_record(record).terms.seats) == ("agreed", [PERSON, 2.5])


def test_the_computer_refuses_a_draw_when_it_stands_better(monkeypatch):
    console = playing(monkeypatch, "f4 b1 b3", "f7 b10 c10", "f4-f5 f7-f6 b1-c1 f6xf5")
    console.press("a b @offer-draw")
    assert "I stand better" in console.text()
    console.press("a")
    assert console.state.actor == WHITE and "Your move" in console.text()


@pytest.mark.parametrize(("answer", "ending"), [("a", ""), ("down a", "agreed")])
def test_another_person_is_asked_about_a_draw(monkeypatch, answer, ending):
    console = Console(monkeypatch)
    console.press(TWO_PEOPLE + "@start a b @offer-draw")
    assert "between moves" in console.text()
    console.press("b a a a a a b @offer-draw")
    assert "Black, do you agree" in console.text()
    console.press(answer)
    assert console.state.ending == ending


# The ladder.


@pytest.mark.parametrize(("presses", "outcome"), [("", "won"), ("x b", "helped"), ("y b @redo", "helped")])
def test_a_win_is_marked_on_the_ladder_which_offers_the_next_rival(monkeypatch, presses, outcome):
    console = about_to_win(monkeypatch, 2)
    console.press("a " + presses)
    console.restart()
    console.press("a")
    make(console, fields("f5xf6xf7xf8"))
    assert list(past_games(console.desktop.store)) == [f"past-1-gonitwa-{outcome}"]
    console.press("b @ladder")
    assert "Mouse 2.5" in console.text() and "your next rival" in console.text()
    assert len(console.sprites("full-star" if outcome == "won" else "half-star")) == 1
    console.press("a @start")
    assert console.presenter.match.terms.seats == [PERSON, 2.5]
    console.restart()
    console.press("@game.gonitwa @new")
    assert "Mouse 2.5" in console.text()


def test_the_first_releases_wins_count_on_the_ladder(monkeypatch):
    console = Console(monkeypatch)
    console.files["settings.dat"] = (SAMPLES / "stored" / "saves" / "settings.dat").read_bytes()
    console.press("@game.gonitwa @ladder")
    assert "Piglet 1.5" in console.text() and len(console.sprites("full-star")) == 1


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("board", SIZES)
def test_each_rival_has_a_face_of_its_own_and_a_line_that_fits_beside_it(monkeypatch, board, language):
    console = Console(monkeypatch, board, language)
    console.press("@game.gonitwa @new >name.1")
    stage, faces = console.app.stage, set()
    columns = (stage.width - stage.measures[FACE] - 3 * stage.margin) // stage.font.width
    for level in (*Gonitwa.levels, FITTED):
        assert console.sprites(f"face-{level}")
        assert len(wrap_text(console.app.words(f"level.{level}"), columns)) <= 3
        faces.add(stage.sprites[f"face-{level}"])
        console.press("a")
    assert len(faces) == 10
