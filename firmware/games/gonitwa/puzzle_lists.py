"""The chapters of puzzles, and the list of each."""

from firmware.games.gonitwa.own_puzzles import OWN, SIZE, OwnPuzzles
from firmware.games.gonitwa.puzzle_place import CHAPTERS, OWN_CHAPTER
from firmware.games.gonitwa.puzzle_progress import PuzzleProgress
from firmware.games.gonitwa.whose import show_for_each
from firmware.screens.game_rows import spread
from firmware.screens.people import read_or_explain, titled
from firmware.storage.envelope import Unreadable
from firmware.storage.players import puzzles_file
from firmware.ui.grid import Grid
from firmware.ui.menu import Menu, Row
from firmware.ui.words import LINE_BREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.games.gonitwa.puzzle_place import Place
    from firmware.storage.players import Player
    from firmware.ui.context import AppContext

_MARKS = ("", "half-star", "full-star")


async def choose_puzzle(app: "AppContext", place: "Place") -> bool:
    """Returns whether the place is now at a puzzle. Given that again, it goes on in that puzzle's list."""
    return await show_for_each(
        app,
        "puzzles",
        lambda player: _solved(app, player),
        lambda player: _choose(app, player, place),
        bool(place.chapter),
    )


def _progress(app: "AppContext", player: "Player | None") -> PuzzleProgress:
    return PuzzleProgress(app.platform.store, sum(app.pack.read("puzzles")), puzzles_file(player))


def _solved(app: "AppContext", player: "Player | None") -> str:
    progress = _progress(app, player)
    try:
        progress.read()
    except (Unreadable, OSError):
        return "?"  # Choosing the player tells what is wrong.
    return _tally(progress, range(len(progress.marks)))


async def _choose(app: "AppContext", player: "Player | None", place: "Place") -> bool:
    words, menu, chapters = app.words, Menu(app), (OWN_CHAPTER,) + CHAPTERS
    if not place.chapter:
        place.progress = _progress(app, player)
        place.own = OwnPuzzles(app.platform.store, OWN + puzzles_file(player))
        await read_or_explain(app, place.progress)
        await read_or_explain(app, place.own)
    progress = place.progress
    menu.index = chapters.index(place.chapter) if place.chapter else 0 if place.own.waiting() else 1
    while not (
        place.chapter and await _choose_within(app, titled(player, words("idea." + place.chapter)), place)
    ):
        title = titled(player, words("puzzles") + " " + _tally(progress, range(len(progress.marks))))
        place.chapter = await menu.choose(title, [_row(app, place, chapter) for chapter in chapters])
        if not place.chapter:
            return False
        indices = place.indices(place.chapter)
        is_own = place.chapter == OWN_CHAPTER
        place.index = ([at for at in indices if is_own or not progress.marks[at]] + indices)[0]
    return True


def _row(app: "AppContext", place: "Place", chapter: str) -> Row:
    indices, words = place.indices(chapter), app.words
    tally = str(len(indices)) if chapter == OWN_CHAPTER else _tally(place.progress, indices)
    note = words(f"idea.{chapter}.note" if indices else "idea.own.no")
    return Row(chapter, spread(app, words("idea." + chapter), tally), note=note, enabled=bool(indices))


def _tally(progress: PuzzleProgress, indices: "Sequence[int]") -> str:
    return f"{len([at for at in indices if progress.marks[at]])}/{len(indices)}"


async def _choose_within(app: "AppContext", title: str, place: "Place") -> bool:
    indices, progress, words = place.indices(place.chapter), place.progress, app.words
    at = indices.index(place.index) if place.index in indices else 0

    def note(index: int, mark: int) -> str:
        return place.task(index) + LINE_BREAK + words(f"solved.{mark}")

    def describe(at: int) -> "tuple[str, str, str]":
        return title, _tally(progress, indices), note(indices[at], progress.marks[indices[at]])

    if place.chapter != OWN_CHAPTER:
        grid = Grid(app, 5, [(index + 1, _MARKS[progress.marks[index]]) for index in indices])
        at = await grid.choose(at, describe)
    else:
        menu, rows = Menu(app), []
        for index in indices:
            side, moves, gain = place.puzzle(index)[:3]
            label = words("goal", gain, words.count("in-moves", moves))
            rows.append(Row("puzzle", label, note=note(index, place.own.data[SIZE * index])))
            rows[-1].icon = f"pawn-{side}", 0
        menu.index = at
        at = menu.index if rows and await menu.choose(title, rows) else -1
    place.index = indices[at] if at >= 0 else place.index
    return at >= 0
