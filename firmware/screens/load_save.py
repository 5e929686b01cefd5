"""Opening a stored game."""

from firmware.screens.set_aside import set_aside
from firmware.storage.envelope import MALFORMED, Unreadable
from firmware.ui.dialogs import card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Terms
    from engine.match import Match
    from firmware.play.box import Box
    from firmware.storage.saves import Save

_UNUSABLE = (Unreadable, OSError) + MALFORMED


async def open_save(box: "Box", save: "Save") -> "Match | None":
    """The stored match, if every action of it is legal. Otherwise its files are set aside."""
    app = box.app
    app.show(card(app, app.shown, app.words("loading")))
    try:
        stored = save.read()
        if not stored:
            return None
        terms, actions = stored
        if terms.game != box.game or not _seats_fit(box, terms):
            raise Unreadable("damaged")
        match = box.match(terms)
        match.actions = actions
        match.seek(len(actions))
        match.unsaved = match.count
        return match
    except _UNUSABLE as error:
        await set_aside(app, save, "save", error)
        return None


def _seats_fit(box: "Box", terms: "Terms") -> bool:
    colours = set(terms.colours) & set(range(len(box.offer.SEATS)))
    levels_fit = all(0 <= seat <= box.offer.LEVELS for seat in terms.seats)
    return levels_fit and 2 <= len(terms.seats) == len(terms.colours) == len(colours)
