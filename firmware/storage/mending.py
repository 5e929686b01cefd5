"""Makes a game's results whole again, from all the sound copies that are left."""

from firmware.storage.history_reader import surviving_results
from firmware.storage.piecewise import PIECE, write_by_draft
from firmware.storage.results import count_results, read_result
from firmware.storage.saves import RESULTS
from firmware.storage.set_aside import free_prefix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store


def catch_up(store: "Store", game: str) -> None:
    """Add the results that the volumes hold beyond the last one."""
    count = count_results(store, game)
    last = read_result(store, game, count - 1) if count else None
    for result in surviving_results(store, game):
        if not last or (result.volume, result.start) > (last.volume, last.start):
            store.append(game + RESULTS, result.envelope)


def mend_results(store: "Store", game: str) -> str:
    """Returns the name of the damaged file's copy. That file is replaced last, so a cut loses nothing."""
    name = game + RESULTS
    aside = free_prefix(store) + name
    for start in range(0, store.size(name) + 1, PIECE):  # An empty file gets a copy too.
        store.append(aside, store.read(name, start, PIECE) or b"")
    write_by_draft(store, name, (result.envelope for result in surviving_results(store, game)))
    return aside
