"""Removes a finished game: its result, its place in a volume, and its map if no other game needs that.

GAME.removal holds the result meanwhile. Each step can be done again, so after a power cut the next entry into
the game completes the removal.
"""

from firmware.storage.finished_games import REMOVAL, map_name, volume_name
from firmware.storage.piecewise import write_by_draft
from firmware.storage.results import (
    KEY_AT,
    MAP_AT,
    RESULT_SIZE,
    START_AT,
    VOLUME_AT,
    Result,
    as_result,
    read_envelopes,
)
from firmware.storage.saves import RESULTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store


def remove_finished(store: "Store", game: str, result: Result) -> None:
    """If there is no room to list the other results anew, it raises OSError and removes nothing."""
    complete_removal(store, game)  # of any that has failed halfway
    store.write(game + REMOVAL, result.envelope)
    complete_removal(store, game)


def complete_removal(store: "Store", game: str) -> None:
    gone = as_result(store.read(game + REMOVAL))
    if gone:
        _drop_result(store, game, gone)
        _drop_actions(store, game, gone)
    store.remove(game + REMOVAL)


def _drop_result(store: "Store", game: str, gone: Result) -> None:
    try:
        if not all(read_envelopes(store, game)):
            raise OSError(game + RESULTS)  # They must be mended first.
        key = gone.envelope[KEY_AT:MAP_AT]
        others = (each for each in read_envelopes(store, game) if each and key not in each)
        write_by_draft(store, game + RESULTS, others)
    except OSError:
        store.remove(game + REMOVAL)
        raise


def _drop_actions(store: "Store", game: str, gone: Result) -> None:
    """The volume keeps what the results point to, where it is, with zeros between."""
    name, is_map_needed = volume_name(game, gone.volume), False
    kept, is_there = b"", store.size(name) > 0
    for envelope in read_envelopes(store, game):
        if envelope and envelope[MAP_AT:VOLUME_AT] == gone.envelope[MAP_AT:VOLUME_AT]:
            is_map_needed = True
        if envelope and is_there and envelope[VOLUME_AT:START_AT] == gone.envelope[VOLUME_AT:START_AT]:
            result = Result(envelope)
            kept += bytes(result.start - len(kept))
            kept += store.read(name, result.start, RESULT_SIZE + result.length) or b""
    if kept:
        store.write(name, kept)
    else:
        store.remove(name)
    if not is_map_needed:
        store.remove(map_name(gone.map_checksum))
