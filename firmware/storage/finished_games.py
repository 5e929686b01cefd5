"""Keeps the last ten finished games, each as one log."""

from binascii import crc32

from engine.const import const
from firmware.storage.envelope import Unreadable, unwrap_header
from firmware.storage.saves import LOG, TIP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from firmware.platform import Store
    from firmware.storage.saves import Save

GAMES_KEPT = const(10)
_PAST = "past-"


def archive(save: "Save", match: "Match", outcome: str) -> None:
    """File a finished game among the past ones, and forget the oldest beyond GAMES_KEPT."""
    save.write(match)
    save.append(match)
    store = save.store
    store.remove(save.name + TIP)
    past = past_games(store)
    number = describe(past[0])[0] + 1 if past else 1
    store.rename(save.name + LOG, f"{_PAST}{number}-{save.name}-{outcome}{LOG}")
    for name in past[GAMES_KEPT - 1 :]:
        store.remove(name + LOG)


def stored_map(store: "Store", checksum: int) -> bytes:
    """The compiled map with this checksum, from any stored game. It is empty if none can be read."""
    for name in past_games(store) + stored_games(store):
        try:
            map_data = unwrap_header(store.read(name + LOG) or b"")[1]
            if crc32(map_data) == checksum:
                return map_data
        except (OSError, Unreadable, ValueError):
            pass
    return b""


def describe(past_name: str) -> "tuple[int, str, str]":
    """A past game's number, kind and outcome."""
    _, number, game, outcome = past_name.split("-")
    return int(number), game, outcome


def past_games(store: "Store") -> "list[str]":
    """The names of the finished games, newest first."""
    past = [name for name in stored_games(store) if name.startswith(_PAST) and name.count("-") == 3]
    numbered = [name for name in past if name.split("-")[1].isdigit() and max(name) < "\x80"]
    return sorted(numbered, key=describe, reverse=True)


def stored_games(store: "Store") -> "list[str]":
    """The names of all games, in progress or finished."""
    logs = [name[: -len(LOG)] for name in store.names() if name.endswith(LOG)]
    return [name for name in logs if not name.startswith("aside-")]
