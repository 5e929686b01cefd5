"""Asks before a game is removed, and tells the player if that then fails."""

from firmware.ui.card import card
from firmware.ui.dialogs import ask, tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.ui.context import AppContext


async def remove_if_sure(app: "AppContext", question: str, remove: "Callable[[], None]") -> bool:
    """Returns whether the player said Yes."""
    under = app.shown
    if not await ask(app, under, question):
        return False
    app.show(card(app, under, app.words("removing")))
    try:
        remove()
    except OSError:
        await tell(app, None, app.words("not-removed"), "warning")
    return True
