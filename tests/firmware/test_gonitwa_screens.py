import random

import pytest

from engine.game import NOBODY
from engine.gonitwa.rules import BLACK, WHITE
from engine.gonitwa.threats import exposed
from firmware.ui import keys
from firmware.ui.geometry import STEPS
from host_sim.formats.stored_games import read_game
from host_sim.records.past import past_games
from tests.firmware.console import SIZES, Console
from tests.generated_maps import compiled, gonitwa_map
from tools.tour import stage

NAMES = {key: name for name, key in keys.NAMES.items()}
NEW = "@game.gonitwa @new "
TWO_PEOPLE = NEW + "@name.1 " + "a " * 9


def aim_at(console, field):
    """Move the cursor by the shortest row of presses."""
    app, screen = console.app, console.presenter
    routes = {screen.cursor: ""}
    queue = [screen.cursor] if app.has_pad else []
    for at in queue:
        for key in STEPS:
            reached = screen.scenes.view.step(at, key)
            if reached not in routes:
                routes[reached] = f"{routes[at]} {NAMES[key]}"
                queue.append(reached)
    console.press(routes[field] if app.has_pad else "")
    for _ in range(128):
        console.press("down" if screen.cursor != field else "")
    assert screen.cursor == field


def step_to(console, target):
    for name in ("up", "right", "down", "left") if console.app.has_pad else ("down",):
        for _ in range(8):
            console.press(name if console.presenter.cursor != target else "")
    assert console.presenter.cursor == target
    console.press("a")


def play_at_random(console, rng, moves=400):
    for _ in range(moves):
        position = console.state
        if position.actor == NOBODY:
            return
        if not position.chained:
            pawn = rng.choice(position.legal())
            aim_at(console, pawn)
            console.press("a")
        targets = position.targets(position.lifted if position.chained else pawn)
        count, target = console.presenter.match.count, rng.choice(targets)
        step_to(console, target)
        assert target in console.presenter.match.actions[count : count + 2]


@pytest.mark.parametrize(("board", "language"), list(zip(SIZES, ("en", "pl", "pl"), strict=True)))
def test_a_whole_game_by_buttons_on_each_screen(monkeypatch, board, language):
    console = Console(monkeypatch, board, language)
    console.press(NEW + "@name.1 a " + ("" if board == SIZES[0] else "@pawns ") + "@start a a")
    play_at_random(console, random.Random(1))
    assert console.state.winners == [BLACK]
    assert console.app.words("you-lose") in console.text()
    assert list(past_games(console.desktop.store)) == ["past-1-gonitwa-lost"]
    assert console.tallies("gonitwa") == {"gonitwa.2.lost": 1}


def test_black_can_be_played_and_sits_at_the_bottom(monkeypatch):
    console = Console(monkeypatch)
    console.press(NEW + "@name.0 >name.1 left @start a a")
    assert (console.presenter.match.terms.seats, console.state.actor) == ([1, 0], BLACK)
    board_rows = [[y for _, y in console.sprites(f"pawn-{side}") if y > 16] for side in (WHITE, BLACK)]
    assert max(board_rows[WHITE]) < min(board_rows[BLACK])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("board", [SIZES[0], SIZES[2]])
def test_the_cursor_reaches_and_shows_every_field_of_any_map(monkeypatch, board, seed):
    console = Console(monkeypatch, board, maps=[compiled(gonitwa_map(seed, connected=True))])
    console.press(NEW + "@start a a")
    stage, rng = console.app.stage, random.Random(seed)
    for field in rng.sample(range(console.state.board.size), 12):
        aim_at(console, field)
        ((x, y),) = console.sprites("cursor" + console.presenter.scenes.view.mark_size)
        assert 0 < x < stage.width and stage.bar < y < stage.height - stage.bar
    play_at_random(console, rng, 4)


def test_two_people_set_up_unseen(monkeypatch):
    seen = []
    for white in ("a", "down a left a b a"):
        console = Console(monkeypatch)
        console.press(TWO_PEOPLE + f"@start a {white} a")
        assert "White, look away" in console.text()
        assert len(read_game(console.desktop.store, "gonitwa")[1]) == 15
        seen.append([console.state.pawns[WHITE], console.pixels()])
        for route in ("a", "down", "a", "b", "a"):
            console.press(route)
            seen[-1].append(console.pixels())
    assert sorted(seen[0][0]) != sorted(seen[1][0])
    assert seen[0][1:] == seen[1][1:]


def test_a_set_up_by_hand_can_be_changed_and_outlives_the_battery(monkeypatch):
    console = Console(monkeypatch)
    console.press(NEW + "@start down a left a left a a up a")
    assert "Only on the dotted" in console.text()
    placed = console.state.pawns[WHITE]
    assert len(placed) == 2
    console.restart()
    console.press("@resume.gonitwa a a")
    assert console.state.pawns[WHITE][:2] == placed
    assert [len(side) for side in console.state.pawns] == [15, 15]


def test_a_full_set_up_outlives_a_visit_to_the_menu(monkeypatch):
    console = Console(monkeypatch)
    console.press(NEW + "@start a")
    picture = console.pixels()
    console.press("b b")
    assert console.pixels() == picture


def has_chain(position):
    if position.setting_up or position.actor < 0 or position.lifted >= 0:
        return []
    for pawn in position.legal():
        for target in position.captures(pawn):
            after = position.copy()
            after.apply(pawn)
            after.apply(target)
            if after.chained:
                return [pawn, target]
    return []


def test_a_chain_goes_step_by_step_and_b_takes_it_back(monkeypatch):
    console = Console(monkeypatch)
    stage(console.desktop, "gonitwa", has_chain)
    console.press("a")
    cells, (pawn, target) = bytes(console.state.cells), has_chain(console.state)
    aim_at(console, pawn)
    console.press("a")
    step_to(console, target)
    assert "Capture again" in console.text()
    console.restart()
    console.press("a")
    assert "Capture again" in console.text()
    console.press("b")
    assert bytes(console.state.cells) == cells


def test_a_lifted_pawns_targets_are_marked(monkeypatch):
    console = Console(monkeypatch)
    console.press(NEW + "@start a a")
    pawn, view = console.presenter.cursor, console.presenter.scenes.view
    console.press("a")
    assert console.sprites("target") == sorted(view.at(field) for field in console.state.targets(pawn))


def test_one_undo_returns_to_ones_own_turn_and_is_saved(monkeypatch):
    console = Console(monkeypatch)
    console.press(NEW + "@start a a")
    before = bytes(console.state.cells)
    console.press("a a")
    after = bytes(console.state.cells)
    console.press("b @undo")
    assert (bytes(console.state.cells), len(read_game(console.desktop.store, "gonitwa")[1])) == (before, 30)
    console.press("b @redo")
    assert bytes(console.state.cells) == after != before


@pytest.mark.parametrize(("route", "count"), [("@undo", 30), ("@surrender right a", 33), ("@leave", 32)])
def test_the_menu_opens_at_once_and_is_safe_while_the_computer_thinks(monkeypatch, route, count):
    console = Console(monkeypatch)
    console.press(NEW + "@name.1 a a a @start a a a")
    console.tap("a")
    console.run_until(" thinks")
    for _ in range(20):
        console.app.step(keys.NONE)
    cursor = console.sprites("cursor")
    console.tap("down")
    assert console.sprites("cursor") != cursor
    console.tap("b")
    console.press(route)
    assert console.presenter.match.count == count
    assert console.state.winners == ([BLACK] if "surrender" in route else [])


def test_resigning_in_the_middle_of_a_set_up(monkeypatch):
    console = Console(monkeypatch)
    console.press(NEW + "@start down a b b @surrender right a")
    assert "White has resigned" in console.text()


def test_following_hints_beats_the_first_level(monkeypatch):
    console = Console(monkeypatch)
    console.desktop.pace = 10
    console.press(NEW + "@pawns @start a a")
    while console.state.actor != NOBODY:
        console.press("x")
        assert "Hint" in console.text()
        console.press("a")
    assert "You win" in console.text()


def test_danger_is_marked_only_on_request(monkeypatch):
    console = Console(monkeypatch)
    stage(
        console.desktop,
        "gonitwa",
        lambda at: not at.setting_up and at.lifted < 0 and at.actor >= 0 and exposed(at, at.actor),
    )
    console.press("a")
    assert console.sprites("danger") == []
    console.press("b @settings @threats b b")
    position, view = console.state, console.presenter.scenes.view
    attacked = {end for enemy in position.pawns[1 - position.actor] for end in position.captures(enemy)}
    assert attacked and {view.at(field) for field in attacked} <= set(console.sprites("danger"))


def test_the_draw_count_shows_when_it_comes_near(monkeypatch):
    console = Console(monkeypatch, language="pl")
    console.press(NEW + "@start a a")
    assert "Remis" not in console.text()
    console.state.quiet = 95
    console.press("b b")
    assert "Remis za 3 ruchy" in console.text()


def test_the_mouse_moves_pawns(monkeypatch):
    console = Console(monkeypatch)
    console.press(NEW + "@start a a")
    first, pawn = console.state.legal()[:2]
    target, view = console.state.targets(pawn)[-1], console.presenter.scenes.view
    for field in (first, pawn, target):
        console.click(*view.at(field))
    assert list(console.presenter.match.actions[30:32]) == [pawn, target]


@pytest.mark.parametrize(("board", "language"), [(b, tongue) for b in SIZES for tongue in ("en", "pl")])
def test_the_lessons_can_be_failed_and_passed(monkeypatch, board, language):
    console = Console(monkeypatch, board, language)
    console.press("@game.gonitwa @tutorial")
    ids = console.state.board.ids()
    tries = ["g4 step.done", "h3 capture.again", "f4 capture.done", "g4 chain.again", "h4,h5,g6 chain.done"]
    for path, verdict in map(str.split, [*tries, "f4 escape.again", "g5 escape.done"]):
        console.press("a")
        for name in path.split(","):
            step_to(console, ids.index(name))
        assert console.app.words(verdict).replace("\xa0", " ") in console.text()
        console.press("a")
    console.press("a")
    assert console.app.words("tutorial") in console.text()
    assert console.files == {}
