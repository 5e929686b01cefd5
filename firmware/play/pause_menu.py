"""The menu that B opens inside a game."""

from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.presenter import Presenter


async def choose_row(presenter: "Presenter", rows: "list[tuple[str, bool]]", index: int) -> "tuple[str, int]":
    """Each row is a name, and whether it can be chosen. Returns the row chosen, and its place."""
    app, words = presenter.app, presenter.app.words
    menu = Menu(app)
    menu.index = index
    shown = [
        Row(name, words(name), note=words(name + (".note" if enabled else ".no")), enabled=enabled)
        for name, enabled in rows
    ]
    while True:
        choice = await menu.choose(words("game." + presenter.match.terms.game), shown)
        if choice not in ("surrender", "abandon") or await presenter.ask(app.shown, words(choice + ".ask")):
            return "leave" if choice == "abandon" else choice, menu.index
