import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import gonitwa
from engine.game import PERSON, IllegalAction, Terms
from engine.match import Match
from engine.zysk.actions import DONE
from host_sim.games.gonitwa.notation import describe, play_line
from host_sim.maps import load_map
from host_sim.records import GAMES
from tests.engine.zysk_table import ALL_TILES_TO_LIMA, Game
from tests.random_play import random_match, random_terms, snapshot

MAPS = {game: load_map(game).data for game in GAMES}


def chase(lines="", seats=(PERSON, PERSON)):
    match = Match(gonitwa.start, Terms("gonitwa", MAPS["gonitwa"], list(seats), {"pawns": 3}))
    for line in f"white f4 b1 c2; black f7 g7 j9; {lines}".strip("; ").split(";"):
        play_line(match, line.split())
    return match


def pawns(match):
    return " ".join(describe(match.state)["white"] + describe(match.state)["black"])


def test_an_illegal_action_leaves_no_trace_and_keeps_redo():
    match = chase("f4-f5")
    match.undo()
    before = snapshot(match)
    with pytest.raises(IllegalAction):
        match.play(101)
    assert snapshot(match) == before


def test_the_set_up_cannot_be_undone():
    match = chase()
    match.undo()
    assert (match.count, match.can_undo(), match.can_redo()) == (6, False, False)


def test_between_people_undo_takes_back_one_move_and_redo_restores_it():
    match = chase("f4-f5; j9-j10")
    match.undo()
    assert pawns(match) == "b1 c2 f5 f7 g7 j9"
    match.undo()
    assert (pawns(match), match.can_undo()) == ("b1 c2 f4 f7 g7 j9", False)
    match.redo()
    assert pawns(match) == "b1 c2 f5 f7 g7 j9"
    match.redo()
    assert (pawns(match), match.can_redo()) == ("b1 c2 f5 f7 g7 j10", False)


def test_against_the_computer_one_undo_returns_to_the_persons_turn():
    match = chase("f4-f5; j9-j10; f5-f6; f7xf6", seats=(PERSON, 3))
    match.undo()
    assert (pawns(match), match.state.actor) == ("b1 c2 f5 f7 g7 j10", 0)
    match.redo()
    assert (pawns(match), match.state.actor) == ("b1 c2 f6 g7 j10", 0)


def test_undo_while_the_computer_is_to_move_takes_back_the_persons_move():
    match = chase("f4-f5", seats=(PERSON, 3))
    match.undo()
    assert pawns(match) == "b1 c2 f4 f7 g7 j9"


def test_the_computers_first_move_cannot_be_undone():
    assert not chase("f4-f5", seats=(3, PERSON)).can_undo()


def test_undo_takes_back_a_whole_chain_or_the_part_made():
    match = chase("f4-f5; j9-j10; f5-f6; j10-i10; f6xf7xg7")
    for count in (match.count, match.count - 1):
        match.seek(count)
        match.undo()
        assert pawns(match) == "b1 c2 f6 f7 g7 i10"


def test_a_new_action_forgets_redo():
    match = chase("f4-f5; j9-j10")
    match.undo()
    play_line(match, ["j9-i10"])
    assert (match.can_redo(), len(match.actions)) == (False, match.count)


def test_zysk_is_undone_within_a_visit_and_never_across_a_roll():
    made = Game().play(ALL_TILES_TO_LIMA).shuffle().play("first 1; start rio; done; start rio; done")
    match = made.play("roll 2; move lima").match
    assert not match.can_undo()
    made.play("buy red blue")
    match.undo()
    assert match.state.players[0].cash == 16500
    match.undo()
    assert (match.state.players[0].cash, match.can_undo()) == (18000, False)
    match.play(DONE)
    assert not match.can_undo()


def test_undo_tells_a_saver_how_far_back_it_went():
    match = chase("f4-f5; j9-j10")
    match.unsaved = match.count
    match.undo()
    play_line(match, ["j9-i10"])
    assert match.unsaved == match.count - 2


@pytest.mark.parametrize(("count", "reached"), [(-1, 0), (7, 6)])
def test_seeking_outside_the_game_goes_to_its_nearer_end(count, reached):
    match = chase()
    match.seek(3)
    match.seek(count)
    assert match.count == reached


@pytest.mark.parametrize("game", GAMES)
@given(seed=st.integers(0, 10**6), shares=st.lists(st.floats(0, 1), min_size=1, max_size=4))
def test_after_any_seeks_it_is_as_if_played_straight_there(game, seed, shares):
    start, terms = GAMES[game].start, random_terms(game, MAPS[game], seed & ~1)
    match = random_match(start, terms, 200)
    for share in shares:
        match.seek(round(share * len(match.actions)))
    straight = random_match(start, terms, match.count)
    assert snapshot(match.state) == snapshot(straight.state)
    assert match.events[-24:] == straight.events[-24:]
    for _ in range(3):
        match.undo()
        straight.undo()
        assert match.count == straight.count


def test_undo_works_in_a_visit_reached_by_seeking_back_to_a_checkpoint():
    made = Game().play(ALL_TILES_TO_LIMA).shuffle().play("first 1; start rio; done; start oslo; done")
    made.play("roll 1; move gdynia; roll 1; move rio; roll 2; move gdynia; done; roll 1; move rio")
    made.play("roll 3; move rio; done; roll 2; move rio; roll 2; move lima")
    landed = made.match.count
    assert landed < 64 < landed + 5
    made.play("buy red red red red red; done; roll 1; move rio")
    made.match.seek(64)
    for _ in range(5):
        made.match.undo()
    assert made.match.count == landed


def test_a_match_can_start_from_a_given_position_and_undo_returns_there():
    terms = Terms("gonitwa", load_map("gonitwa").data, [PERSON, PERSON], {})
    position = gonitwa.start(terms)
    position.arrange(1, [0], [50, 60])
    match = Match(gonitwa.start, terms, position)
    assert (match.state.actor, match.state.legal(), match.can_undo()) == (1, [50, 60], False)
    for _ in range(2):
        match.play(match.state.legal()[0])
    assert match.state.pawns != position.pawns == [[0], [50, 60]]
    match.undo()
    assert (match.count, match.state.pawns) == (0, [[0], [50, 60]])


def test_a_copy_of_the_state_is_kept_only_while_undo_can_use_it():
    made = Game().play(ALL_TILES_TO_LIMA).shuffle().play("first 1; start rio; done; start rio; done")
    assert made.match.checkpoints == []
    landed = made.play("roll 2; move lima").match.count
    assert [point[0] for point in made.play("buy red").match.checkpoints] == [landed]
    assert made.play("done").match.checkpoints == []
