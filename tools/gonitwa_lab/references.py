"""Players to measure the computer against. They share no search or evaluation with it.

This file runs on MicroPython's unix port as well, whose stack is deep enough for recursion.
"""

from array import array

from engine.const import const
from engine.gonitwa.board import Board
from engine.gonitwa.rules import IN_PLACE, Position
from engine.rng import Rng
from engine.viper import micropython, ptr32

_FIELDS = const(128)
_EMPTY = const(2)
_FAR = const(40)
_WON = const(1_000_000)
_PAWN = const(100)

# The positional terms, in hundredths of a pawn.
_THREAT = const(20)  # for each enemy pawn that a pawn points at
_COVER = const(4)  # for each own pawn that it points at
_CLOSING = const(2)  # for each step between a pawn and its goal

# Styles of play.
_MATERIAL = const(0)
_HUNTER = const(1)
_HOMEBODY = const(2)

# A searcher keeps all that its search needs in one array, because viper is slow to read an attribute.
# These places hold one number each.
_STYLE = const(0)
_OWN_SIDE = const(1)
_MUST_CAPTURE = const(2)
_NODES = const(3)
_BUDGET = const(4)
# Tables start at these places. A pawn's number is `side * _FIELDS` plus its place on that side's list.
_LISTED = const(5)  # by side, how many pawns it had when the search began
_ALIVE = const(_LISTED + 2)  # by side, how many it has now
_CELLS = const(_ALIVE + 2)  # by field, the side whose pawn stands there
_OWNERS = const(_CELLS + _FIELDS)  # by field, which pawn that is
_PAWNS = const(_OWNERS + _FIELDS)  # by pawn, its field, or _FIELDS if it is captured
_DEGREES = const(_PAWNS + 2 * _FIELDS)  # by field, how many arrows leave it
_ARROWS = const(_DEGREES + _FIELDS)  # by field, eight places for where they lead
_FROM_HOME = const(_ARROWS + 8 * _FIELDS)  # by side and field, how much a homebody dislikes it
_BETWEEN = const(_FROM_HOME + 2 * _FIELDS)  # by two fields, the steps from the first to the second
_SIZE = const(_BETWEEN + _FIELDS * _FIELDS)


def whole_moves(position: Position) -> "list[list[int]]":
    """Every legal move, as its actions."""
    moves = []
    for action in position.legal():
        after = position.copy()
        after.apply(action)
        endings = [[]] if after.lifted == IN_PLACE else whole_moves(after)
        moves += [[action] + ending for ending in endings]
    return moves


def distances(board: Board, origin: int) -> bytearray:
    steps = bytearray(bytes((_FAR,)) * _FIELDS)
    steps[origin] = 0
    queue = [origin]
    for field in queue:
        for end in board.arrows[field]:
            if steps[end] > steps[field] + 1:
                steps[end] = steps[field] + 1
                queue.append(end)
    return steps


class Random:
    def move(self, position: Position, rng: Rng) -> "list[int]":
        moves = whole_moves(position)
        return moves[rng.below(len(moves))]


class Searcher:
    """Plain alpha-beta on material, with captures played out. Equal moves are chosen by lot."""

    def __init__(self, start: Position, depth: int) -> None:
        self.depth = depth
        self.memory = memory = array("I", bytes(4 * _SIZE))
        memory[_STYLE], memory[_BUDGET], memory[_MUST_CAPTURE] = _MATERIAL, 1 << 29, start.must_capture
        for field, ends in enumerate(start.board.arrows):
            memory[_DEGREES + field] = len(ends)
            for place, end in enumerate(ends, _ARROWS + 8 * field):
                memory[place] = end

    def move(self, position: Position, rng: Rng) -> "list[int]":
        moves = whole_moves(position)
        rng.shuffle(moves)
        outcomes = []
        for move in moves:
            after = position.copy()
            for action in move:
                after.apply(action)
            if after.winners:
                return move
            outcomes.append((move, after))
        captures = [outcome for outcome in outcomes if not outcome[1].quiet]
        outcomes = captures + [outcome for outcome in outcomes if outcome[1].quiet]
        memory = self.memory
        memory[_OWN_SIDE], memory[_NODES] = position.actor, 0
        for depth in range(self.depth if memory[_STYLE] == _MATERIAL else 1, self.depth + 1):
            best = -2 * _WON
            for outcome in list(outcomes):
                self._load(outcome[1])
                score = -_search(memory, 1 - position.actor, depth - 1, -2 * _WON, -best, -1)
                if memory[_NODES] > memory[_BUDGET]:
                    return outcomes[0][0]
                if score > best:
                    best = score
                    outcomes.remove(outcome)
                    outcomes.insert(0, outcome)
        return outcomes[0][0]

    def gain(self, position: Position) -> int:
        """How many pawns the side to move can win by force, or must lose."""
        self._load(position)
        self.memory[_NODES] = 0
        return int(_search(self.memory, position.actor, self.depth, -_WON, _WON, -1) / _PAWN)

    def _load(self, position: Position) -> None:
        memory = self.memory
        memory[_CELLS : _CELLS + position.board.size] = array("I", list(position.cells))
        for side, fields in enumerate(position.pawns):
            memory[_LISTED + side] = memory[_ALIVE + side] = len(fields)
            for pawn, field in enumerate(fields, side * _FIELDS):
                memory[_PAWNS + pawn], memory[_OWNERS + field] = field, pawn


@micropython.viper
def _search(buffer: object, side: int, depth: int, alpha: int, beta: int, chain: int) -> int:  # noqa: C901
    """The score for `side`, between alpha and beta. `chain` is a pawn that has just captured, or -1."""
    memory = ptr32(buffer)
    foe = 1 - side
    if memory[_ALIVE + side] == 0:
        return 0 - _WON - depth
    first = side * _FIELDS
    end = first + memory[_LISTED + side]
    if chain >= 0:
        first = chain
        end = chain + 1
    obliged = 0
    if chain >= 0 or memory[_MUST_CAPTURE]:
        for pawn in range(first, end):
            origin = memory[_PAWNS + pawn]
            if origin != _FIELDS:
                for arrow in range(8 * origin, 8 * origin + memory[_DEGREES + origin]):
                    if memory[_CELLS + memory[_ARROWS + arrow]] == foe:
                        obliged = 1
        if chain >= 0 and not obliged:
            return 0 - int(_search(buffer, foe, depth - 1, 0 - beta, 0 - alpha, -1))
    lead = _PAWN * (memory[_ALIVE + side] - memory[_ALIVE + foe])
    if depth <= 0 and not obliged:
        score = lead
        if memory[_STYLE]:
            score += int(_judge(buffer, side)) - int(_judge(buffer, foe))
        if score >= beta:
            return beta
        if score > alpha:
            alpha = score
    wanted = foe  # the captures come first, and then the steps to empty fields
    while True:
        for pawn in range(first, end):
            origin = memory[_PAWNS + pawn]
            if origin == _FIELDS:
                continue
            for arrow in range(8 * origin, 8 * origin + memory[_DEGREES + origin]):
                target = memory[_ARROWS + arrow]
                if memory[_CELLS + target] != wanted:
                    continue
                memory[_NODES] += 1
                victim = memory[_OWNERS + target]
                memory[_CELLS + origin] = _EMPTY
                memory[_CELLS + target] = side
                memory[_PAWNS + pawn] = target
                memory[_OWNERS + target] = pawn
                if wanted == foe:
                    memory[_PAWNS + victim] = _FIELDS
                    memory[_ALIVE + foe] -= 1
                    score = int(_search(buffer, side, depth, alpha, beta, pawn))
                    memory[_ALIVE + foe] += 1
                    memory[_PAWNS + victim] = target
                else:
                    score = 0 - int(_search(buffer, foe, depth - 1, 0 - beta, 0 - alpha, -1))
                memory[_OWNERS + target] = victim
                memory[_OWNERS + origin] = pawn
                memory[_PAWNS + pawn] = origin
                memory[_CELLS + target] = wanted
                memory[_CELLS + origin] = side
                if score >= beta:
                    return beta
                if score > alpha:
                    alpha = score
        if wanted == _EMPTY or obliged or depth <= 0 or memory[_NODES] > memory[_BUDGET]:
            return alpha
        if depth == 1 and lead <= alpha and memory[_STYLE] == _MATERIAL and not memory[_MUST_CAPTURE]:
            return alpha  # a last quiet step cannot win material, so skipping those changes no score
        wanted = _EMPTY
    return 0


@micropython.viper
def _judge(buffer: object, side: int) -> int:
    """One side's positional terms. Only the player itself seeks a goal, or the two would cancel out."""
    memory = ptr32(buffer)
    style = memory[_STYLE] if side == memory[_OWN_SIDE] else _MATERIAL
    foes = _PAWNS + (1 - side) * _FIELDS
    score = 0
    for pawn in range(side * _FIELDS, side * _FIELDS + memory[_LISTED + side]):
        field = memory[_PAWNS + pawn]
        if field == _FIELDS:
            continue
        for arrow in range(8 * field, 8 * field + memory[_DEGREES + field]):
            occupant = memory[_CELLS + memory[_ARROWS + arrow]]
            if occupant == side:
                score += _COVER
            elif occupant != _EMPTY:
                score += _THREAT
        if style == _HOMEBODY:
            score -= _CLOSING * memory[_FROM_HOME + side * _FIELDS + field]
        elif style == _HUNTER:
            nearest = _FAR
            from_here = _BETWEEN + field * _FIELDS
            for foe in range(foes, foes + memory[_LISTED + 1 - side]):
                goal = memory[foe]
                if goal != _FIELDS and memory[from_here + goal] < nearest:
                    nearest = memory[from_here + goal]
            score -= _CLOSING * nearest
    return score


class Positional(Searcher):
    """Deepens for so many nodes, and adds threats, cover and the distance to the nearest enemy."""

    def __init__(self, start: Position, nodes: int) -> None:
        super().__init__(start, 30)
        self.memory[_BUDGET], self.memory[_STYLE] = nodes, _HUNTER
        for field in range(start.board.size):
            for place, steps in enumerate(distances(start.board, field), _BETWEEN + field * _FIELDS):
                self.memory[place] = steps


class Homebody(Positional):
    """Sets up as far from the enemy's home as it can, and would rather stay there than hunt."""

    def __init__(self, start: Position, nodes: int) -> None:
        super().__init__(start, nodes)
        board = start.board
        self.memory[_STYLE] = _HOMEBODY
        for side in (0, 1):
            rows = [board.rows[field] for field in board.home(1 - side)]
            away = [abs(row - sum(rows) // len(rows)) for row in board.rows]
            for field in range(board.size):
                self.memory[_FROM_HOME + side * _FIELDS + field] = 3 * (max(away) - away[field])

    def set_up(self, position: Position, rng: Rng) -> "list[int]":
        dislikes = _FROM_HOME + position.actor * _FIELDS
        ranked = [(self.memory[dislikes + field], rng.below(1000), field) for field in position.legal()]
        return [field for _, _, field in sorted(ranked)[: position.army]]
