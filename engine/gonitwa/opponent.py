"""Gonitwa's computer player: its levels, its set-up, and the choice among first steps."""

from engine.const import const
from engine.game import FITTED, USUAL_PACE
from engine.gonitwa.ai.evaluation import Evaluation
from engine.gonitwa.ai.graph import Graph
from engine.gonitwa.ai.kernel import DECIDED, EVEN, LOST, MAX_HEIGHT, WON, Kernel
from engine.gonitwa.ai.weights import WEIGHTS
from engine.gonitwa.board import MOST_ARROWS, MOST_FIELDS
from engine.gonitwa.rules import EMPTY, IN_PLACE, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.game import Thought
    from engine.rng import Rng

# For each level: the nodes that a move may take, the percentage of its own steps that it overlooks, and the
# percentage of the enemy's pawns that it overlooks. Only the first level ever overlooks a capture.
SKILLS = {
    1: (100, 75, 0),
    1.5: (100, 80, 80),
    2: (100, 55, 50),
    2.5: (150, 35, 30),
    3: (200, 20, 15),
    3.5: (300, 10, 5),
    4: (1_000, 0, 0),
    4.5: (10_000, 0, 0),
    5: (100_000, 0, 0),
}
_LEAST_NODES = const(100)
_ALWAYS_SEEN = const(3)  # An enemy that has no more pawns than this is seen whole.


# A node's time grows with the links that it updates, so a crowded map gets fewer nodes.
_USUAL_CROWDING = const(5)
_OVERHEAD = const(6)  # the rest of a node's work takes as long as so many links

# A step that is _OBVIOUS ahead of all others is played at once, if one _GLANCE-th of the nodes is spent.
_OBVIOUS = const(80)
_GLANCE = const(32)
_LATER = const(16)  # each later choice in a chain has its nodes divided by this

# In the set-up, a field gains _SAFETY for each step that the enemy needs to reach it, up to _SAFE steps.
# It loses _DISTANCE for each step from it to the enemy, and gains a random number below _LOT.
_SAFE = const(5)
_SAFETY = const(10)
_DISTANCE = const(3)
_LOT = const(20)


class Computer:
    """After a thought, `score` is what the chosen move is worth to its side, in hundredths of a pawn.

    That is the lead in pawns which the search foresees, plus what the side's position gains on the way.
    It is None if nothing was weighed, as in a set-up or a forced move.
    """

    def __init__(self, state: Position, weights: "dict[str, int]" = WEIGHTS) -> None:
        """Claim all the tables, whole. The first thoughts fill them."""
        self._graph = Graph(state.board)
        self._evaluation = Evaluation(self._graph, weights)
        self._kernel = Kernel(self._graph, self._evaluation, state.must_capture)
        self._limit = 0  # the value of `nodes` at which the present search must stop
        self._pace = USUAL_PACE
        self.nodes = 0  # searched so far, in all thoughts
        self.score: int | None = None

    def think(self, view: Position, level: float, rng: "Rng", pace: int = USUAL_PACE) -> "Thought":
        """Choose the rest of the set-up, or of a move. The choice depends on all but the `pace`."""
        self.score, self._pace = None, pace
        if not self._graph.crowding:
            yield from self._graph.survey()
        if view.setting_up:
            return (yield from self._set_up(view, rng))
        if level >= FITTED:  # At 27, three moves in five are those of level 2.5, and two those of level 3.
            level = (level + rng.below(5)) // 5 / 2
        nodes, overlooked, unseen = SKILLS[level]
        position = view.copy()
        actions = []
        while True:
            arrows = yield from self._notice(position, overlooked, level > 1, rng)
            if len(arrows) > 1:
                yield from self._load(_as_seen(position, unseen, rng) if unseen else position)
                yield from self._deepen(arrows, self._scaled(nodes))
            if position.lifted == IN_PLACE:
                actions.append(arrows[0] // MOST_ARROWS)
                position.apply(actions[-1])
                yield
            actions.append(view.board.arrows.heads[arrows[0]])
            position.apply(actions[-1])
            if position.lifted == IN_PLACE:
                return actions
            nodes = max(nodes // _LATER, _LEAST_NODES)

    def _set_up(self, view: Position, rng: "Rng") -> "Thought":
        """Choose fields that are out of the enemy's early reach, but well placed to strike."""
        enemy_home = view.board.home(1 - view.actor)
        warning = bytes(self._graph.steps_from(enemy_home))
        yield
        distance = self._graph.steps_to(enemy_home)
        ranking = []  # each number holds a rank and a field
        for field in view.board.home(view.actor):
            if view.cells[field] == EMPTY:
                score = _SAFETY * min(warning[field], _SAFE) - _DISTANCE * distance[field]
                ranking.append((-score - rng.below(_LOT)) * MOST_FIELDS + field)
            if field % 4 == 0:
                yield
        ranking.sort()
        return [rank % MOST_FIELDS for rank in ranking[: view.army - len(view.pawns[view.actor])]]

    def _notice(
        self, position: Position, overlooked: int, sees_captures: bool, rng: "Rng"
    ) -> "Generator[None, None, list[int]]":
        """List the legal steps as arrows, shuffled but with captures first. Leave out the overlooked."""
        side, captures = position.actor, 0
        legal: list[int] = []
        for origin in sorted(position.pawns[side]) if position.lifted == IN_PLACE else [position.lifted]:
            for arrow, target in enumerate(position.board.arrows[origin], MOST_ARROWS * origin):
                if position.cells[target] == EMPTY:
                    legal.insert(captures + rng.below(len(legal) - captures + 1), arrow)
                elif position.cells[target] != side:
                    captures += 1
                    legal.insert(rng.below(captures), arrow)
            yield
        if captures and (position.chained or position.must_capture):
            del legal[captures:]
        noticed = 0
        for place, arrow in enumerate(legal if overlooked else ()):
            if (sees_captures and place < captures) or rng.below(100) >= overlooked:
                legal[noticed], noticed = arrow, noticed + 1
            yield
        if noticed:
            del legal[noticed:]
        return legal

    def _load(self, position: Position) -> "Generator[None, None, None]":
        """Hand the position to the kernel, the pawns nearest to their goal first."""
        gaps = yield from self._evaluation.aim(position)
        yield
        self._kernel.clear(position.actor, position.plies_left())
        yield
        for side, fields in enumerate(position.pawns):
            for _, field in sorted([(gaps[field], field) for field in fields]):
                self._kernel.put(side, field)
                yield

    def _deepen(self, arrows: "list[int]", nodes: int) -> "Generator[None, None, None]":
        """Search ever deeper while the nodes last, and keep the best arrow first."""
        start = self.nodes
        self._limit = start + nodes
        for depth in range(1, MAX_HEIGHT):
            best = yield from self._search(arrows[0], depth, LOST, WON)
            for arrow in arrows[1:]:
                if self.nodes >= self._limit:
                    break
                if (yield from self._search(arrow, depth, best, best + 1)) > best:
                    arrows.remove(arrow)
                    arrows.insert(0, arrow)
                    # If the nodes run out here, all that is known is that this step is better.
                    best = (yield from self._search(arrow, depth, best, WON)) or best + 1
            if best:
                self.score = best - EVEN
            if self.nodes >= self._limit or abs(best - EVEN) > DECIDED:
                return
            trusted = self.nodes - start > nodes // _GLANCE
            if trusted and (yield from self._all_below(arrows[1:], depth, best - _OBVIOUS)):
                return

    def _all_below(self, arrows: "list[int]", depth: int, bar: int) -> "Generator[None, None, bool]":
        for arrow in arrows:
            if (yield from self._search(arrow, depth, bar, bar + 1)) != bar:
                return False
        return True

    def _search(self, arrow: int, depth: int, alpha: int, beta: int) -> "Generator[None, None, int]":
        """The score of a first step, held between alpha and beta; 0 if the nodes run out first."""
        kernel, nodes = self._kernel, self._scaled(self._pace)
        kernel.begin(arrow, depth, alpha, beta)
        while self.nodes < self._limit and not kernel.result:
            self.nodes += kernel.run(min(nodes, self._limit - self.nodes))
            yield
        return kernel.result

    def _scaled(self, nodes: int) -> int:
        crowding = max(self._graph.crowding, _USUAL_CROWDING)
        return 1 + nodes * (_OVERHEAD + _USUAL_CROWDING) // (_OVERHEAD + crowding)


def _as_seen(position: Position, unseen: int, rng: "Rng") -> Position:
    """The position without the enemy pawns that a weak player overlooks.

    It sees each that it could take at once, and is twice as likely to see one that attacks it. So it misses
    the rest of a chain, a pawn that would take back, and most often a threat that is still a step away.
    """
    seen, own = position.copy(), position.pawns[position.actor]
    enemies = seen.pawns[1 - position.actor]
    within_reach = [target for field in own for target in position.captures(field)]
    for field in sorted(enemies):
        is_overlooked = rng.below(200 if position.captures(field) else 100) < unseen
        if is_overlooked and field not in within_reach and len(enemies) > _ALWAYS_SEEN:
            enemies.remove(field)
    return seen
