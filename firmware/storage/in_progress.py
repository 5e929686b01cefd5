"""Names and lists the games in progress. The saves of one kind are called GAME, GAME-2, GAME-3 and so on.

A name only says where a game lies, and is free again once that game is finished or removed. GAME.order holds
the names, the game played last first. It is only advice: without it, every game is still listed.
"""

from firmware.storage.envelope import Unreadable, unwrap, wrap
from firmware.storage.saves import LOG, TIP, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store

ORDER = ".order"


def in_progress(store: "Store", game: str) -> "list[str]":
    """The names of a game's saves, the one played last first. None of them is read."""
    names = [name[: -len(LOG)] for name in store.names() if name.startswith(game) and name.endswith(LOG)]
    names = [name for name in names if name.split("-")[0] == game]
    order = _order(store, game) if len(names) > 1 else []
    return [name for name in order if name in names] + [name for name in names if name not in order]


def new_save(store: "Store", game: str) -> Save:
    """A save under the first name that is free. Nothing is stored until its `write`."""
    save, number = Save(store, game), 1
    try:
        while store.size(save.name + LOG) >= 0:
            number += 1
            save.name = f"{game}-{number}"
    except OSError:
        save.is_protected = True  # There may be a game under this name.
    return save


def put_first(save: Save) -> None:
    """Note that this is the game played last."""
    game = save.name.split("-")[0]
    order = [save.name] + [name for name in in_progress(save.store, game) if name != save.name]
    try:
        if len(order) > 1 and order != _order(save.store, game):
            save.store.write(game + ORDER, wrap(" ".join(order).encode()))
    except OSError:
        pass  # If the game cannot be saved either, the player is told.


def remove_save(save: Save) -> None:
    """A tip without its log is no game, so a power cut leaves all of the game or none."""
    save.store.remove(save.name + LOG)
    save.store.remove(save.name + TIP)


def _order(store: "Store", game: str) -> "list[str]":
    try:
        return unwrap(store.read(game + ORDER) or b"")[0].decode().split()
    except (OSError, Unreadable, ValueError):
        return []
