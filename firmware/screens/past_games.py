"""Goes back and forth between the menus of the finished games and the game that is looked at."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext, Screen


async def show_past_games(app: "AppContext", game: "GameDefinition") -> None:
    index, choice = 0, ""
    while True:
        index, choice = await app.open(_load_list, app, game, index, choice)
        if not choice:
            return
        await app.run(_look(app, game, index, choice))


async def _look(app: "AppContext", game: "GameDefinition", index: int, choice: str) -> None:
    await app.load(game.load_rules)
    match = await app.open_over(_load_finished, app, game, index)
    if match:
        await app.open(_load_watch, app, game, match, choice)


def _load_list() -> "Screen[[AppContext, GameDefinition, int, str], tuple[int, str]]":
    from firmware.screens.past_list import choose_past_game

    return choose_past_game


def _load_finished() -> "Screen[[AppContext, GameDefinition, int], Match | None]":
    from firmware.screens.load_finished import load_finished

    return load_finished


def _load_watch() -> "Screen[[AppContext, GameDefinition, Match, str], None]":
    from firmware.play.watch import watch

    return watch
