"""The puzzles: their chapters, the list of each chapter, and the solving of one.

In the asset pack, `puzzles` has the number of puzzles in each chapter, a byte each. `puzzle/INDEX` has these
bytes: the side to move, the moves, the gain, the count of white's pawns, white's fields, and black's.
"""

from engine.game import PERSON, Terms
from engine.gonitwa import start
from engine.match import Match
from firmware.games.gonitwa.exercise import HELPED, UNSOLVED, Exercise
from firmware.games.gonitwa.presenter import GonitwaPresenter
from firmware.games.gonitwa.puzzle_progress import PuzzleProgress
from firmware.games.gonitwa.whose import show_for_each
from firmware.screens.game_rows import spread
from firmware.screens.people import load_unreadable, titled
from firmware.storage.envelope import Unreadable
from firmware.ui.grid import Grid
from firmware.ui.menu import Menu, Row
from firmware.ui.palette import MINT
from firmware.ui.words import LINE_BREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.storage.players import Player
    from firmware.ui.context import AppContext

CHAPTERS = ("chain", "fork", "trap", "sacrifice", "quiet")
_MARKS = ("", "half-star", "full-star")


async def show_puzzles(app: "AppContext", game: "GameDefinition") -> None:
    await show_for_each(
        app, "puzzles", lambda player: _solved(app, player), lambda player: _show(app, player)
    )


def _solved(app: "AppContext", player: "Player | None") -> str:
    progress = PuzzleProgress(app.platform.store, sum(app.pack.read("puzzles")), player)
    try:
        progress.read()
    except (Unreadable, OSError):
        return "?"  # Choosing the player tells what is wrong.
    return _tally(progress, range(len(progress.marks)))


async def _show(app: "AppContext", player: "Player | None") -> None:
    sizes, words, menu = app.pack.read("puzzles"), app.words, Menu(app)
    spans = [range(sum(sizes[:at]), sum(sizes[: at + 1])) for at in range(len(sizes))]
    progress = PuzzleProgress(app.platform.store, sum(sizes), player)
    try:
        progress.read()
    except (Unreadable, OSError) as error:
        await app.open_over(load_unreadable, app, progress, error)
    while True:
        rows = [_row(app, name, _tally(progress, span)) for name, span in zip(CHAPTERS, spans)]
        title = titled(player, words("puzzles") + " " + _tally(progress, range(sum(sizes))))
        chapter = await menu.choose(title, rows)
        if not chapter:
            return
        span = spans[CHAPTERS.index(chapter)]
        index = ([at for at in span if not progress.marks[at]] + [span[0]])[0]
        while (
            index := await _choose(app, progress, titled(player, words("idea." + chapter)), span, index)
        ) >= 0:
            while await _solve(app, progress, chapter, index) and index + 1 in span:
                index += 1


def _row(app: "AppContext", chapter: str, tally: str) -> Row:
    label = spread(app, app.words("idea." + chapter), tally)
    return Row(chapter, label, note=app.words(f"idea.{chapter}.note"))


def _tally(progress: PuzzleProgress, span: range) -> str:
    return f"{len([at for at in span if progress.marks[at]])}/{len(span)}"


def _task(app: "AppContext", puzzle: bytes) -> str:
    words = app.words
    return words(
        f"task.{puzzle[0]}", words.count("pawns.count", puzzle[2]), words.count("in-moves", puzzle[1])
    )


async def _choose(app: "AppContext", progress: PuzzleProgress, title: str, span: range, index: int) -> int:
    """The index of the puzzle chosen, or -1."""

    def describe(place: int) -> "tuple[str, str, str]":
        note = _task(app, app.pack.read(f"puzzle/{span[place]}"))
        standing = app.words(f"solved.{progress.marks[span[place]]}")
        return title, _tally(progress, span), note + LINE_BREAK + standing

    grid = Grid(app, 5, [(at + 1, _MARKS[progress.marks[at]]) for at in span])
    place = await grid.choose(index - span[0], describe)
    return span[place] if place >= 0 else -1


async def _solve(app: "AppContext", progress: PuzzleProgress, chapter: str, index: int) -> bool:
    """Returns whether the player has solved it, and wants the next."""
    app.forget_picture()
    puzzle, words = app.pack.read(f"puzzle/{index}"), app.words
    side, moves, gain, whites = puzzle[:4]
    seats = [PERSON if seat == side else 1 for seat in (0, 1)]
    terms = Terms("gonitwa", app.platform.assets.read("map-gonitwa") or b"", seats, {})
    position = start(terms)
    terms.map_data = b""
    position.arrange(side, list(puzzle[4 : 4 + whites]), list(puzzle[4 + whites :]))
    position.army = 0  # so that no pawns are shown as captured
    presenter = await GonitwaPresenter(app, Match(start, terms, position)).prepared()
    presenter.heading = words("goal", gain, words.count("in-moves", moves))
    exercise = Exercise(presenter, position)
    try:
        task = words("puzzle", index + 1) + " " + _task(app, puzzle)
        outcome = await exercise.solve(task, position.lead(side) + gain, 2 * moves - 1, moves)
        if outcome == UNSOLVED:
            return False
        try:
            progress.note(index, outcome)
        except OSError:
            await presenter.warn("progress-lost", app.shown)
        presenter.heading = words("solved.helped" if outcome == HELPED else "solved")
        return await exercise.tell(words(f"idea.{chapter}.point"), "puzzle", MINT)
    finally:
        presenter.close()
