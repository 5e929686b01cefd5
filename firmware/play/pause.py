"""The menu that B opens inside a game."""

from engine.game import SEALED
from firmware.overlays import Overlay
from firmware.ui import keys, sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.play.presenter import Presenter
    from firmware.play.seats import ComputerSeat, PersonSeat

_SHORT_CUTS = {keys.X: "hint", keys.Y: "undo", keys.REDO: "redo"}
_ORDERS = ("", "hint", "undo", "redo", "leave", "surrender")


async def show_pause_menu(
    game: "GameDefinition", person: "PersonSeat", computer: "ComputerSeat", key: int
) -> str:
    """Open the menu, or take the short cut of `key`. Returns one of _ORDERS, for the match to carry out."""
    presenter, rows = person.presenter, _rows(game, person)
    if key in _SHORT_CUTS:
        if (_SHORT_CUTS[key], True) in rows:
            return _SHORT_CUTS[key]
        presenter.app.sound(sounds.REFUSED)
        return ""
    index = 0
    while True:
        choice, index = await _choose(presenter, rows, index)
        if choice in _ORDERS:
            return choice
        computer.make_room(for_good=False)
        await _show_page(game, presenter, choice)
        if choice not in ("rules", "settings"):
            return ""


def _rows(game: "GameDefinition", person: "PersonSeat") -> "list[tuple[str, bool]]":
    """Each row's name, and whether it can be chosen now."""
    match = person.presenter.match
    can_redo = match.can_redo() and match.state.undo_mark() != SEALED
    return (
        [("hint", person.presenter.is_person(match.state.actor)), ("undo", match.can_undo())]
        + ([("redo", True)] if can_redo else [])
        + [("leave", True)]
        + [(name, person.allows(name)) for name in game.pause_rows if name != "log"]
        + [("log", bool(match.events))]
        + [("rules", True), ("settings", True), ("surrender", person.can_surrender())]
    )


async def _choose(presenter: "Presenter", rows: "list[tuple[str, bool]]", index: int) -> "tuple[str, int]":
    """The row chosen and its place. The menu's code is unloaded before the row's own is loaded."""
    with Overlay():
        from firmware.ui.menu import Menu, Row

        app, words = presenter.app, presenter.app.words
        menu = Menu(app)
        menu.index = index
        shown = [
            Row(name, words(name), note=words(name + (".note" if enabled else ".no")), enabled=enabled)
            for name, enabled in rows
        ]
        while True:
            choice = await menu.choose(words("game." + presenter.match.terms.game), shown)
            if choice != "surrender":
                return choice, menu.index
            from firmware.ui.dialogs import ask

            if await ask(app, app.shown, words("surrender.ask")):
                return choice, menu.index


async def _show_page(game: "GameDefinition", presenter: "Presenter", row: str) -> None:
    """A game without a "log" of its own gets a replay in its place."""
    app = presenter.app
    app.forget_scene()
    with Overlay():
        if row in game.pause_rows:
            await presenter.show_page(row)
        elif row == "rules":
            from firmware.ui.pages import read_chapters

            await read_chapters(app, game.name + "-rules")
        elif row == "settings":
            from firmware.screens.settings import show_settings

            await show_settings(app)
            app.keep_chance(game.has_chance)  # the self-test may have made it
        else:
            from firmware.play.replay import replay

            await replay(presenter, from_the_end=True)
