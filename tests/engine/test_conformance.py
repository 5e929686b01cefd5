"""What engine/game.py promises, held against every game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.game import CHANCE, MIDWAY, NOBODY, PERSON, RESTING, SEALED, IllegalAction, Terms
from engine.match import Match
from firmware.storage.saves import Save
from host_sim.formats.stored_games import read_game
from host_sim.formats.stores import MemoryStore
from host_sim.maps import load_map
from host_sim.records import GAMES
from tests.generated_maps import GENERATORS, compiled
from tests.race import engine as race
from tests.race.engine.rules import FORWARD
from tests.random_play import random_actions, random_match, random_terms, snapshot

games = pytest.mark.parametrize("game", ["gonitwa", "zysk", "race"])
seeds = st.integers(0, 10**6)
few = settings(max_examples=6)


def opening(game, seed):
    if game == "race":
        return race.start, Terms(game, b'{"goal": 12}', [PERSON, PERSON], {}, seed)
    board = compiled(GENERATORS[game](seed)) if seed % 3 else load_map(game)
    return GAMES[game].start, random_terms(game, board.data, seed)


def states(game, seed, every=1):
    """The states of one random game, each with the action that comes next, or None."""
    start, terms = opening(game, seed)
    state = start(terms)
    for count, action in enumerate(random_actions(state, seed, 600)):
        if count % every == seed % every:
            yield state, action
        state.apply(action)
    yield state, None


@games
@few
@given(seed=seeds)
def test_exactly_the_listed_actions_are_allowed(game, seed):
    for state, _ in states(game, seed, every=5):
        allowed = {action for action in range(-1, 257) if state.refusal(action) is None}
        assert allowed == set(state.legal()) | set(state.early_ends())
        assert not set(state.legal()) & set(state.early_ends())
        assert allowed <= set(range(256))
        assert state.actor == CHANCE or len(set(state.legal())) == len(state.legal())


@games
@few
@given(seed=seeds)
def test_a_refused_action_says_why_and_changes_nothing(game, seed):
    for state, _ in states(game, seed, every=23):
        before = snapshot(state)
        for action in (action for action in range(256) if state.refusal(action)):
            with pytest.raises(IllegalAction) as refused:
                state.apply(action)
            assert refused.value.args == (state.refusal(action),)
        assert snapshot(state) == before


@games
@few
@given(seed=seeds)
def test_there_is_an_action_until_the_end_and_winners_only_then(game, seed):
    for state, _ in states(game, seed):
        assert bool(state.legal()) == (state.actor != NOBODY)
        assert state.actor == NOBODY or not state.winners
        assert state.winners == sorted(set(state.winners))
        assert state.undo_mark() in (SEALED, RESTING, MIDWAY)
        assert state.actor != CHANCE or state.undo_mark() == SEALED


@games
@few
@given(seed=seeds)
def test_an_early_end_ends_the_game(game, seed):
    for state, _ in states(game, seed, every=3):
        for action in state.early_ends():
            twin = state.copy()
            twin.apply(action)
            assert (twin.actor, twin.legal(), twin.early_ends()) == (NOBODY, [], [])


@games
@few
@given(seed=seeds)
def test_a_copy_is_equal_and_shares_nothing(game, seed):
    for state, action in states(game, seed, every=3):
        before, twin = snapshot(state), state.copy()
        assert snapshot(twin) == before
        if action is not None:
            twin.apply(action)
            assert snapshot(state) == before


@games
@few
@given(seed=seeds)
def test_a_seats_view_offers_it_the_same_choices(game, seed):
    for state, _ in states(game, seed, every=3):
        if state.actor >= 0:
            before = snapshot(state)
            assert state.view(state.actor).legal() == state.legal()
            assert snapshot(state) == before


@games
@few
@given(seed=seeds, share=st.floats(0, 1))
def test_a_game_is_saved_resumed_replayed_and_undone(game, seed, share):
    start, terms = opening(game, seed)
    played, store = random_match(start, terms, 400), MemoryStore()
    Save(store, game).write(played)
    stored_terms, actions = read_game(store, game)
    resumed = Match(start, stored_terms)
    for action in actions:
        resumed.play(action)
    assert snapshot(resumed.state) == snapshot(played.state)

    count = round(share * played.count)
    resumed.seek(count)
    resumed.undo()
    assert snapshot(resumed.state) == snapshot(random_match(start, terms, resumed.count).state)
    resumed.seek(played.count)
    assert snapshot(resumed.state) == snapshot(played.state)


def test_the_third_game_can_be_undone_within_a_turn():
    match = Match(*opening("race", 0))
    match.play(4)
    match.play(FORWARD)
    match.undo()
    assert (match.state.places, match.state.die, match.can_undo()) == ([0, 0], 4, False)


def test_zysks_view_hides_the_order_of_the_deck():
    table = random_match(*opening("zysk", 3), 80).state
    other = table.copy()
    other.deck.reverse()
    assert other.deck != table.deck
    assert snapshot(other.view(0)) == snapshot(table.view(0))
