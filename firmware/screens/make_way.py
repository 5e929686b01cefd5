"""Makes way for a new game. Nothing is thrown away for it, unless the player says so."""

from engine.const import const
from firmware.storage.envelope import Unreadable
from firmware.storage.save_reader import read_whole
from firmware.storage.saves import OVER
from firmware.ui.dialogs import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.storage.saves import Save
    from firmware.ui.context import AppContext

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
        from firmware.screens.unreadable import explain_unreadable

        await explain_unreadable(app, save, fault)
    try:
        return save.store.room() >= ROOM_TO_PLAY or await _make_room(app)
    except OSError:
        return True  # If the game cannot be saved either, the player is told.


async def _make_room(app: "AppContext") -> bool:
    from firmware.storage.room import oldest_volume, remove_volume

    store, words = app.platform.store, app.words
    while store.room() < ROOM_TO_PLAY and (oldest := oldest_volume(store)):
        game, volume, count = oldest
        if not await ask(app, None, words("full", words("game." + game), words.count("oldest", count))):
            return False
        remove_volume(store, game, volume)
    return True
