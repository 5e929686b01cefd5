"""The result of every finished game, in GAME.results. Wins, stars and the dice are all counted from these.

Each result is an envelope of one size, so any can be read alone. docs/formats.md gives the layout.
"""

import struct
from binascii import crc32

from engine.const import const
from engine.game import PERSON
from firmware.storage.envelope import VERSION, VERSION_AT, Unreadable, unwrap
from firmware.storage.saves import HELPED, RESULTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.platform import Store

# Three numbers that tell the game from any other; its map's CRC-32; the volume, place and length of its
# actions; its marks, winners and number of seats; and six counts of the game's own.
HEAD = "<3IIHHIBBB6H"
SEAT = "<BBIi"  # twice the level, the colour, the player, and the score
MOST_SEATS = const(4)
RESULT_SIZE = const(91)
TALLIED = const(4)  # a mark: the tallies in the settings count this game already
NAMED = const(8)  # a mark: its terms have somebody's name
GIVEN = const(16)  # a mark: it began from a given position, and so counts for nobody

_HEAD_SIZE = const(39)
_SEAT_SIZE = const(10)
# Where the parts begin in the envelope. Picking all of one apart takes several times as long.
KEY_AT = const(8)
MAP_AT = const(20)
VOLUME_AT = const(24)
START_AT = const(26)
MARKS_AT = const(32)
SEATS_AT = const(47)
_AT_A_TIME = const(8)
_RESIDUE = const(0x2144DF1C)  # the CRC-32 of anything that ends in its own CRC-32


class Result:
    def __init__(self, envelope: bytes) -> None:
        """Raises Unreadable."""
        content, end = unwrap(envelope, 0, False)
        if end != RESULT_SIZE:
            raise Unreadable("damaged")
        head = struct.unpack_from(HEAD, content)
        self.envelope = envelope
        # The seed, and the CRC-32 of the save's header and of the actions.
        self.key: tuple[int, ...] = head[:3]
        self.map_checksum, self.volume, self.start, self.length, self.marks, winners, seats = head[3:10]
        places = range(min(seats, MOST_SEATS))
        self.winners = [seat for seat in places if winners >> seat & 1]
        seated = [struct.unpack_from(SEAT, content, _HEAD_SIZE + seat * _SEAT_SIZE) for seat in places]
        self.seats = [_level(seat[0]) for seat in seated]
        self.colours: list[int] = [seat[1] for seat in seated]
        self.players: list[int] = [seat[2] for seat in seated]
        self.scores: list[int] = [seat[3] for seat in seated]

    def outcome(self) -> str:
        """How it went for its one person: won, helped, drawn or lost. Any other game was just "played"."""
        people = [seat for seat, level in enumerate(self.seats) if level == PERSON]
        if len(people) != 1:
            return "played"
        if self.winners == people:
            return "helped" if self.marks & HELPED else "won"
        return "drawn" if people[0] in self.winners or not self.winners else "lost"


def _level(doubled: int) -> float:
    return doubled / 2 if doubled % 2 else doubled // 2


def as_result(envelope: "bytes | None") -> "Result | None":
    try:
        return Result(envelope or b"")
    except Unreadable:
        return None


def count_results(store: "Store", game: str) -> int:
    return (max(0, store.size(game + RESULTS)) + RESULT_SIZE - 1) // RESULT_SIZE


def read_result(store: "Store", game: str, index: int) -> "Result | None":
    """The oldest has index 0. It is None if it is damaged."""
    return as_result(store.read(game + RESULTS, index * RESULT_SIZE, RESULT_SIZE))


def read_results(store: "Store", game: str) -> "Iterator[Result | None]":
    """All of them, the oldest first, with None for each that is damaged."""
    return (as_result(envelope) for envelope in read_envelopes(store, game))


def read_envelopes(store: "Store", game: str) -> "Iterator[bytes | None]":
    """Like `read_results`, but none is picked apart. That is far quicker."""
    piece = _AT_A_TIME * RESULT_SIZE
    for start in range(0, store.size(game + RESULTS), piece):
        envelopes = store.read(game + RESULTS, start, piece) or b""
        for at in range(0, len(envelopes), RESULT_SIZE):
            envelope = envelopes[at : at + RESULT_SIZE]
            yield envelope if crc32(envelope) == _RESIDUE and envelope[VERSION_AT] <= VERSION else None


def counts_of(envelope: bytes) -> "tuple[int, ...]":
    return struct.unpack_from("<6H", envelope, MARKS_AT + 3)
