"""Asks whether the oldest finished games may go, to make room for a new one."""

from engine.const import const
from firmware.storage.room import oldest_volume, remove_volume
from firmware.ui.dialogs import ask, tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.context import AppContext

_LEAST_ROOM = const(16 * 1024)  # bytes, for a usual game and its filing


async def make_room(app: "AppContext", wanted: int, others: int) -> bool:
    """Ask until so many bytes are free, or no game is left to go. Returns whether the new game may start.

    It may not if the player says No, or if it could take the room that the `others` in progress still need.
    """
    store, words = app.platform.store, app.words
    while store.room() < wanted and (oldest := oldest_volume(store)):
        game, volume, count = oldest
        if not await ask(app, None, words("full", words("game." + game), words.count("oldest", count))):
            return False
        remove_volume(store, game, volume)
    if others and store.room() < others + _LEAST_ROOM:
        await tell(app, None, words("too-many"), "warning")
        return False
    return True
