"""Moves a finished game from its save into the history: a volume, the results and the kept maps."""

import struct
from binascii import crc32

from engine.const import const
from firmware.storage.envelope import WRAPPING, wrap, wrap_parts
from firmware.storage.finished_games import map_name, volume_name
from firmware.storage.piecewise import write_by_draft
from firmware.storage.results import (
    GIVEN,
    HEAD,
    MOST_SEATS,
    NAMED,
    RESULT_SIZE,
    SEAT,
    count_results,
    read_result,
)
from firmware.storage.saves import HELPED, LOG, RESULTS, TIP, terms_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from engine.match import Match
    from firmware.platform import Store
    from firmware.storage.saves import Save

VOLUME_BYTES = const(4096)
_LATEST = const(4)  # results, among which a game is looked for whose filing was cut short


def archive(save: "Save", match: "Match", counted: "Sequence[int]" = (), marks: int = 0) -> None:
    """The save must hold all of the match. It goes last, so after any failure this can be done again.

    The result is counted from the moment that it is stored, and it is not stored twice. It keeps how
    often each of the `counted` actions was taken.
    """
    store, terms = save.store, match.terms
    checksum, counts = _summed_up(match, counted)
    key = (terms.seed & 0xFFFFFFFF, save.identity, checksum)
    filed = count_results(store, terms.game)
    last = read_result(store, terms.game, filed - 1) if filed else None
    if filed and not last:
        raise OSError(terms.game + RESULTS)  # It is mended when the game is next entered.
    latest = store.read(terms.game + RESULTS, max(0, filed - _LATEST) * RESULT_SIZE, _LATEST * RESULT_SIZE)
    if struct.pack("<3I", *key) not in (latest or b""):
        line = terms_line(terms)
        length = len(line) + match.count + WRAPPING
        volume, start = _place(store, terms.game, last.volume if last else 0, RESULT_SIZE + length)
        marks |= HELPED * match.is_helped | NAMED * any(terms.names) | GIVEN * bool(terms.position)
        head = key + (terms.map_checksum, volume, start, length, marks)
        result = _result(head, match, counts)
        name, entry = volume_name(terms.game, volume), _entry(result, line, match)
        if RESULT_SIZE + length > VOLUME_BYTES:  # It has a new volume to itself.
            write_by_draft(store, name, entry)
        else:
            store.append(name, *entry)
        store.append(terms.game + RESULTS, result)
    store.rename(save.name + LOG, map_name(terms.map_checksum))
    store.remove(save.name + TIP)


def _summed_up(match: "Match", counted: "Sequence[int]") -> "tuple[int, list[int]]":
    """The actions' CRC-32, and how often each of the `counted` is among them."""
    checksum, counts = 0, [0] * len(counted)
    for part in match.tape.parts(0, match.count):
        checksum = crc32(part, checksum)
        for at, action in enumerate(counted):
            counts[at] += part.count(bytes((action,)))
    return checksum, counts


def _entry(result: bytes, line: bytes, match: "Match") -> "Iterator[bytes]":
    yield result
    yield from wrap_parts(line, match.tape.parts(0, match.count), match.count)


def _place(store: "Store", game: str, last: int, length: int) -> "tuple[int, int]":
    """A volume with room, and where in it. The `last` result's is not begun again if it has been removed."""
    volume = last
    while True:
        start = store.size(volume_name(game, volume))
        if start + length <= VOLUME_BYTES if start >= 0 else volume > last:
            return volume, max(0, start)
        volume += 1


def _result(head: "tuple[int, ...]", match: "Match", counts: "Sequence[int]") -> bytes:
    terms, state = match.terms, match.state
    head += (sum([1 << seat for seat in state.winners]), len(terms.seats))
    head += tuple([min(count, 0xFFFF) for count in counts] + [0] * (6 - len(counts)))
    seats = [
        struct.pack(SEAT, int(2 * level), terms.colours[seat], terms.players[seat], state.score(seat))
        for seat, level in enumerate(terms.seats)
    ]
    empty_seats = [bytes(len(seats[0]))] * (MOST_SEATS - len(seats))
    return wrap(b"".join([struct.pack(HEAD, *head)] + seats + empty_seats))
