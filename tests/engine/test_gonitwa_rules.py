"""A test for each rule of docs/gonitwa.md, named for it. tools/break_rules.py checks that they can fail."""

import itertools

import pytest

from engine.game import NOBODY, IllegalAction
from engine.gonitwa.board import GREEN, NEUTRAL, VIOLET, Board
from engine.gonitwa.rules import AGREE_DRAW, BLACK, EMPTY, RESIGN, WHITE, Position
from host_sim.games.gonitwa.notation import describe, moves, read_position
from host_sim.maps import load_map
from tests.samples import TRAP

BOARD = Board(load_map("gonitwa").data)
TRAP_BOARD = Board(load_map(TRAP).data)
MUST_CAPTURE = {"must-capture": 1}


def position(text, options=None, board=BOARD):
    return read_position(text, board, options or {})


def field(name, board=BOARD):
    return board.ids().index(name)


def play(state, steps):
    """Take each field named, whatever stands between them, and return the events."""
    names = steps.replace("-", " ").replace("x", " ").split()
    return [event for name in names for event in state.apply(field(name, state.board))]


def refusal(state, steps):
    with pytest.raises(IllegalAction) as refused:
        play(state.copy(), steps)
    return refused.value.args[0]


def set_up(state, count):
    for _ in range(count):
        state.apply(state.legal()[0])


def plies_until_drawn(text):
    """Each side's first pawn goes to and fro on the two-way column."""
    state = position(text)
    for plies, move in enumerate(itertools.cycle(("f1-f2", "f10-f9", "f2-f1", "f9-f10")), 1):
        play(state, move)
        if state.actor == NOBODY or plies > 200:
            assert describe(state)["result"] == "draw"
            return plies
    return None


def test_g1_the_board_has_102_fields_in_three_zones():
    assert BOARD.size == 102
    assert [BOARD.zones.count(zone) for zone in (GREEN, VIOLET, NEUTRAL)] == [40, 40, 22]
    assert [BOARD.zones[field(name)] for name in ("c4", "c7", "c5")] == [GREEN, VIOLET, NEUTRAL]


def test_g1_arrows_go_one_way_unless_two_join_a_pair():
    assert "c3-d3" in moves(position("w c3 j9"))
    assert "d3-c3" not in moves(position("w d3 j9"))
    assert "f5-f6" in moves(position("w f5 j9"))
    assert "f6-f5" in moves(position("w f6 j9"))


@pytest.mark.parametrize(
    "wrong", [b'"arrows":[[102]', b'"arrows":[[1,2,3,4,5,6,7,8,9]', b'"arrows":[[1],[1]']
)
def test_a_compiled_map_that_would_overrun_the_search_is_refused(wrong):
    with pytest.raises(ValueError, match="fields|arrows"):
        Board(load_map("gonitwa").data.replace(b'"arrows":[[1]', wrong))


def test_g2_white_sets_up_on_green_and_black_on_violet():
    state = Position(BOARD, {})
    assert [BOARD.zones[place] for place in state.legal()] == [GREEN] * 40
    assert refusal(state, "c5") == refusal(state, "c7") == "not-home"
    assert refusal(state, "c3 c3") == "own-pawn"
    set_up(state, 15)
    assert [BOARD.zones[place] for place in state.legal()] == [VIOLET] * 40
    assert refusal(state, "c5") == refusal(state, "k4") == "not-home"


def test_g2_each_side_has_15_pawns():
    state = Position(BOARD, {})
    actors = []
    while state.setting_up:
        actors.append(state.actor)
        set_up(state, 1)
    assert actors == [WHITE] * 15 + [BLACK] * 15


def test_g2_neither_sees_the_others_set_up_until_both_are_done():
    state = Position(BOARD, {})
    set_up(state, 29)
    for side in (WHITE, BLACK):
        seen = state.view(side)
        assert seen.pawns[side] == state.pawns[side]
        assert seen.pawns[1 - side] == []
        assert set(seen.cells) == {side, EMPTY}
    set_up(state, 1)
    assert describe(state.view(WHITE)) == describe(state.view(BLACK)) == describe(state)


def test_g3_white_moves_first():
    state = Position(BOARD, {})
    set_up(state, 30)
    assert state.actor == WHITE


def test_g3_the_sides_take_turns():
    state = position("w c3 h8")
    assert refusal(state, "h8") == "no-pawn"
    play(state, "c3-d3")
    assert list(moves(state)) == ["h8-g8", "h8-h9"]
    play(state, "h8-g8")
    assert state.actor == WHITE


def test_g3_nobody_may_pass():
    state = position("w c3 h8")
    assert refusal(state, "c3-c3") == "no-arrow"
    allowed = [action for action in range(256) if not state.refusal(action)]
    assert allowed == [field("c3"), RESIGN, RESIGN + 1, AGREE_DRAW]


def test_g4_a_pawn_goes_along_one_arrow():
    state = position("w c3 h8")
    assert list(moves(state)) == ["c3-c2", "c3-d3"]
    assert refusal(state, "c3-b3") == refusal(state, "c3-e3") == "no-arrow"
    assert play(state, "c3-d3") == [("step", WHITE, field("c3"), field("d3"), False)]
    assert describe(state)["white"] == ["d3"]


def test_g4_a_pawn_never_steps_on_its_own_colour():
    assert refusal(position("w c3,d3 h8"), "c3-d3") == "own-pawn"
    assert refusal(position("w c3,d3,c2 h8"), "c3") == "blocked"


def test_g5_stepping_on_an_enemy_captures_it():
    state = position("w c3 d3,h8")
    assert play(state, "c3xd3") == [("step", WHITE, field("c3"), field("d3"), True)]
    assert describe(state) == {"over": False, "result": None, "white": ["d3"], "black": ["h8"]}


def test_g5_a_captured_pawn_leaves_at_once():
    assert "f4xf5xf6" in moves(position("w f4 f5,f6,h8"))  # and not back along the two-way arrow


def test_g6_the_same_pawn_must_capture_on():
    state = position("w c3,g8 d3,e3,f8")
    play(state, "c3xd3")
    assert (state.actor, state.legal()) == (WHITE, [field("e3")])
    assert refusal(state, "d2") == "must-continue"
    assert refusal(state, "g8") == "no-arrow"
    play(state, "e3")
    assert state.actor == BLACK


def test_g6_the_longest_chain_is_not_required():
    assert {"c3xd3xd2", "c3xd3xe3xf3"} <= set(moves(position("w c3 d3,d2,e3,f3,h8")))


def test_g6_a_quiet_step_starts_no_chain():
    state = position("w c3 e3")
    play(state, "c3-d3")
    assert state.actor == BLACK


def test_g7_the_first_capture_is_optional():
    assert list(moves(position("w c3,b1 d3,h8"))) == ["b1-c1", "c3-c2", "c3xd3"]


@pytest.mark.parametrize(("text", "result"), [("w c3 d3", "white"), ("b d3 c3", "black")])
def test_g8_capturing_all_wins(text, result):
    state = position(text)
    play(state, "c3xd3")
    assert (describe(state)["result"], state.ending, state.legal()) == (result, "captured", [])


def test_g8_a_capture_on_the_last_ply_before_a_draw_still_wins():
    state = position("w c3 d3 19")
    play(state, "c3xd3")
    assert state.winners == [WHITE]


def test_g9_one_pawn_each_draws_after_20_plies():
    assert plies_until_drawn("w f1 f10") == 20


def test_g9_the_count_starts_at_the_last_capture():
    state = position("b f1,g10 h10 90")
    play(state, "h10xg10")
    assert (state.actor, state.plies_left()) == (WHITE, 20)


def test_g10_two_pawns_each_draw_after_60_plies():
    assert plies_until_drawn("w f1,b1 f10,j10") == 60


@pytest.mark.parametrize(
    "text", ["w f1,b1 f10", "w f1 f10,j10", "w f1,b1,a3 f10,j10", "w f1,b1,a3 f10,j10,k8"]
)
def test_g11_other_material_draws_after_100_plies(text):
    assert plies_until_drawn(text) == 100


def test_g12_a_side_without_a_move_loses():
    state = position("b 31,32 20", board=TRAP_BOARD)
    play(state, "20-21")
    assert (state.actor, state.winners, state.ending) == (NOBODY, [BLACK], "blocked")


def test_g12_a_capture_is_a_move():
    state = position("w 31 32,20", board=TRAP_BOARD)
    assert list(moves(state)) == ["31x32"]


def test_must_capture_forbids_every_quiet_move():
    state = position("w c3,b1 d3,h8", MUST_CAPTURE)
    assert list(moves(state)) == ["c3xd3"]
    assert refusal(state, "b1") == refusal(state, "c3-c2") == "must-capture"


def test_must_capture_changes_nothing_without_a_capture():
    assert list(moves(position("w c3 h8", MUST_CAPTURE))) == ["c3-c2", "c3-d3"]


@pytest.mark.parametrize("count", [1, 7, 14])
def test_pawns_sets_the_size_of_each_army(count):
    state = Position(BOARD, {"pawns": count})
    set_up(state, 2 * count)
    assert not state.setting_up
    assert [len(pawns) for pawns in state.pawns] == [count, count]


@pytest.mark.parametrize("side", [WHITE, BLACK])
def test_either_side_may_resign_between_moves(side):
    state = position("w c3 h8")
    assert state.apply(RESIGN + side) == (("resigned", side),)
    assert state.winners == [1 - side]
