"""Players to measure the computer against. They share no search or evaluation with it.

This file runs on MicroPython's unix port as well, whose stack is deep enough for recursion.
"""

from engine.const import const
from engine.gonitwa.board import Board
from engine.gonitwa.rules import IN_PLACE, Position
from engine.rng import Rng
from engine.viper import micropython, ptr8

_FIELDS = const(128)
_EMPTY = const(2)
_FAR = const(40)
_WON = const(1_000_000)
_PAWN = const(100)

# The positional terms, in hundredths of a pawn.
_THREAT = const(20)  # an enemy pawn points at a pawn
_COVER = const(4)  # an own pawn does
_CLOSING = const(2)  # for each step between a pawn and its goal

# Styles of play.
_MATERIAL = const(0)
_HUNTER = const(1)
_HOMEBODY = const(2)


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
        board = start.board
        self.depth = depth
        self.budget = 1 << 29
        self.style = _MATERIAL
        self.must_capture = int(start.must_capture)
        self.degrees = bytes(len(ends) for ends in board.arrows)
        self.arrows = b"".join(ends + bytes(8 - len(ends)) for ends in board.arrows)
        self.distances = b""
        self.from_home = bytearray(2 * _FIELDS)
        self.cells = bytearray(board.size)
        self.pawns = bytearray(2 * _FIELDS)  # their fields; _FIELDS for one that is captured
        self.owners = bytearray(board.size)  # which of `pawns` stands on a field
        self.listed = bytearray(2)
        self.alive = bytearray(2)
        self.own_side = 0
        self.nodes = 0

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
        outcomes.sort(key=lambda outcome: (outcome[1].quiet > 0, moves.index(outcome[0])))
        self.own_side, self.nodes = position.actor, 0
        for depth in range(self.depth if self.style == _MATERIAL else 1, self.depth + 1):
            best = -2 * _WON
            for outcome in list(outcomes):
                self._load(outcome[1])
                score = -self._search(1 - position.actor, depth - 1, -2 * _WON, -best, -1)
                if self.nodes > self.budget:
                    return outcomes[0][0]
                if score > best:
                    best = score
                    outcomes.remove(outcome)
                    outcomes.insert(0, outcome)
        return outcomes[0][0]

    def gain(self, position: Position) -> int:
        """How many pawns the side to move can win by force, or must lose."""
        self._load(position)
        self.nodes = 0
        return int(self._search(position.actor, self.depth, -_WON, _WON, -1) / _PAWN)

    def _load(self, position: Position) -> None:
        self.cells[:] = position.cells
        for side, fields in enumerate(position.pawns):
            self.listed[side] = self.alive[side] = len(fields)
            for pawn, field in enumerate(fields, side * _FIELDS):
                self.pawns[pawn], self.owners[field] = field, pawn

    @micropython.viper
    def _search(self, side: int, depth: int, alpha: int, beta: int, chain: int) -> int:  # noqa: C901
        """`chain` is the pawn that has just captured, or -1."""
        alive = ptr8(self.alive)
        foe = 1 - side
        if alive[side] == 0:
            return 0 - _WON - depth
        cells = ptr8(self.cells)
        pawns = ptr8(self.pawns)
        arrows = ptr8(self.arrows)
        degrees = ptr8(self.degrees)
        first = side * _FIELDS
        end = first + int(self.listed[side])
        if chain >= 0:
            first = chain
            end = chain + 1
        obliged = 0
        if chain >= 0 or self.must_capture:
            for pawn in range(first, end):
                origin = pawns[pawn]
                if origin != _FIELDS:
                    for arrow in range(8 * origin, 8 * origin + degrees[origin]):
                        if cells[arrows[arrow]] == foe:
                            obliged = 1
            if chain >= 0 and not obliged:
                return 0 - int(self._search(foe, depth - 1, 0 - beta, 0 - alpha, -1))
        if depth <= 0 and not obliged:
            score = _PAWN * (alive[side] - alive[foe])
            if self.style:
                score += int(self._judge(side)) - int(self._judge(foe))
            if score >= beta:
                return beta
            if score > alpha:
                alpha = score
        owners = ptr8(self.owners)
        wanted = foe
        while True:
            for pawn in range(first, end):
                origin = pawns[pawn]
                if origin == _FIELDS:
                    continue
                for arrow in range(8 * origin, 8 * origin + degrees[origin]):
                    target = arrows[arrow]
                    if cells[target] != wanted:
                        continue
                    self.nodes = int(self.nodes) + 1
                    victim = owners[target]
                    cells[origin] = _EMPTY
                    cells[target] = side
                    pawns[pawn] = target
                    owners[target] = pawn
                    if wanted == foe:
                        pawns[victim] = _FIELDS
                        alive[foe] -= 1
                        score = int(self._search(side, depth, alpha, beta, pawn))
                        alive[foe] += 1
                        pawns[victim] = target
                    else:
                        score = 0 - int(self._search(foe, depth - 1, 0 - beta, 0 - alpha, -1))
                    owners[target] = victim
                    owners[origin] = pawn
                    pawns[pawn] = origin
                    cells[target] = wanted
                    cells[origin] = side
                    if score >= beta:
                        return beta
                    if score > alpha:
                        alpha = score
            if wanted == _EMPTY or obliged or depth <= 0 or int(self.nodes) > int(self.budget):
                return alpha
            wanted = _EMPTY
        return 0

    @micropython.viper
    def _judge(self, side: int) -> int:
        """One side's positional terms. Only the player itself seeks a goal, or the two would cancel out."""
        cells = ptr8(self.cells)
        pawns = ptr8(self.pawns)
        arrows = ptr8(self.arrows)
        degrees = ptr8(self.degrees)
        between = ptr8(self.distances)
        from_home = ptr8(self.from_home)
        listed = ptr8(self.listed)
        style = int(self.style) if side == int(self.own_side) else _MATERIAL
        foes = (1 - side) * _FIELDS
        score = 0
        for pawn in range(side * _FIELDS, side * _FIELDS + listed[side]):
            field = pawns[pawn]
            if field == _FIELDS:
                continue
            for arrow in range(8 * field, 8 * field + degrees[field]):
                if cells[arrows[arrow]] == side:
                    score += _COVER
                elif cells[arrows[arrow]] != _EMPTY:
                    score += _THREAT
            if style == _HOMEBODY:
                score -= _CLOSING * from_home[side * _FIELDS + field]
            elif style == _HUNTER:
                nearest = _FAR
                for foe in range(foes, foes + listed[1 - side]):
                    if pawns[foe] != _FIELDS and between[field * _FIELDS + pawns[foe]] < nearest:
                        nearest = between[field * _FIELDS + pawns[foe]]
                score -= _CLOSING * nearest
        return score


class Positional(Searcher):
    """Deepens for so many nodes, and adds threats, cover and the distance to the nearest enemy."""

    def __init__(self, start: Position, nodes: int) -> None:
        super().__init__(start, 30)
        board = start.board
        self.budget, self.style = nodes, _HUNTER
        self.distances = b"".join(bytes(distances(board, field)) for field in range(board.size))


class Homebody(Positional):
    """Sets up as far from the enemy's home as it can, and would rather stay there than hunt."""

    def __init__(self, start: Position, nodes: int) -> None:
        super().__init__(start, nodes)
        board = start.board
        self.style = _HOMEBODY
        for side in (0, 1):
            rows = [board.rows[field] for field in board.home(1 - side)]
            away = [abs(row - sum(rows) // len(rows)) for row in board.rows]
            for field in range(board.size):
                self.from_home[side * _FIELDS + field] = 3 * (max(away) - away[field])

    def set_up(self, position: Position, rng: Rng) -> "list[int]":
        side = position.actor
        ranked = [
            (self.from_home[side * _FIELDS + field], rng.below(1000), field) for field in position.legal()
        ]
        return [field for _, _, field in sorted(ranked)[: position.army]]
