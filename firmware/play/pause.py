"""The menu that B opens inside a game."""

from firmware.overlays import load
from firmware.ui import keys, sounds
from firmware.ui.dialogs import ask
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.session import Session

_SHORT_CUTS = {keys.X: "hint", keys.Y: "undo"}


async def run(session: "Session", key: int) -> str:
    """Open the menu, or take a short cut to one of its rows. Returns what the session is to do."""
    app, menu = session.app, Menu(session.app)
    while True:
        rows = _rows(session)
        if key in _SHORT_CUTS:
            choice = _SHORT_CUTS[key]
            if not any(row.enabled for row in rows if row.name == choice):
                app.sound(sounds.REFUSED)
                return ""
        else:
            choice = await menu.choose(app.words("game." + session.match.terms.game), rows)
        if choice == "rules":
            await load("firmware.ui.pages").read_chapters(app, session.match.terms.game + "-rules")
        elif choice == "settings":
            await load("firmware.screens.settings").run(app)
        elif choice != "surrender" or await ask(app, app.shown, app.words("surrender.ask")):
            return choice


def _rows(session: "Session") -> "list[Row]":
    words, match = session.app.words, session.match

    def row(name: str, enabled: bool = True) -> Row:
        return Row(name, words(name), note=words(name + (".note" if enabled else ".no")), enabled=enabled)

    return (
        [row("hint", session.is_person(match.state.actor)), row("undo", match.can_undo())]
        + ([row("redo")] if session.can_redo() else [])
        + [row("leave")]
        + [row(name) for name in session.extras]
        + [row("log", bool(match.events))]
        + [row("rules"), row("settings"), row("surrender", session.can_surrender())]
    )
