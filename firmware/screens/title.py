"""A game's title screen."""

from firmware.storage.in_progress import in_progress
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition, TitlePage
    from firmware.ui.context import AppContext, Screen


async def show_title(app: "AppContext", game: "GameDefinition", row: str) -> str:
    """Returns "new", one of the game's own rows or the name of a save to resume, and nothing for B.

    The shared pages open on top of it, `row` first if that is one. The cursor stays on a page just visited.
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
            await app.open(_load_pages, app, game.name + "-rules")
        elif row == "results":
            await app.open(_load_past_games, app, game)
        names = ["new"] + list(game.title_rows)
        names = ["resume"] + names + ["in-progress"] if saves else names
        menu.index = names.index(row) if row in names and row not in ("new",) + game.rows_to_start else 0
        row = await menu.choose("", [Row(name, app.words(name)) for name in names])
        if row in ("", "new") or row in game.title_pages:
            return row


def _load_saved_games() -> "Screen[[AppContext, str], str]":
    from firmware.screens.saved_games import choose_save

    return choose_save


def _load_pages() -> "Screen[[AppContext, str], None]":
    from firmware.ui.pages import read_chapters

    return read_chapters


def _load_past_games() -> "TitlePage":
    from firmware.screens.past_games import show_past_games

    return show_past_games
