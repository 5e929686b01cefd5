"""The study board, games from a given position, and the fields' names."""

import errno

import pytest

from engine import gonitwa
from engine.game import NOBODY, PERSON, Terms
from engine.gonitwa.ai.lines import after, outcomes
from engine.match import Match
from firmware.storage.saves import Save
from host_sim.errors import BadInput
from host_sim.formats.stored_games import read_game
from host_sim.games.gonitwa.edge_names import edges_table
from host_sim.maps import load_map
from host_sim.records import export_games, read_record
from host_sim.records.past import past_games
from tests.engine.test_gonitwa_opponent import MAP, at
from tests.engine.test_gonitwa_tactics import fields
from tests.firmware.console import SIZES, Console
from tests.firmware.test_gonitwa_teaching import about_to_win, first_fork, make, reviewing
from tests.samples import SAMPLES
from tests.stores import copy_of, ended
from tools.chip_lab.teaching import lost_game

REPLAY = "@game.gonitwa @results a @replay"
RINGS = SAMPLES / "maps" / "gonitwa-rings.toml"


def from_record(monkeypatch, tmp_path, lines):
    (tmp_path / "game.txt").write_text("game gonitwa\nmap gonitwa\n" + lines)
    console = Console(monkeypatch)
    Save(console.desktop.store, "gonitwa").write(read_record(tmp_path / "game.txt"))
    return console


@pytest.mark.parametrize("board", SIZES)
def test_moves_are_tried_for_both_sides_and_taken_back_and_the_replay_goes_on_as_it_was(monkeypatch, board):
    console = reviewing(monkeypatch, board)
    console.press(REPLAY + " down down")
    before, stored = console.pixels(), dict(console.files)
    console.press("a")
    start = console.state.copy()
    for _ in range(3):
        side = console.state.actor
        make(console, max(outcomes(console.state), key=lambda outcome: outcome[0])[0])
        assert console.state.actor == 1 - side
    console.press("b @move-back b @move-back b @move-on")
    assert console.state.plies == start.plies + 2
    console.press("b @restart")
    assert console.state.cells == start.cells
    console.press("b @move-on b @leave-study")
    assert console.pixels() == before and console.files == stored


def test_it_says_who_stands_better_and_its_line_is_legal_and_wins_what_there_is(monkeypatch):
    console, puzzle = first_fork(monkeypatch)
    for move in puzzle.solution[::2]:
        make(console, fields(move))
    console.press("left")
    start = at(puzzle.position)
    assert console.state.cells == start.cells and console.sprites("best-dot")
    console.press("b")
    line = console.text().partition("Best line: ")[2].partition(" A ")[0].split()
    end = after(start, [field for move in line for field in fields(move)])
    assert line[0] == puzzle.solution[0] and end.lead(start.actor) >= start.lead(start.actor) + puzzle.gain
    leader = "Even" if not end.lead(0) else "White" if end.lead(0) > 0 else "Black"
    assert console.text().startswith(f"Study: {leader}")
    console.press("@best-move")
    assert console.state.cells == after(start, fields(line[0])).cells


def test_a_game_that_has_ended_is_studied_from_its_last_move_and_can_end_again(monkeypatch):
    console = about_to_win(monkeypatch)
    console.press("a")
    make(console, fields("f5xf6xf7xf8"))
    console.press("left @replay left a")  # in the middle of the chain
    assert console.text().startswith("White 100%") and console.state.lifted < 0
    console.press("x")
    assert console.state.actor == NOBODY and "White wins!" in console.text()
    console.press("x a b @play-on")
    assert "only between moves" in console.text()
    console.press("b y")
    assert console.state.actor == 0 and list(past_games(console.desktop.store)) == ["past-1-gonitwa-won"]


def test_a_game_that_is_being_played_cannot_be_studied(monkeypatch):
    console = about_to_win(monkeypatch)
    console.press("a b @log left a")
    assert "3. f9-f8" in console.text() and "study" not in console.text()


def test_playing_on_reads_no_map_while_the_study_board_is_open(monkeypatch):
    (console, puzzle), reads = first_fork(monkeypatch), []
    for move in puzzle.solution[::2]:
        make(console, fields(move))
    console.press("left b")
    studied, assets = console.presenter, console.desktop.assets

    def read(name, read=assets.read):
        reads.append((name, studied.is_studied))
        return read(name)

    monkeypatch.setattr(assets, "read", read)
    console.press("@play-on @start")
    assert console.presenter is not studied and console.presenter.match.terms.position
    assert [name for name, is_open in reads if is_open and name.startswith("map-")] == []


def test_playing_on_says_so_if_the_map_cannot_be_read_and_leads_to_the_title(monkeypatch):
    console, puzzle = first_fork(monkeypatch)
    for move in puzzle.solution[::2]:
        make(console, fields(move))
    console.press("left b @play-on")

    def read(name, read=console.desktop.assets.read):
        if name.startswith("map-"):
            raise OSError(errno.EIO)
        return read(name)

    monkeypatch.setattr(console.desktop.assets, "read", read)
    console.press("@start")
    assert "cannot start" in console.text() and "gonitwa.log" not in console.files
    console.press("a")
    assert "New game" in console.text()


def test_playing_on_from_a_puzzle_keeps_the_players_side_and_outlives_the_power(monkeypatch, tmp_path):
    console, puzzle = first_fork(monkeypatch)
    for move in puzzle.solution[::2]:
        make(console, fields(move))
    console.press("left b @play-on @start")
    start = at(puzzle.position)
    make(console, fields(puzzle.solution[0]))
    reached = console.state.cells
    console.restart()
    console.press("a")
    assert console.state.cells == reached and console.presenter.people() == [start.actor]
    (record,) = export_games(console.desktop.store, tmp_path)
    assert f"\nposition {puzzle.position.removesuffix(' 0')} 0\n{puzzle.solution[0]}\n" in record.read_text()
    assert read_record(record).state.cells == reached


def test_a_win_from_a_position_is_kept_but_earns_no_star_and_its_rematch_starts_there(monkeypatch, tmp_path):
    console = from_record(monkeypatch, tmp_path, "seat 2 computer 5\nposition w f4 f5\n")
    console.press("a")
    make(console, fields("f4xf5"))
    assert "You win" in console.text() and "rematch" in console.text() and "star" not in console.text()
    assert list(past_games(console.desktop.store)) == ["past-1-gonitwa-won"] and not console.tallies(
        "gonitwa"
    )
    assert ended(copy_of(console.desktop.store)) == ended(console.desktop.store)
    console.press("a")
    assert console.state.pawns == at("w f4 f5").pawns


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("position w f4 f4", "line 3: two pawns stand on f4"),
        ("position w f4 z9", "z9"),
        ("position w f4 -", "the game is over"),
        ("position w f4 f6\nposition w f4 f7", "line 4: the position is given twice"),
        ("position w f4 f6\nwhite f4", "set up already"),
        ("position w f4 f6\nf4-e4\nposition w f4 f7", "before the first action"),
        ("seat 2 fitted 5.1", "from 1 to 5"),
        ("seat 2 fitted 2.75", "one decimal"),
    ],
)
def test_a_record_with_a_bad_start_is_refused_at_its_line(monkeypatch, tmp_path, lines, message):
    with pytest.raises(BadInput, match=message):
        from_record(monkeypatch, tmp_path, lines)


@pytest.mark.parametrize(
    "position",
    [
        [0, [1], [200], 0],
        [0, [1], [1], 0],
        [2, [1], [2], 0],
        [0, list(range(16)), [20], 0],
        [0, 1, 2, 0],
        [0],
    ],
)
def test_a_save_with_an_impossible_position_is_set_aside(monkeypatch, position):
    console, match = Console(monkeypatch), Match(gonitwa.start, Terms("gonitwa", MAP, [PERSON, 1], {}))
    match.terms.position = position
    Save(console.desktop.store, "gonitwa").write(match)
    console.press("a")
    assert "is damaged" in console.text() and read_game(console.desktop.store, "gonitwa") is None


def drawn_names(console, route):
    """Each text that the fields' names paint, and where."""
    canvas, texts = console.desktop.canvas, set()
    text = canvas.text

    def noted(font, words, x, y, colour):
        texts.update([(words, x, y)] * (font is not console.app.stage.font))
        text(font, words, x, y, colour)

    canvas.text = noted
    console.press(route)
    return texts


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("seats", [[PERSON, 1], [1, PERSON]])
def test_each_letter_stands_in_its_column_and_each_number_in_its_row(monkeypatch, board, seats):
    console = Console(monkeypatch, board)
    terms = Terms("gonitwa", MAP, seats, {}, position=[seats.index(PERSON), [20], [70], 0])
    Save(console.desktop.store, "gonitwa").write(Match(gonitwa.start, terms))
    assert not drawn_names(console, "a")
    names = {name: (x, y) for name, x, y in drawn_names(console, "b @settings @field-names b b")}
    assert sorted(names) == sorted([*"abcdefghijk", *map(str, range(1, 11))])
    for field, name in enumerate(console.state.board.ids()):
        x, y = console.presenter.scenes.view.at(field)
        assert 0 <= x - names[name[0]][0] <= 3 and 0 <= y - names[name[1:]][1] <= 5


@pytest.mark.parametrize(("board", "longest"), [(SIZES[0], 3), ("sprig", 1)])
def test_a_board_without_columns_names_each_field_whose_name_fits_it(monkeypatch, board, longest):
    rings = load_map(str(RINGS))
    console = Console(monkeypatch, board, maps=[rings])
    names = drawn_names(console, "@settings @field-names b @game.gonitwa @new @start")
    assert {name for name, _, _ in names} == {
        name for name in console.state.board.ids() if len(name) <= longest
    }


def test_names_stand_on_the_edges_only_if_they_tell_the_truth():
    square = [(0, 0), (20, 0), (0, 20), (20, 20)]
    assert edges_table(["a1", "b1", "a2", "b2"], square) == bytes((0, 0, 0, 1, 1, 0, 1, 2))
    assert not edges_table(["a1", "b1", "b2", "a2"], square) and not edges_table(["1", "2", "3", "4"], square)


def test_the_study_board_always_has_the_names(monkeypatch):
    console = Console(monkeypatch)
    console.files.update(lost_game())
    assert not drawn_names(console, REPLAY) and len(drawn_names(console, "a")) == 21
