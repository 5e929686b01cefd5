"""The ladder of rivals. It shows who has been beaten, and offers the next."""

from engine.game import PERSON
from firmware.play.definition import JumpTo
from firmware.screens.levels import as_stored, level_face, level_name
from firmware.storage.tallies import tallies
from firmware.ui.grid import Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext


async def show_ladder(app: "AppContext", game: "GameDefinition") -> None:
    """The cursor starts on the rival above the strongest one beaten. Any may be chosen."""
    words = app.words
    levels = [level for level in game.levels if level <= game.highest_level(app)]
    counts = tallies(app.platform.store, game.name, app.settings.tallies)
    marks = [_mark(counts, level) for level in levels]
    following = max([0] + [place + 1 for place, mark in enumerate(marks) if mark])

    def describe(place: int) -> "tuple[str, str, str]":
        standing = words("ladder." + (marks[place] or ("next" if place == following else "unbeaten")))
        return level_name(words, levels[place]), standing, words(f"level.{levels[place]}")

    grid = Grid(app, 3, [(level_face(words, level), mark) for level, mark in zip(levels, marks)])
    place = await grid.choose(min(following, len(levels) - 1), describe)
    if place >= 0:
        app.settings.choices.update({"gonitwa.seat.0": PERSON, "gonitwa.seat.1": as_stored(levels[place])})
        raise JumpTo("new")


def _mark(counts: "dict[str, int]", level: float) -> str:
    if counts.get(f"gonitwa.{level}.won"):
        return "full-star"
    return "half-star" if counts.get(f"gonitwa.{level}.helped") else ""
