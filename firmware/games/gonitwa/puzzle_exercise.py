"""Sets a puzzle as an exercise, and stores how it went."""

from firmware.games.gonitwa.exercise import Exercise
from firmware.games.gonitwa.puzzle_place import OWN_CHAPTER
from firmware.games.gonitwa.puzzle_progress import HELPED, SOLVED, UNSOLVED
from firmware.ui import keys
from firmware.ui.dialogs import ask, tell
from firmware.ui.palette import MINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.gonitwa.presenter import GonitwaPresenter
    from firmware.games.gonitwa.puzzle_place import Place
    from firmware.ui.context import AppContext


async def set_puzzle(presenter: "GonitwaPresenter", place: "Place") -> int:
    """Returns the key that was pressed at its solution, or B if the player gave up."""
    app = presenter.app
    words = presenter.app.words
    position = presenter.position
    is_own = place.chapter == OWN_CHAPTER
    side, moves, gain = place.puzzle(place.index)[:3]
    presenter.heading = words("goal", gain, words.count("in-moves", moves))
    exercise = Exercise(presenter, position)
    task = words("puzzle.own" if is_own else "puzzle", place.index + 1) + " " + place.task(place.index)
    outcome = await exercise.solve(task, position.lead(side) + gain, 2 * moves - 1, moves)
    if outcome == UNSOLVED:
        return keys.B
    await _note(app, place, outcome)
    presenter.heading = words("solved.helped" if outcome == HELPED else "solved")
    point = "own.again" if is_own and outcome == HELPED else place.chapter + ".point"
    return await exercise.tell(words("idea." + point), "puzzle", MINT)


async def offer_to_drop(app: "AppContext", place: "Place") -> None:
    """For a puzzle of one's own whose board is gone. It may wait for a backup to bring that back."""
    if await ask(app, None, app.words("puzzle.no-board")):
        await _note(app, place, SOLVED)


async def _note(app: "AppContext", place: "Place", mark: int) -> None:
    try:
        (place.own if place.chapter == OWN_CHAPTER else place.progress).note(place.index, mark)
    except OSError:
        await tell(app, app.shown, app.words("progress-lost"), "warning")
