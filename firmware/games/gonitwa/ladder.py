"""A player's ladder of rivals. It shows who has been beaten, and offers the next."""

from engine.game import PERSON
from firmware.games.gonitwa.whose import show_for_each
from firmware.play.definition import JumpTo
from firmware.screens.levels import as_stored, level_face, level_name
from firmware.storage.scores import Scores
from firmware.ui.grid import Grid
from firmware.ui.words import LINE_BREAK, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Terms
    from firmware.play.definition import GameDefinition
    from firmware.storage.players import Player
    from firmware.ui.context import AppContext, Screen


async def show_ladder(app: "AppContext", game: "GameDefinition") -> None:
    levels = [level for level in game.levels if level <= game.highest_level(app)]
    scores = Scores(app.platform.store, game.name, app.settings.tallies)

    def marks(player: "Player | None") -> "list[str]":
        counts = scores.tallies(player)
        return [_mark(counts, level) for level in levels]

    await show_for_each(
        app,
        "ladder",
        lambda player: f"{len(levels) - marks(player).count('')}/{len(levels)}",
        lambda player: _choose(app, game, player, levels, marks(player)),
    )


async def _choose(
    app: "AppContext",
    game: "GameDefinition",
    player: "Player | None",
    levels: "list[float]",
    marks: "list[str]",
) -> bool:
    """The cursor starts on the rival above the strongest one beaten. Any may be chosen."""
    words, following = app.words, max([0] + [place + 1 for place, mark in enumerate(marks) if mark])

    def describe(place: int) -> "tuple[str, str, str]":
        standing = words("ladder." + (marks[place] or ("next" if place == following else "unbeaten")))
        name, note = level_name(words, levels[place]), words(f"level.{levels[place]}")
        if not player:
            return name, standing, note
        has_room = len(wrap(note, app.stage.columns)) < 3
        return words("ladder.pair", player.name, name), "", note + f"{LINE_BREAK}({standing})" * has_room

    grid = Grid(app, 3, [(level_face(words, level), mark) for level, mark in zip(levels, marks)])
    place = min(following, len(levels) - 1)
    while (place := await grid.choose(place, describe)) >= 0:
        seats = player.ids[0] if player else PERSON, as_stored(levels[place])
        app.settings.choices["gonitwa.seat.0"], app.settings.choices["gonitwa.seat.1"] = seats
        if terms := await app.open(_load_new_game, app, game):
            raise JumpTo("new", terms)
    return False


def _mark(counts: "dict[str, int]", level: float) -> str:
    if counts.get(f"{level}.won"):
        return "full-star"
    return "half-star" if counts.get(f"{level}.helped") else ""


def _load_new_game() -> "Screen[[AppContext, GameDefinition], Terms | None]":
    from firmware.screens.new_game import show_new_game

    return show_new_game
