"""Gonitwa's computer player: always legal, sound in its tactics, and the same on every runtime."""

from collections.abc import Sized
from itertools import islice

import pytest

from engine.game import finish
from engine.gonitwa import opponent
from engine.gonitwa.ai import evaluation, kernel
from engine.gonitwa.ai.weights import WEIGHTS
from engine.gonitwa.board import MOST_ARROWS, Board
from engine.gonitwa.opponent import SKILLS, Computer
from engine.gonitwa.rules import BLACK, EMPTY, IN_PLACE, WHITE, Position
from engine.rng import Rng
from host_sim.games.gonitwa.notation import lines, read_position
from host_sim.maps import load_map
from tests.engine.gonitwa_positions import ODD_BOARDS, scattered
from tests.firmware.on_chip import image_in
from tests.generated_maps import compiled, gonitwa_map
from tools.bench_gonitwa import MELEE, crowded_map
from tools.gonitwa_lab import games, runner
from tools.gonitwa_lab.references import Searcher, whole_moves
from tools.gonitwa_lab.timing import think_on_chip

MAP = load_map("gonitwa").data
BOARD = Board(MAP)
MUST_CAPTURE = {"must-capture": 1}


def at(text, options=None):
    return read_position(text, BOARD, options or {})


def opening(seed, board=BOARD, options=None):
    return games.set_up(Position(board, options or {}), [None, None], seed)


def think(position, level, seed=0, computer=None):
    return finish((computer or Computer(position)).think(position.view(position.actor), level, Rng(seed)))


def answer(position, level=4, seed=0):
    return next(lines(position, think(position, level, seed)))


def after(position, actions):
    """Fails unless the actions are a whole legal move."""
    position = position.copy()
    for action in actions:
        position.apply(action)
    assert actions
    assert position.lifted == IN_PLACE
    return position


def loaded(position, weights=WEIGHTS):
    """A Computer whose kernel holds the position."""
    computer = Computer(position, weights)
    finish(computer._graph.survey())
    finish(computer._load(position))
    computer._limit = 10**9
    return computer


def score_of(computer, origin, target, depth):
    arrow = MOST_ARROWS * origin + computer._graph.arrows[origin].index(target)
    return finish(computer._search(arrow, depth, kernel.LOST, kernel.WON)) - kernel.EVEN


# Legal, whatever it is given.


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(n, marks=pytest.mark.soak) for n in range(12, 600))]
)
def test_it_moves_legally_on_any_map(seed):
    board = Board(compiled(gonitwa_map(seed)).data)
    options = MUST_CAPTURE if seed % 2 else {}
    computer = Computer(Position(board, options))
    for most in (4, 30, 128):
        position = scattered(board, seed, most, options)
        after(position, think(position, list(SKILLS)[seed % 7], seed, computer))


@pytest.mark.parametrize("options", [{}, MUST_CAPTURE])
@pytest.mark.parametrize("name", ODD_BOARDS)
def test_no_index_leaves_its_table(name, options):
    """CPython checks the bounds that viper does not."""
    board = ODD_BOARDS[name]
    computer = Computer(Position(board, options))
    full = Position(board, options)
    full.arrange(BLACK, list(range(2, board.size)), [1])
    for position in [full, *(scattered(board, seed, 128, options) for seed in range(2))]:
        after(position, think(position, 4, 0, computer))


@pytest.mark.parametrize("name", ODD_BOARDS)
def test_the_tables_are_claimed_once_and_filled_to_the_end(name):
    """A table that grows, or is made anew, may find no room in a fragmented heap."""
    position = scattered(ODD_BOARDS[name], 1, 30)
    computer = Computer(position)

    def tables():
        owners = (computer._graph, computer._evaluation, computer._kernel)
        return [
            (table, len(table))
            for owner in owners
            for table in vars(owner).values()
            if isinstance(table, Sized)
        ]

    before = tables()
    think(position, 4, 0, computer)
    assert [(id(table), size) for table, size in tables()] == [(id(table), size) for table, size in before]
    assert computer._graph.bearings.count(0) == position.board.size


def test_it_follows_a_chain_higher_than_its_stack():
    position = Position(ODD_BOARDS["dead end"], {})
    position.arrange(WHITE, [0], list(range(1, 40)))
    assert after(position, think(position, 4)).winners == [WHITE]


def test_it_finishes_a_move_that_is_under_way():
    position = at(MELEE)
    path = max(whole_moves(position), key=len)
    for action in path[:-1]:
        position.apply(action)
        after(position, think(position, 4))


def test_a_side_that_must_capture_does():
    assert {answer(at("w c5,j2 d5,d6", MUST_CAPTURE), 1, seed) for seed in range(8)} == {"c5xd5"}


# The kernel against plain arithmetic.


def worth_from_scratch(position):
    """White's share of the patterns' weights, less black's."""
    cells, arrows, total = position.cells, position.board.arrows, 0
    for field, ends in enumerate(arrows):
        behind = [cells[source] for source, its_ends in enumerate(arrows) if field in its_ends]
        ahead = [cells[end] for end in ends]
        for side in (WHITE, BLACK):
            counts = [min(2, near.count(who)) for near in (behind, ahead) for who in (side, 1 - side)]
            if cells[field] == EMPTY:
                terms = evaluation.field_terms(counts[0], counts[1], counts[3])
            else:
                terms = evaluation.pawn_terms(*counts) if cells[field] == side else []
            total += sum(WEIGHTS[term] for term in terms) * (1 if side == WHITE else -1)
    return total


@pytest.mark.parametrize("seed", range(4))
def test_a_step_changes_the_score_as_a_fresh_count_would(seed):
    position = opening(seed)
    position.arrange(seed % 2, *position.pawns)
    computer = loaded(position, WEIGHTS | {"room": 0, "closing": 0})
    for move in whole_moves(position)[::3]:
        change = worth_from_scratch(after(position, move)) - worth_from_scratch(position)
        assert score_of(computer, *move, 0) == (-change if seed % 2 else change) - kernel._TEMPO


@pytest.mark.parametrize("options", [{}, MUST_CAPTURE])
def test_on_material_alone_it_agrees_with_a_plain_search(options, monkeypatch):
    for name, value in (("_TEMPO", 0), ("_MARGIN", 10**6), ("_EARLY", 10**6), ("_ESCAPES", kernel._OTHERS)):
        monkeypatch.setattr(kernel, name, value)
    compared = 0
    for seed in range(40):
        position = scattered(BOARD, seed, 24, options)
        position.quiet = 0
        if min(map(len, position.pawns)) >= 5:
            computer = loaded(position, dict.fromkeys(WEIGHTS, 0))
            steps = {tuple(move[:2]) for move in whole_moves(position)}
            best = max(score_of(computer, *step, 0) for step in steps)
            assert best == evaluation.PAWN * Searcher(position, 1).gain(position)
            compared += 1
    assert compared > 5


def test_a_search_leaves_the_board_as_it_found_it():
    position = at(MELEE)
    computer = loaded(position)
    held = computer._kernel

    def board():
        listed = [held.pawns[side * kernel.FIELDS :][: held.counts[side]] for side in (WHITE, BLACK)]
        return bytes(held.cells), bytes(held.patterns), listed

    before = board()
    for move in whole_moves(position)[::6]:
        score_of(computer, *move[:2], 4)
        assert board() == before


# Play.


def test_it_takes_the_longer_chain():
    assert answer(at("w c5,b1 d5,d4,c4,e5,j10")).count("x") >= 3


def test_it_rescues_an_attacked_pawn():
    assert answer(at("w d5,j1,i1 c5,b10,c10")).startswith("d5-")


def test_it_wins_by_leaving_the_other_side_no_move():
    position = Position(ODD_BOARDS["dead end"], {})
    position.arrange(WHITE, [5], [38, 39])
    assert after(position, think(position, 4)).ending == "blocked"


def test_it_knows_that_one_against_one_is_about_to_be_drawn():
    """Black's pawn is caught in two plies, if the game lasts so long."""
    ids = BOARD.ids()
    step = ids.index("h10"), ids.index("g10")
    assert score_of(loaded(at("b b1 h10 0")), *step, 3) > -kernel.DECIDED
    assert score_of(loaded(at("b g9 h10 18")), *step, 3) < -kernel.DECIDED
    assert score_of(loaded(at("b g9 h10 19")), *step, 3) == -evaluation._CONTEMPT


def test_when_ahead_it_gives_up_a_pawn_for_a_pawn_rather_than_draw():
    assert answer(at("w c5,b1,c1,d1,e1 d5,d6,j10 99")) == "c5xd5"


@pytest.mark.parametrize("seed", range(3))
def test_two_pawns_hunt_down_one(seed):
    start = Position(BOARD, {})
    seated = [games.player(name, start, WEIGHTS) for name in ("level 4", "depth 4")]
    score, _, _ = games.play(games.two_against_one(start, WHITE, seed), seated, Rng(seed), 128)
    assert score == 1


def test_a_forced_move_takes_no_search_and_an_obvious_one_little():
    computer = Computer(Position(BOARD, {}))
    think(at("w b1 j10"), 5, computer=computer)
    assert computer.nodes == 0
    think(at("w c5,b1,d1,f1,h1 d5,e5,b10,d10,j10"), 5, computer=computer)
    assert 0 < computer.nodes < SKILLS[5][0] // 5


@pytest.mark.parametrize("level", list(SKILLS)[:-1])
def test_a_level_keeps_to_its_nodes(level):
    computer = Computer(opening(0))
    think(opening(0), level, computer=computer)
    assert 0 < computer.nodes <= SKILLS[level][0] + 24


def test_the_first_level_overlooks_things_but_not_everything():
    captures = ["x" in answer(at("w c5,b1,d1,f1 d5,b10,d10"), 1, seed) for seed in range(12)]
    assert any(captures)
    assert not all(captures)


@pytest.mark.parametrize("level", list(SKILLS)[1:6])
def test_every_other_weak_level_takes_a_pawn_that_hangs_in_front_of_it(level):
    assert {answer(at("w c5,b1,d1,f1 d5,b10,d10,f10,j10"), level, seed) for seed in range(20)} == {"c5xd5"}


def test_a_weak_level_sees_the_first_pawn_of_a_chain_and_misses_the_rest_more_often_than_a_stronger():
    position = at("w h3,b1,d1 h4,h5,g6,f9,b10,d10")
    first, last = (BOARD.ids().index(name) for name in ("h4", "g6"))
    seen = {
        level: [opponent._as_seen(position, SKILLS[level][2], Rng(seed)).pawns[BLACK] for seed in range(100)]
        for level in (2, 3.5)
    }
    assert all(first in pawns for pawns in seen[2])
    assert 30 < sum(last in pawns for pawns in seen[2]) < 70 < sum(last in pawns for pawns in seen[3.5])


# The score.


def scored(text, level=4):
    computer = Computer(at(text), dict.fromkeys(WEIGHTS, 0))
    think(at(text), level, computer=computer)
    return computer.score


def test_the_score_is_the_lead_in_pawns_for_the_side_that_thought():
    """With no weights, only the tempo and the pull of a long stand-off blur the count."""
    assert round(scored("w b1,d1,f1,h1,j1 b10,d10,j10") / 100) == 2
    assert round(scored("b b1,d1,f1,h1,j1 b10,d10,j10") / 100) == -2
    assert round(scored("w c5,b1,d1 d5,b10,j10") / 100) == 1


def test_the_score_tells_a_win_and_a_draw():
    assert scored("w c5,b1 d5") == kernel.WON - kernel.EVEN
    assert scored("w c5,b1,d1 b10,j10 99") == -evaluation._CONTEMPT


def test_a_set_up_and_a_forced_move_have_no_score():
    computer = Computer(opening(0))
    for unweighed in (Position(BOARD, {}), at("w b1 j10")):
        think(opening(0), 4, computer=computer)
        assert computer.score is not None
        think(unweighed, 4, computer=computer)
        assert computer.score is None


# The set-up.


@pytest.mark.parametrize("options", [{}, {"pawns": 7}])
def test_it_completes_a_set_up(options):
    position = Position(BOARD, options)
    position.apply(BOARD.home(WHITE)[0])
    for _ in (WHITE, BLACK):
        position = after(position, think(position, 1))
    assert not position.setting_up


def test_its_set_ups_vary_and_stay_out_of_early_reach():
    start = Position(BOARD, {})
    computer = Computer(start)
    set_ups = {frozenset(think(start, 4, seed, computer)) for seed in range(30)}
    assert len(set_ups) >= 28
    reached = set(BOARD.home(BLACK))
    for _ in range(3):
        reached |= {end for field in reached for end in BOARD.arrows[field]}
    assert not any(fields & reached for fields in set_ups)


def test_its_set_up_ignores_the_other_sides():
    """Even if it were shown the whole table."""
    chosen = []
    for white in (BOARD.home(WHITE)[:15], BOARD.home(WHITE)[-15:]):
        position = after(Position(BOARD, {}), white)
        chosen.append(finish(Computer(position).think(position, 4, Rng(0))))
    assert chosen[0] == chosen[1]


# One seed and position, one move.


def test_slices_do_not_change_the_thought():
    results = set()
    for nodes in (1, 10, 130, 10**6):
        computer = Computer(opening(1))
        results.add((*finish(computer.think(opening(1), 4, Rng(0), nodes)), computer.nodes))
    assert len(results) == 1


@pytest.mark.parametrize("slices", [1, 60, 103, 150, 220, 250, 290, 330, 400, 440])
def test_a_dropped_thought_leaves_no_trace(slices):
    used, fresh, position = Computer(opening(2)), Computer(opening(2)), at(MELEE)
    assert len(list(islice(used.think(opening(2), 5, Rng(5)), slices))) == slices
    spent = used.nodes
    assert think(position, 4, 0, used) == think(position, 4, 0, fresh)
    assert used.nodes - spent == fresh.nodes


def test_the_order_in_which_pawns_are_listed_does_not_matter():
    position, turned = opening(3), opening(3)
    for fields in turned.pawns:
        fields.reverse()
    assert think(position, 4) == think(turned, 4)


@pytest.mark.parametrize(
    ("map_data", "options", "players"),
    [
        (MAP, {"pawns": 5}, ["level 4", "level 2"]),
        (MAP, MUST_CAPTURE, ["level 2", "level 1"]),
        (crowded_map(), {}, ["level 2", "random"]),
        pytest.param(MAP, {}, ["level 1", "positional"], marks=pytest.mark.soak),
        pytest.param(MAP, {}, ["level 2", "homebody"], marks=pytest.mark.soak),
    ],
    ids=["five pawns", "must-capture", "crowded", "positional", "homebody"],
)
def test_viper_plays_the_same_games(micropython, map_data, options, players):
    assert micropython == runner.MICROPYTHON
    job = {"map": map_data.decode(), "options": options, "players": players, "seed": 1, "start": "own set-up"}
    job["lead"] = 3
    assert runner.run(games.play_pair, job) == [list(game) for game in games.play_pair(job)]


@pytest.mark.pico
@pytest.mark.parametrize("position", [Position(BOARD, {}), at(MELEE), opening(0, options=MUST_CAPTURE)])
def test_the_chip_thinks_the_same(position):
    uf2 = image_in("MICROPYTHON_UF2")
    for level, timing in zip((1, 2.5, 4), think_on_chip(uf2, MAP, position, [1, 2.5, 4], 7), strict=True):
        computer = Computer(position)
        assert (timing.actions, timing.nodes) == (think(position, level, 7, computer), computer.nodes)
