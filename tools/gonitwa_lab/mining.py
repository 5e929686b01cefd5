"""Finds puzzles in games between computers. On MicroPython's unix port, `runner.run` calls `mine`.

Soundness is judged by `Searcher`, which shares no code with the searches that the handheld runs.
"""

from engine.game import NOBODY, finish
from engine.gonitwa.ai.lines import after, defence, outcomes
from engine.gonitwa.ai.tactics import Tactics
from engine.gonitwa.ai.weights import WEIGHTS
from engine.gonitwa.board import Board
from engine.gonitwa.rules import Position
from engine.rng import Rng
from tools.gonitwa_lab import games
from tools.gonitwa_lab.references import Searcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_PAWNS = 16  # on the board
_FEWEST_PAWNS = 2  # of a side, so that no puzzle turns on the end of the game


def gains(searcher: Searcher, position: Position, plies: int) -> "list[tuple[int, list[int]]]":
    """Each move after what it gains in so many plies, with the captures played out. The best comes first."""
    searcher.depth, lead = plies - 1, position.lead(position.actor)
    return sorted(
        [(-searcher.gain(reached) - lead, move) for move, reached in outcomes(position)], reverse=True
    )


def sound_gain(searcher: Searcher, position: Position, moves: int) -> int:
    """The gain for which the position is a sound puzzle of so many moves, or 0."""
    ranked = gains(searcher, position, 2 * moves - 1)
    gain, first = ranked[0]
    if len(ranked) < 2 or ranked[1][0] >= gain or not 0 < gain <= len(position.pawns[1 - position.actor]):
        return 0
    if moves > 1 and gains(searcher, position, 2 * moves - 3)[0][0] >= gain:
        return 0
    deeper = gains(searcher, position, 2 * moves + 1)
    return gain if deeper[0][1] == first and deeper[0][0] >= gain > deeper[1][0] else 0


def solution(position: Position, moves: int) -> "list[list[int]]":
    """The best moves of both sides, as the handheld would play them."""
    tactics, line = Tactics(position), []
    for plies in range(2 * moves - 1, 0, -1):
        if position.actor != NOBODY:
            line.append(
                finish(tactics.best_move(position, plies) if plies % 2 else defence(tactics, position, plies))
            )
            position = after(position, line[-1])
    return line


def idea(position: Position, line: "list[list[int]]") -> str:
    """The chapter whose line is true of this solution, if there is one."""
    side, first = position.actor, line[0]
    reached = after(position, first)
    if len(line) == 1:
        return "chain" if len(first) > 2 else ""
    if not reached.quiet:
        return ""
    if not after(reached, line[1]).quiet:
        return "sacrifice" if line[1][1:] == first[1:] else ""
    if any(position.captures(field) for field in position.pawns[side]):
        return ""
    attacked = reached.captures(first[1])
    if not attacked:
        return "quiet"
    if len(attacked) > 1:
        return "fork" if line[-1][0] == first[1] and line[-1][1] in attacked else ""
    hunted = attacked[0]
    for move in line[1::2]:
        hunted = move[-1] if move[0] == hunted else hunted
    return "trap" if line[-1][1] == hunted else ""


def _puzzle(searcher: Searcher, position: Position) -> "dict[str, Any] | None":
    """The position as a puzzle, if its solution ends with the whole gain on the board."""
    side, lead = position.actor, position.lead(position.actor)
    for moves in (1, 2, 3):
        searcher.depth = 2 * moves - 1
        if searcher.gain(position) > lead:
            gain = sound_gain(searcher, position, moves)
            line = solution(position, moves) if gain else []
            end = after(position, [action for move in line for action in move])
            if not line or end.actor == NOBODY or end.lead(side) - lead != gain or not idea(position, line):
                return None
            return {
                "chapter": idea(position, line),
                "position": [side, sorted(position.pawns[0]), sorted(position.pawns[1])],
                "moves": moves,
                "gain": gain,
                "solution": line,
                "choices": len(list(outcomes(position))),
                "captures": len([move for move, reached in outcomes(position) if not reached.quiet]),
            }
    return None


def check(job: "dict[str, Any]") -> int:
    """The gain for which the job's `position` is a sound puzzle of its `moves`, or 0."""
    position = Position(Board(job["map"].encode()), {})
    position.arrange(*job["position"])
    return sound_gain(Searcher(position, 1), position, job["moves"])


def mine(job: "dict[str, Any]") -> "list[dict[str, Any]]":
    """The puzzles of one game between the job's `players`."""
    start = Position(Board(job["map"].encode()), job["options"])
    players = [games.player(name, start, WEIGHTS) for name in job["players"]]
    position, rng = games.set_up(start, [None, None], job["seed"]), Rng(job["seed"], 2)
    searcher, found = Searcher(start, 1), []
    while position.actor != NOBODY and min([len(fields) for fields in position.pawns]) >= _FEWEST_PAWNS:
        if len(position.pawns[0]) + len(position.pawns[1]) <= _MOST_PAWNS:
            fresh = start.copy()
            fresh.arrange(position.actor, position.pawns[0], position.pawns[1])
            found.append(_puzzle(searcher, fresh))
        position = after(position, players[position.actor].move(position, rng))
    return [puzzle for puzzle in found if puzzle]
