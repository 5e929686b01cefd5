"""Judges a game's moves while the graph grows, and keeps the wins that people missed as their puzzles."""

from engine.const import const
from engine.gonitwa.ai.missed_wins import missed_win
from engine.gonitwa.ai.review import Reviewer, verdicts
from engine.gonitwa.ai.tactics import Tactics
from engine.gonitwa.ai.verdict import effort
from firmware.games.gonitwa.own_puzzles import as_entry
from firmware.games.gonitwa.review_graph import Graph
from firmware.ui import keys
from firmware.ui.measures import PICTURE
from firmware.ui.palette import ORANGE, PAPER, SAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.gonitwa.ai.verdict import Review
    from firmware.games.gonitwa.presenter import GonitwaPresenter
    from firmware.ui.context import Screen

_STAGES = const(24)  # how often the progress is shown
_MOST_SWINGS = const(30)
_MOST_PUZZLES = const(20)  # of one side in one game


async def judge(presenter: "GonitwaPresenter", review: "Review") -> int:
    """It goes on to the last move, or until B is pressed. Returns how many of the game's puzzles wait."""
    app, stage, shown = presenter.app, presenter.app.stage, -1
    top, whole = stage.measures[PICTURE], max(1, presenter.match.state.plies)
    graph = Graph(stage, review, presenter.near_side, app.words("who-led"))
    puzzles: list[list[bytes]] = [[], []]
    for _ in _work(presenter, review, puzzles):
        if _STAGES * review.judged // whole > shown:
            shown, scene = _STAGES * review.judged // whole, app.scene()
            scene.box(0, 0, stage.width, stage.height, PAPER)
            scene.drawing(graph, 0, 0, stage.width, top, shown)
            scene.text(app.words("judging", 100 * review.judged // whole), stage.margin, top + stage.line)
            scene.box(0, top + 3 * stage.line, stage.width, stage.bar, SAND)
            scene.box(0, top + 3 * stage.line, stage.width * shown // _STAGES, stage.bar, ORANGE)
            app.footer(scene, "", "stop")
            app.show(scene)
        if await app.wait(0) == keys.B:
            break
    return await app.open_over(_load_keeping, presenter, puzzles) if any(puzzles) else 0


def _work(presenter: "GonitwaPresenter", review: "Review", puzzles: "list[list[bytes]]") -> "Iterator[None]":
    """A win that was missed at several moves makes one puzzle."""
    match, (plies, steps) = presenter.match, effort(presenter.app.platform.pace)
    tactics = Tactics(match.opening, steps)
    reviewer = Reviewer(review, tactics, presenter.people(), _MOST_SWINGS)
    solutions: list[list[int]] = []
    for judged in verdicts(tactics, match.opening, match.tape.read(0, match.count), plies):
        yield
        if not judged:
            continue
        verdict, before = judged
        yield from reviewer.add(verdict, before)
        own, has_missed = puzzles[verdict.side], verdict.best > max(verdict.played, before.lead(verdict.side))
        if has_missed and presenter.is_person(verdict.side) and len(own) < _MOST_PUZZLES:
            passed = solutions + [list(match.tape.read(verdict.start, verdict.end))]
            if found := (yield from missed_win(tactics, before, passed, plies // 2)):
                own.append(as_entry(presenter.terms.map_checksum, before, found[0], found[1]))
                solutions.append(found[2])
    yield


def _load_keeping() -> "Screen[[GonitwaPresenter, list[list[bytes]]], int]":
    from firmware.games.gonitwa.puzzle_keeping import keep_puzzles

    return keep_puzzles
