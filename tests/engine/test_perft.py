"""Move paths, counted by the engine's own steps and by the quick counter of `gonitwa perft`."""

import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.gonitwa.board import Board
from engine.gonitwa.rules import IN_PLACE, Position
from host_sim.games.gonitwa.notation import read_position
from host_sim.games.gonitwa.perft import perft
from host_sim.maps import load_map
from tests.generated_maps import compiled, gonitwa_map
from tests.samples import SAMPLES

BOARD = Board(load_map("gonitwa").data)


def cases(quick, most):
    """Counts from `quick` on are for the soak, and those from `most` on are left out."""
    for name, case in tomllib.loads((SAMPLES / "perft.toml").read_text(encoding="utf-8")).items():
        for depth, count in enumerate(case["counts"], 1):
            if count < most:
                marks = [pytest.mark.soak] * (count >= quick)
                yield pytest.param(case["position"], depth, count, id=f"{name}-{depth}", marks=marks)


def by_steps(position, depth):
    if depth == 0:
        return 1
    total = 0
    for action in position.legal():
        after = position.copy()
        after.apply(action)
        total += by_steps(after, depth - (after.lifted == IN_PLACE))
    return total


@pytest.mark.parametrize(("text", "depth", "count"), list(cases(20_000, 3_000_000)))
def test_the_engine(text, depth, count):
    assert by_steps(read_position(text, BOARD, {}), depth) == count


@pytest.mark.parametrize(("text", "depth", "count"), list(cases(1_000_000, 10**9)))
def test_the_quick_counter(text, depth, count):
    position = read_position(text, BOARD, {})
    assert perft(position, position.actor, depth) == count


@given(st.integers(0, 10**6), st.randoms(use_true_random=False), st.booleans(), st.integers(0, 1))
def test_the_two_agree_on_any_map(seed, rng, must_capture, side):
    board = Board(compiled(gonitwa_map(seed)).data)
    fields = rng.sample(range(board.size - 20, board.size), 8)
    position = Position(board, {"must-capture": 1} if must_capture else {})
    position.arrange(side, fields[:4], fields[4:])
    assert perft(position, side, 2) == by_steps(position, 2)
