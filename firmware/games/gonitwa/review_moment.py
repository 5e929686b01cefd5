"""Shows one moment of a review on the board."""

from engine.game import finish
from engine.gonitwa.ai.lines import after, best_line
from engine.gonitwa.rules import move_number
from firmware.games.gonitwa.exercise import Exercise
from firmware.games.gonitwa.move_text import written
from firmware.games.gonitwa.puzzle_progress import HELPED, UNSOLVED
from firmware.ui import keys
from firmware.ui.palette import MINT, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.ai.verdict import Verdict
    from engine.gonitwa.rules import Position
    from engine.match import MatchOf
    from firmware.games.gonitwa.presenter import GonitwaPresenter


async def show_moment(presenter: "GonitwaPresenter", moment: "Verdict") -> bool:
    """Returns whether the player wants to study its position."""
    match, words = presenter.match, presenter.app.words
    exercise = Exercise(presenter, after(match.opening, match.tape.read(0, moment.start)))
    presenter.heading = words("move-number", move_number(moment.ply, moment.side))
    try:
        if moment.best == moment.played:
            return await exercise.tell(words("squeeze.told"), "study", YELLOW) != keys.B
        better = await _show_slip(
            presenter, exercise, moment, list(match.tape.read(moment.start, moment.end))
        )
        return await exercise.tell(better, "study", MINT) != keys.B
    finally:
        presenter.match, presenter.heading = match, ""


async def _show_slip(
    presenter: "GonitwaPresenter", exercise: Exercise, verdict: "Verdict", played: "list[int]"
) -> str:
    """Show what was played and what that allowed, let the player look for better, and word that."""
    words = presenter.app.words
    before = presenter.match.opening
    plies = verdict.plies
    heading = presenter.heading
    presenter.cursor = exercise.tactics.favoured = played[0]
    presenter.scenes.view.reveal(played[0])
    await exercise.play([played])
    await exercise.tell(words("was-played", written(before, played)))
    if verdict.played < presenter.position.lead(verdict.side):
        await exercise.play(finish(best_line(exercise.tactics, presenter.position, plies - 1)))
    await exercise.tell(_harm(presenter, verdict, before.lead(verdict.side)), "next", YELLOW)
    presenter.match.seek(0)
    presenter.heading = words("find-better")
    outcome = await exercise.solve(words("find-better.task"), verdict.best, plies, 1)
    presenter.heading = heading
    if outcome == UNSOLVED:
        presenter.match.seek(0)
        await exercise.play([finish(exercise.tactics.best_move(before, plies))])
    better = written(before, _first_move(presenter.match))
    key = "better" if outcome in (UNSOLVED, HELPED) else "better.found"
    return words(key, better, words.count("pawns.count", verdict.best - verdict.played))


def _harm(presenter: "GonitwaPresenter", verdict: "Verdict", lead: int) -> str:
    """What the move loses, counted from the `lead` before it, and what it fails to win or to save."""
    words, lost = presenter.app.words, lead - verdict.played
    if lost <= 0:
        return words.count("missed", verdict.best - verdict.played)
    rest = "allowed.anyway" if verdict.best < lead else "allowed.instead" if verdict.best > lead else ""
    return words.count("allowed", lost) + (" " + words(rest, abs(verdict.best - lead)) if rest else "")


def _first_move(match: "MatchOf[Position]") -> "list[int]":
    position = match.opening.copy()
    move: list[int] = []
    while position.plies == match.opening.plies:
        move.append(match.tape[len(move)])
        position.apply(move[-1])
    return move
