"""The list of Zysk's lessons."""

from firmware.ui.menu import Menu, Row
from firmware.ui.palette import RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.context import AppContext


async def choose_lesson(app: "AppContext", names: "list[str]", index: int) -> int:
    """The cursor starts at `index`. Returns -1 for B."""
    menu, words = Menu(app), app.words
    menu.index = index
    rows = [Row(name, words(name), note=words(name + ".note")) for name in names]
    for row in rows:
        row.icon = words(row.name + ".art"), RED
    return menu.index if await menu.choose(words("tutorial"), rows) else -1
