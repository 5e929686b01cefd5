"""Finds a place for one more game. Nothing is thrown away for it, unless the player says so."""

from engine.const import const
from firmware.storage.find_map import find_map
from firmware.storage.finished_games import stored_games
from firmware.storage.in_progress import new_save, put_first
from firmware.ui.dialogs import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Terms
    from firmware.storage.saves import Save
    from firmware.ui.context import AppContext, Screen

# Bytes that a new game needs free: for the longest game on the largest map, for its shelf, and for filing it
# away. Filing frees more than it takes, unless the map is new, so it is enough to look as a game begins.
ROOM_TO_PLAY = const(60 * 1024)
ROOM_TO_GROW = const(4 * 1024)  # and more for each game in progress. A usual game takes 1 KB of actions


async def make_way(app: "AppContext", terms: "Terms") -> "Save | None":
    """The save for a game on these terms, unless there is no room for it.

    Terms from an earlier match get their map back.
    """
    store = app.platform.store
    terms.map_data = terms.map_data or find_map(app.platform, terms.game, terms.map_checksum)
    if not terms.map_data:
        await tell(app, None, app.words("not-begun"), "warning")
        return None
    try:
        others = ROOM_TO_GROW * len(stored_games(store))
        wanted = ROOM_TO_PLAY + others
        if store.room() < wanted and not await app.open_over(_load_make_room, app, wanted, others):
            return None
    except OSError:
        pass  # If the game cannot be saved either, the player is told.
    save = new_save(store, terms.game)
    put_first(save)
    return save


def _load_make_room() -> "Screen[[AppContext, int, int], bool]":
    from firmware.screens.make_room import make_room

    return make_room
