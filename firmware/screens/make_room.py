"""Asks whether the oldest finished games may go, to make room for a new one."""

from firmware.storage.room import oldest_volume, remove_volume
from firmware.ui.dialogs import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.context import AppContext


async def make_room(app: "AppContext", wanted: int) -> bool:
    """Ask until so many bytes are free, or no game is left to go. Returns False if the player says No."""
    store, words = app.platform.store, app.words
    while store.room() < wanted and (oldest := oldest_volume(store)):
        game, volume, count = oldest
        if not await ask(app, None, words("full", words("game." + game), words.count("oldest", count))):
            return False
        remove_volume(store, game, volume)
    return True
