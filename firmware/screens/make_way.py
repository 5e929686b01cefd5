"""Makes way for a new game. Nothing is thrown away for it, unless the player says so."""

from engine.const import const
from firmware.screens.unreadable import explain_unreadable
from firmware.storage.envelope import Unreadable
from firmware.storage.finished_games import stored_map
from firmware.storage.save_reader import read_whole
from firmware.storage.saves import OVER
from firmware.ui.dialogs import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Terms
    from firmware.storage.saves import Save
    from firmware.ui.context import AppContext, Screen

# Bytes that the history must leave free: for the longest game of each kind, on the largest map. Filing a game
# away frees more than it takes, unless its map is new, so it is enough to look as a game begins.
ROOM_TO_PLAY = const(48 * 1024)


async def may_replace(app: "AppContext", save: "Save") -> bool:
    """A game in progress gives way only if the player says so, and an unreadable one is never overwritten."""
    fault: Exception | None = None
    try:
        is_taken = read_whole(save) is not None
    except (Unreadable, OSError) as error:
        is_taken, fault = True, error
    if is_taken and not await ask(
        app, app.shown, app.words("replace.over" if save.marks & OVER else "replace")
    ):
        return False
    if fault:
        await explain_unreadable(app, save, fault)
    try:
        return save.store.room() >= ROOM_TO_PLAY or await app.open_over(_load_make_room, app, ROOM_TO_PLAY)
    except OSError:
        return True  # If the game cannot be saved either, the player is told.


async def may_play_again(app: "AppContext", save: "Save", terms: "Terms") -> bool:
    """For a rematch, the map is read back from the match that has just ended."""
    terms.map_data = terms.map_data or stored_map(save.store, terms.map_checksum)
    return bool(terms.map_data) and await may_replace(app, save)


def _load_make_room() -> "Screen[[AppContext, int], bool]":
    from firmware.screens.make_room import make_room

    return make_room
