"""Makes room by removing the actions of the oldest finished games. Their results stay."""

from firmware.storage.finished_games import map_name, volume_name, volumes
from firmware.storage.results import read_results
from firmware.storage.saves import RESULTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store


def oldest_volume(store: "Store") -> "tuple[str, int, int] | None":
    """The kind of game that takes the most room, its oldest volume, and how many games that holds.

    A kind's newest volume is never offered, so its latest games stay.
    """
    names = store.names()
    shelves = [(len(volumes(names, game)), game) for game in _kinds(names)]
    count, game = max(shelves + [(0, "")])
    if count < 2:
        return None
    oldest = volumes(names, game)[0]
    return game, oldest, sum(1 for result in read_results(store, game) if result and result.volume == oldest)


def remove_volume(store: "Store", game: str, number: int) -> None:
    """The maps on which only its games were played go with it."""
    unused = {
        map_name(each.map_checksum) for each in read_results(store, game) if each and each.volume <= number
    }
    for result in read_results(store, game):
        if not result:
            unused.clear()  # There is no telling which map this one needs.
        elif result.volume > number:
            unused.discard(map_name(result.map_checksum))
    store.remove(volume_name(game, number))
    for name in unused:
        store.remove(name)


def _kinds(names: "list[str]") -> "list[str]":
    return [name[: -len(RESULTS)] for name in names if name.endswith(RESULTS) and "-" not in name]
