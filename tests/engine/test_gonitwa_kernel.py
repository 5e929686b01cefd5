"""The search kernel against its specification, and against pinned scores and counts of nodes."""

import tomllib
from contextlib import suppress
from pathlib import Path

import pytest

from engine.game import finish
from engine.gonitwa import opponent
from engine.gonitwa.ai.kernel import EVEN, FIELDS
from engine.gonitwa.board import MOST_ARROWS, Board
from engine.gonitwa.rules import BLACK, WHITE, Position
from engine.rng import Rng
from host_sim.games.gonitwa.notation import lines, read_position
from host_sim.maps import load_map
from tests.engine.gonitwa_positions import ODD_BOARDS, scattered
from tests.generated_maps import compiled, gonitwa_map
from tools.gonitwa_lab import games, runner
from tools.gonitwa_lab.plain_search import PlainSearch, TooCrowded

SAMPLES = Path(__file__).parents[1] / "samples"
PINS = tomllib.loads((SAMPLES / "gonitwa-search.toml").read_text(encoding="utf-8"))["thoughts"]
BOARD = Board(load_map("gonitwa").data)


class Checked(opponent.Computer):
    """Puts each question that the kernel answers to the plain search too."""

    compared = 0  # nodes

    def _load(self, position):
        yield from super()._load(position)
        kernel = self._kernel
        pawns = tuple(tuple(kernel.pawns[side * FIELDS :][: kernel.counts[side]]) for side in (WHITE, BLACK))
        self.plain = PlainSearch(position, pawns, self._evaluation, kernel.keys)

    def _search(self, arrow, depth, alpha, beta):
        nodes, self.plain.nodes = self.nodes, 0
        score = yield from super()._search(arrow, depth, alpha, beta)
        if score:
            step = arrow // MOST_ARROWS, self._graph.arrows.heads[arrow]
            expected = self.plain.score_first_step(step, depth, alpha - EVEN, beta - EVEN)
            assert (score - EVEN, self.nodes - nodes) == (expected, self.plain.nodes), (step, depth)
            self.compared += self.plain.nodes
        return score


def compare(positions, level, nodes):
    """Think with both searches in one position after another, until they have agreed on so many nodes."""
    computer = None
    for position in positions:
        computer = computer or Checked(position)
        with suppress(TooCrowded):
            finish(computer.think(position, level, Rng(0)))
        if computer.compared >= nodes:
            return
    pytest.fail(f"the positions gave only {computer.compared} nodes to compare")


def scatterings(board, seed, most):
    """Positions of ever more pawns, and then of few again."""
    return (scattered(board, 200 * seed + n, 3 + 3 * n % most, house_rules(seed)) for n in range(200))


def house_rules(seed):
    return {"must-capture": 1} if seed % 3 == 2 else {}


def seeds(quick, thorough):
    soak = (pytest.param(seed, marks=pytest.mark.soak) for seed in range(quick, thorough))
    return pytest.mark.parametrize("seed", [*range(quick), *soak])


@seeds(6, 100)
def test_kernel_equals_the_plain_search_on_the_built_in_map(seed):
    compare(scatterings(BOARD, seed, 28), 4, 8000)


@seeds(3, 30)
def test_kernel_equals_the_plain_search_when_the_table_fills(seed):
    start = Position(BOARD, house_rules(seed) | {"pawns": 3 + seed % 12})
    compare((games.set_up(start, [None, None], 10 * seed + n) for n in range(10)), 4.5, 5000)


@seeds(9, 200)
def test_kernel_equals_the_plain_search_on_any_map(seed):
    compare(scatterings(Board(compiled(gonitwa_map(seed)).data), seed, 14), 4, 3000)


@pytest.mark.parametrize("name", ODD_BOARDS)
def test_kernel_equals_the_plain_search_on_odd_maps(name):
    compare(scatterings(ODD_BOARDS[name], 0, 7), 4, 2000)


def test_kernel_equals_the_plain_search_at_the_top_of_its_stack():
    """A chain of 39 captures, and one step beside it so that there is a choice."""
    position = Position(ODD_BOARDS["dead end"], {})
    position.arrange(WHITE, [2, 0], list(range(3, 40)))
    compare([position], 4, 32)


def test_kernel_equals_the_plain_search_when_a_side_cannot_move():
    position = Position(ODD_BOARDS["dead end"], {})
    position.arrange(WHITE, [5, 10], [38, 39])
    compare([position], 4, 4)


def think_as_pinned(pin, run):
    data = load_map(pin["map"], SAMPLES).data
    position = read_position(pin["position"], Board(data), pin.get("options", {}))
    job = {"map": data.decode(), "options": position.options, "level": pin["level"], "seed": 0}
    actions, score, nodes = run(job | {"position": [position.actor, *position.pawns, position.quiet]})
    assert (next(lines(position, actions)), score, nodes) == (pin["move"], pin["score"], pin["nodes"])


@pytest.mark.parametrize("pin", PINS, ids=lambda pin: pin["name"])
def test_cpython_gives_the_pinned_scores_and_nodes(pin):
    think_as_pinned(pin, games.think_once)


@pytest.mark.parametrize("pin", PINS, ids=lambda pin: pin["name"])
def test_viper_gives_the_pinned_scores_and_nodes(micropython, pin):
    assert micropython == runner.MICROPYTHON
    think_as_pinned(pin, lambda job: runner.run(games.think_once, job))
