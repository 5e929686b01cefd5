"""A game's title screen."""

from firmware.storage.in_progress import in_progress
from firmware.ui.menu import Menu, Row, load_pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext, Screen


async def show_title(app: "AppContext", game: "GameDefinition", row: str) -> str:
    """Returns the row chosen or the name of a save to resume, and nothing for B.

    The rules and the list of saves open on top of it, at once if `row` asks for them. The cursor stays on a
    page just visited.
    """
    menu, saves = Menu(app, game.name), in_progress(app.platform.store, game.name)
    while True:
        if row == "resume" and len(saves) == 1:
            return saves[0]
        if row in ("resume", "in-progress") and saves:
            if chosen := await app.open(_load_saved_games, app, game.name):
                return chosen
            saves = in_progress(app.platform.store, game.name)
        elif row == "rules":
            await app.open(load_pages, app, game.name + "-rules")
        names = ["new"] + list(game.title_rows)
        names = ["resume"] + names + ["in-progress"] if saves else names
        menu.index = names.index(row) if row in names and row not in ("new",) + game.rows_to_start else 0
        row = await menu.choose("", [Row(name, app.words(name)) for name in names])
        if row not in ("resume", "in-progress", "rules"):
            return row


def _load_saved_games() -> "Screen[[AppContext, str], str]":
    from firmware.screens.saved_games import choose_save

    return choose_save
