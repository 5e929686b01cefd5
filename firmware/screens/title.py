"""A game's title screen."""

from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext


async def show_title(app: "AppContext", game: "GameDefinition", can_resume: bool, last: str) -> str:
    """Returns the row chosen, or nothing for B. The cursor stays on `last`, unless that was played."""
    menu = Menu(app, game.name)
    names = (["resume", "new"] if can_resume else ["new"]) + list(game.title_rows)
    if last in game.title_rows and last not in game.rows_to_start:
        menu.index = names.index(last)
    return await menu.choose("", [Row(name, app.words(name)) for name in names])
