"""The specification of Gonitwa's search: the same search as engine/gonitwa/ai/kernel.py, written to be read.

It is a recursive, fail-hard alpha-beta search over positions that never change. It evaluates each
position from scratch, so it is far too slow to play with, and no handheld loads it. The tests hold
the kernel to the same scores and the same counts of nodes.

Scores are hundredths of a pawn, for the side to move. A node is one step of one pawn. The height of a
position is the number of steps that lead to it from the root.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.gonitwa.ai.evaluation import Evaluation
from engine.gonitwa.ai.kernel import AHEAD, BEHIND, BLACK_UNIT, EVEN, FIELDS, ZERO
from engine.gonitwa.rules import BLACK, WHITE, Position, draw_limit

WIN = 30_000  # less one for each step that leads to it
DECIDED = 29_000  # only a forced win scores more
TEMPO = 4  # what it is worth to be the side to move
MARGIN = 30  # the most that a further ply, or a threat, is expected to bring
EARLY = 2  # the first so many steps of a position are never reduced
MAX_HEIGHT = 31
ENTRIES = 1024  # in the transposition table

Step = tuple[int, int]  # from a field, to a field
Pawns = tuple[tuple[int, ...], ...]  # each side's fields, in the order in which they are tried


class TooCrowded(Exception):
    """The kernel's small counters would overflow here, and what it does then is not specified.

    That takes five pawns of one colour ahead of a field or behind it, or sixteen attacks by one side.
    """


class Node(NamedTuple):
    pawns: Pawns
    side: int  # who steps next
    plies_left: int  # until a draw
    height: int = 0
    chain: int | None = None  # the field of a pawn that must go on capturing


class Entry(NamedTuple):
    key: int
    depth: int
    score: int
    at_least: bool  # the true score is at least `score`
    at_most: bool  # the true score is at most `score`
    hint: Step | None


class PlainSearch:
    def __init__(self, position: Position, pawns: Pawns, evaluation: Evaluation, keys: Sequence[int]) -> None:
        """`evaluation` must be aimed at the position. `keys` has a random number for each side and field."""
        self.arrows = list(position.board.arrows)
        self.must_capture = position.must_capture
        self.evaluation, self.keys = evaluation, keys
        self.root = Node(pawns, position.actor, position.plies_left())
        self.placement_at_root = self.placement(pawns)
        self.table: dict[int, Entry] = {}
        self.killers: dict[int, Step] = {}  # by height, the quiet step that last refuted a position
        self.nodes = 0

    # The search.

    def score_first_step(self, step: Step, depth: int, alpha: int, beta: int) -> int:
        """This answers what `Kernel.begin` asks. The table and the killers last from one call to the next."""
        return max(alpha, min(beta, self.score_step(self.root, step, "hint", depth, alpha, beta)))

    def search(self, node: Node, depth: int, alpha: int, beta: int) -> int:
        """Score a position by all its steps, with the help of the transposition table."""
        key = self.key(node)
        known, hint = self.table.get(key % ENTRIES), None
        if known and known.key == key:
            if known.depth >= depth and known.at_least and known.score >= beta:
                return beta
            if known.depth >= depth and known.at_most and known.score <= alpha:
                return alpha
            hint = known.hint

        steps = list(self.ordered_steps(node, hint))
        score, best = self.best_of(node, steps, depth, alpha, beta)
        if not steps:
            score = node.height - WIN  # a side that cannot move loses (G12)

        # Another position's entry stays if it is three plies deeper, or two and holds a bound.
        old = self.table.get(key % ENTRIES)
        if not old or old.key == key or old.depth + (old.at_least or old.at_most) <= depth + 2:
            self.table[key % ENTRIES] = Entry(key, depth, score, best is not None, score < beta, best or hint)
        return score

    def search_captures(self, node: Node, depth: int, alpha: int, beta: int) -> int:
        """Score a position by its captures alone."""
        steps = [
            (step, "capture")
            for step in self.captures(node.pawns, node.side)
            if node.chain in (None, step[0])
        ]
        return self.best_of(node, steps, depth, alpha, beta)[0]

    def best_of(
        self, node: Node, steps: list[tuple[Step, str]], depth: int, alpha: int, beta: int
    ) -> tuple[int, Step | None]:
        """The alpha-beta loop. Returns the score, and the step that reached it if any beat alpha."""
        best = None
        for number, (step, kind) in enumerate(steps):
            late = kind == "other" and number >= EARLY
            score = self.score_step(node, step, kind, depth, alpha, beta, late)
            if score > alpha:
                alpha, best = score, step
            if score >= beta:
                if step[1] not in node.pawns[1 - node.side]:
                    self.killers[node.height] = step
                return beta, best
        return alpha, best

    def score_step(
        self, node: Node, step: Step, kind: str, depth: int, alpha: int, beta: int, late: bool = False
    ) -> int:
        """Make a step, and search as many of the answers to it as it deserves."""
        self.nodes += 1
        after, side = self.play(node, step), node.side
        if not after.pawns[1 - side]:
            return WIN - node.height  # G8
        if not after.plies_left:
            return (self.evaluation.draw - EVEN) * (1 if side == WHITE else -1)  # G9-G11
        static = self.evaluate(after.pawns, side) - TEMPO
        if node.height == MAX_HEIGHT:
            return static
        if after.chain is not None:  # the same side steps again, and that costs no depth (G6)
            return self.search_captures(after, depth, alpha, beta)

        threats = len(self.captures(after.pawns, side))
        exposed = bool(self.captures(after.pawns, 1 - side))
        quiet = step[1] not in node.pawns[1 - side]
        if exposed and self.must_capture:
            answer, depth = self.search_captures, max(0, depth - 1)
        elif depth > 1:
            answer, depth = self.search, depth - 1
            if static + MARGIN * (depth + threats) <= alpha <= DECIDED:
                return static  # futility: the step is too far behind to catch up
        elif static <= alpha:
            return static  # at the horizon, an answer could only make it worse
        elif depth == 1 and threats and quiet and kind != "escape":
            answer = self.search  # a threat made at the last moment may still be answered
        elif exposed:
            return -self.search_captures(after, 0, -min(beta, static), -alpha)  # or it declines to (G7)
        else:
            return static

        if late and depth > 1 and not threats:  # a late, harmless step must first show promise at less depth
            reduction = 2 if depth > 2 and static <= alpha else 1
            if -answer(after, depth - reduction, -alpha - 1, -alpha) <= alpha:
                return alpha
            self.nodes += 1  # the kernel makes the step a second time
        return -answer(after, depth, -beta, -alpha)

    def ordered_steps(self, node: Node, hint: Step | None) -> Iterator[tuple[Step, str]]:
        """Each legal step once, the likeliest first, with the reason for its place."""
        own, foes = node.pawns[node.side], node.pawns[1 - node.side]
        attacked = {target for _, target in self.captures(node.pawns, 1 - node.side)}
        legal = [(origin, target) for origin in own for target in self.arrows[origin] if target not in own]
        kinds = {}
        for step in legal:
            if step == hint:
                kinds[step] = "hint"
            elif step[1] in foes:
                kinds[step] = "capture"
            elif step == self.killers.get(node.height):
                kinds[step] = "killer"
            else:
                kinds[step] = "escape" if step[0] in attacked else "other"
        for kind in ("hint", "capture", "killer", "escape", "other"):
            yield from ((step, kind) for step in legal if kinds[step] == kind)

    # The rules.

    def captures(self, pawns: Pawns, side: int) -> list[Step]:
        foes = pawns[1 - side]
        steps = [
            (origin, target) for origin in pawns[side] for target in self.arrows[origin] if target in foes
        ]
        if len(steps) > 15:
            raise TooCrowded
        return steps

    def play(self, node: Node, step: Step) -> Node:
        origin, target = step
        side, plies_left, chain = node.side, node.plies_left - 1, None
        own = [target if field == origin else field for field in node.pawns[side]]
        foes = list(node.pawns[1 - side])
        if target in foes:
            foes[foes.index(target)] = foes[-1]  # the last pawn on the list fills the gap
            foes.pop()
            plies_left = draw_limit(len(own), len(foes))
            if any(end in foes for end in self.arrows[target]):
                chain = target
        pawns = (tuple(own), tuple(foes)) if side == WHITE else (tuple(foes), tuple(own))
        return Node(pawns, 1 - side if chain is None else side, plies_left, node.height + 1, chain)

    def key(self, node: Node) -> int:
        """A hash of how the pawns differ from the root's, of the draw count, and of the side to move."""
        key = self.keys[node.plies_left] >> 1 ^ node.side
        for side in (WHITE, BLACK):
            for field in node.pawns[side] + self.root.pawns[side]:
                key ^= self.keys[side * FIELDS + field]
        return key

    # The evaluation.

    def evaluate(self, pawns: Pawns, side: int) -> int:
        """The lead in material, plus what the placement of the pawns has gained since the root."""
        white, black = (sum(self.evaluation.prices[: len(fields)]) for fields in pawns)
        score = white - black + self.placement(pawns) - self.placement_at_root
        return score if side == WHITE else -score

    def placement(self, pawns: Pawns) -> int:
        """What all the patterns and sites are worth to white. kernel.py says what a pattern is."""
        patterns, total = [0] * len(self.arrows), 0
        for side, unit in ((WHITE, 1), (BLACK, BLACK_UNIT)):
            own = set(pawns[side])
            behind = [0] * len(self.arrows)
            for field in own:
                patterns[field] += 1 + side
                total += self.evaluation.sites[side * FIELDS + field] - ZERO
                for end in self.arrows[field]:
                    behind[end] += 1
            for field, ends in enumerate(self.arrows):
                ahead = len(own.intersection(ends))
                if max(ahead, behind[field]) >= BLACK_UNIT:
                    raise TooCrowded
                patterns[field] += unit * (BEHIND * behind[field] + AHEAD * ahead)
        return total + sum(self.evaluation.worths[pattern] - ZERO for pattern in patterns)
