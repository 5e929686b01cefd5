"""Where the actions and the maps of finished games are kept. results.py says which games there are.

A volume holds as many games of one kind as fit one block of the flash, each as a copy of its result and an
envelope with its terms and actions. A map is kept once, as the log of the latest game finished on it.
"""

from binascii import crc32

from firmware.storage.envelope import Unreadable
from firmware.storage.piecewise import read_headed
from firmware.storage.saves import LOG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store

MAPS, REMOVAL = "past-map-", ".removal"


def volume_name(game: str, number: int) -> str:
    return f"{game}-{number}.games"


def map_name(checksum: int) -> str:
    return f"{MAPS}{checksum:08x}{LOG}"


def volumes(names: "list[str]", game: str) -> "list[int]":
    """The numbers of a game's volumes among the names of these files, the oldest first."""
    numbers = [name[len(game) + 1 : -len(".games")] for name in names]
    found = [int(number) for number in numbers if number.isdigit() and max(number) <= "9"]
    return sorted([number for number in set(found) if volume_name(game, number) in names])


def stored_games(store: "Store") -> "list[str]":
    """The names of the games that have a Save: those in progress, and those that version 1 filed away."""
    logs = [name[: -len(LOG)] for name in store.names() if name.endswith(LOG)]
    return [name for name in logs if not name.startswith("aside-") and not name.startswith(MAPS)]


def stored_map(store: "Store", checksum: int) -> bytes:
    """The compiled map with this checksum, from any stored game. It is empty if none can be read."""
    found = _map_in(store, map_name(checksum), checksum)
    for name in [] if found else stored_games(store):
        found = found or _map_in(store, name + LOG, checksum)
    return found


def _map_in(store: "Store", log: str, checksum: int) -> bytes:
    try:
        map_data = read_headed(store, log, 0)[1][0]
    except (OSError, Unreadable, ValueError):
        return b""
    return map_data if crc32(map_data) == checksum else b""
