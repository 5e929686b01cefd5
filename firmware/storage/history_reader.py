"""Reads a finished game back, and finds in the volumes the results that GAME.results has lost."""

import struct

from engine.tape import Tape
from firmware.storage.envelope import MALFORMED, Unreadable
from firmware.storage.finished_games import map_name, stored_map, volume_name, volumes
from firmware.storage.piecewise import PIECE, checksum_of, read_headed
from firmware.storage.results import RESULT_SIZE, as_result, read_results
from firmware.storage.save_reader import read_terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.platform import Store
    from firmware.storage.results import Result
    from firmware.storage.save_reader import StoredGame


def read_filed(store: "Store", game: str, result: "Result") -> "StoredGame | None":
    """It is None if its volume is gone. Raises Unreadable, with the file's name after the cause."""
    name = volume_name(game, result.volume)
    if store.size(name) < 0:
        return None
    map_data, tape = stored_map(store, result.map_checksum), Tape()
    if not map_data:
        raise Unreadable("damaged", map_name(result.map_checksum))
    try:
        line, actions, _ = read_headed(store, name, result.start + RESULT_SIZE, PIECE)
        if checksum_of(actions) == result.key[2]:
            for part in actions:
                tape.extend(part)
            return read_terms(line, map_data), tape
    except (Unreadable,) + MALFORMED:
        pass
    raise Unreadable("damaged", name)


def surviving_results(store: "Store", game: str) -> "Iterator[Result]":
    """Each result of which a sound copy is left, among the results or in a volume, the oldest first."""
    listed, copies = _sound(read_results(store, game)), _copies(store, game)
    one, other, last = _next_of(listed), _next_of(copies), None
    while one or other:
        if one and not (other and (other.volume, other.start) < (one.volume, one.start)):
            result, one = one, _next_of(listed)
        elif other:
            result, other = other, _next_of(copies)
        if result.key != last:  # A power cut while a game was filed may have left it twice in the volumes.
            yield result
        last = result.key


def _sound(results: "Iterator[Result | None]") -> "Iterator[Result]":
    return (result for result in results if result)


def _next_of(results: "Iterator[Result]") -> "Result | None":
    """MicroPython's `next` takes no default."""
    for result in results:
        return result
    return None


def _copies(store: "Store", game: str) -> "Iterator[Result]":
    """A volume is searched for envelopes of a result's size, so damage costs only the game that it hits."""
    size = struct.pack("<I", RESULT_SIZE - 12)
    for number in volumes(store.names(), game):
        name = volume_name(game, number)
        for start in range(0, store.size(name), PIECE):
            piece = store.read(name, start, PIECE + RESULT_SIZE - 1) or b""  # Each copy begins in just one.
            at = piece.find(size)
            while at >= 0:
                result = as_result(piece[at - 4 : at - 4 + RESULT_SIZE])
                if result:
                    yield result
                at = piece.find(size, at + 1)
