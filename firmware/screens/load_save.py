"""Loads a stored game by replaying its actions, with a card on the screen meanwhile."""

from engine.const import const
from engine.game import PERSON
from engine.match import Match
from firmware.screens.unreadable import explain_lost_end, explain_unreadable
from firmware.storage.envelope import MALFORMED, Unreadable
from firmware.storage.save_reader import read_sound_part
from firmware.storage.saves import HELPED, LOG
from firmware.ui.dialogs import card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Terms
    from firmware.play.definition import GameDefinition
    from firmware.storage.saves import Save
    from firmware.ui.context import AppContext

_ACTIONS_AT_A_TIME = const(48)


async def load_save(app: "AppContext", game: "GameDefinition", save: "Save") -> "Match | None":
    """As much of the stored match as is sound, if any. The player is told of whatever is not."""
    app.show(card(app, app.shown, app.words("loading")))
    try:
        match = await _replay_save(app, game, save)
    except (Unreadable, OSError) as error:
        await explain_unreadable(app, save, error)
        return None
    if match and save.faulty_file:
        await explain_lost_end(app, save, match.count)
    return match


async def _replay_save(app: "AppContext", game: "GameDefinition", save: "Save") -> "Match | None":
    stored = read_sound_part(save)
    if not stored:
        return None
    try:
        match = await replayed(app, game, *stored)
    except Unreadable:
        save.faulty_file = save.name + LOG
        raise
    match.unsaved, match.is_helped = match.count, bool(save.marks & HELPED)
    return match


async def replayed(app: "AppContext", game: "GameDefinition", terms: "Terms", actions: bytearray) -> Match:
    """Raises Unreadable unless the terms are this game's, and every action is legal."""
    try:
        _check_terms(game, terms)
        match = Match(game.start, terms)
        match.actions = actions
        while match.count < len(actions):
            await app.wait(1)  # Presses made before the game is in sight are dropped.
            match.seek(match.count + _ACTIONS_AT_A_TIME)
    except MALFORMED:  # an illegal action is among these
        raise Unreadable("damaged")
    return match


def _check_terms(game: "GameDefinition", terms: "Terms") -> None:
    colours = set(terms.colours) & set(range(len(game.usual_seats)))
    levels_fit = all(seat == PERSON or seat in game.levels for seat in terms.seats)
    seats_fit = 2 <= len(terms.seats) == len(terms.colours) == len(colours)
    seats_fit = seats_fit and len([1 for player in terms.players if not player >> 32]) == len(colours)
    if not (terms.game == game.name and levels_fit and seats_fit):
        raise ValueError("terms")
