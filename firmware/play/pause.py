"""The menu that B opens inside a game."""

from engine.const import const
from engine.game import SEALED
from firmware.overlays import Overlay
from firmware.ui import keys, sounds
from firmware.ui.context import FOREVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.play.presenter import Presenter
    from firmware.play.seats import ComputerSeat, PersonSeat
    from firmware.storage.saves import Save

_SHORT_CUTS = {keys.X: "hint", keys.Y: "undo", keys.REDO: "redo"}
_REFUSAL_MS = const(2500)  # how long a refusal holds up a game in which nobody has a choice
_ORDERS = ("", "hint", "undo", "redo", "leave", "surrender")


async def show_pause_menu(
    game: "GameDefinition", person: "PersonSeat", computer: "ComputerSeat", save: "Save", key: int
) -> str:
    """Open the menu, or take the short cut of `key`. Returns one of _ORDERS, for the match to carry out."""
    presenter = person.presenter
    rows = _rows(game, person, _is_saved(presenter, save))
    if key in _SHORT_CUTS:
        if (_SHORT_CUTS[key], True) in rows:
            return _SHORT_CUTS[key]
        await _refuse(presenter, _SHORT_CUTS[key])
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


def _is_saved(presenter: "Presenter", save: "Save") -> bool:
    """A save that has failed is tried again, as there may be room by now."""
    try:
        if save.is_behind:
            save.write(presenter.match)
    except OSError:
        return False
    return not presenter.app.platform.store_lags


async def _refuse(presenter: "Presenter", row: str) -> None:
    """Say over the picture why a short cut does nothing. The next press counts as usual."""
    app = presenter.app
    app.sound(sounds.REFUSED)
    scene = app.scene(app.shown)
    scene.banner(app.words(row + ".no"), True)
    app.show(scene)
    key = keys.POINT
    while key == keys.POINT:
        key = await app.wait(FOREVER if presenter.is_person(presenter.match.state.actor) else _REFUSAL_MS)
    app.put_back(key)


def _rows(game: "GameDefinition", person: "PersonSeat", is_saved: bool) -> "list[tuple[str, bool]]":
    """Each row's name, and whether it can be chosen now."""
    match = person.presenter.match
    can_redo = match.can_redo() and match.state.undo_mark() != SEALED
    return (
        [("hint", person.presenter.is_person(match.state.actor)), ("undo", match.can_undo())]
        + ([("redo", True)] if can_redo else [])
        + [("leave" if is_saved else "abandon", True)]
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
            if choice not in ("surrender", "abandon"):
                return choice, menu.index
            from firmware.ui.dialogs import ask

            if await ask(app, app.shown, words(choice + ".ask")):
                return "leave" if choice == "abandon" else choice, menu.index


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
