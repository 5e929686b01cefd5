"""A player's own puzzles. Their file is one envelope, with a mark and an entry for each, the oldest first.

The mark is as in puzzle_progress.py. An entry is the CRC-32 of the map, 1 if capturing is a duty, and then
the bytes that puzzle_place.py describes, filled up with 255.
"""

from engine.const import const
from firmware.games.gonitwa.puzzle_progress import SOLVED
from firmware.storage.envelope import Unreadable, unwrap, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.rules import Position
    from firmware.platform import Store

OWN = "own-"  # stands before the name of the player's file for the book
SIZE = const(40)  # of a mark with its entry
PUZZLE_AT = const(5)  # in an entry
_MOST = const(50)


def as_entry(map_checksum: int, position: "Position", moves: int, gain: int) -> bytes:
    white, black = position.pawns
    puzzle = (
        [int(position.must_capture), position.actor, moves, gain, len(white)] + sorted(white) + sorted(black)
    )
    return (map_checksum.to_bytes(4, "little") + bytes(puzzle) + b"\xff" * SIZE)[: SIZE - 1]


class OwnPuzzles:
    def __init__(self, store: "Store", file: str) -> None:
        self._store = store
        self.faulty_file = file  # the one that `read` fails on, if it does
        self.is_protected = False  # whether writing is refused, because the file could not be read
        self.data = bytearray()

    def read(self) -> None:
        """Take over what is stored, if anything. Raises Unreadable or OSError, and then changes nothing."""
        stored = self._store.read(self.faulty_file)
        if stored is not None:
            data = unwrap(stored)[0]
            for at in range(0, len(data), SIZE):
                puzzle = data[at + 1 + PUZZLE_AT : at + SIZE]
                if len(data) % SIZE or data[at] > SOLVED or puzzle[0] > 1 or puzzle[1] not in (1, 2):
                    raise Unreadable("damaged")
            self.data = bytearray(data)

    def entry(self, index: int) -> bytes:
        return bytes(self.data[SIZE * index + 1 : SIZE * index + SIZE])

    def waiting(self) -> "list[int]":
        """Those that have not been solved without help, the newest first."""
        return [at for at in range(len(self.data) // SIZE - 1, -1, -1) if self.data[SIZE * at] < SOLVED]

    def add(self, entries: "list[bytes]") -> bool:
        """Returns whether there was room for all. Solved ones give way, the oldest first. Raises OSError."""
        new = [entry for entry in entries if entry not in bytes(self.data)]
        room = max(0, _MOST - len(self.waiting()))
        for entry in new[:room]:
            if len(self.data) >= _MOST * SIZE:
                at = min([at for at in range(0, len(self.data), SIZE) if self.data[at] == SOLVED])
                self.data[at : at + SIZE] = b""
            self.data += b"\0" + entry
        if new and room:
            self._write()
        return len(new) <= room

    def note(self, index: int, mark: int) -> None:
        """Raises OSError."""
        self.data[SIZE * index] = max(mark, self.data[SIZE * index])
        self._write()

    def _write(self) -> None:
        if self.is_protected:
            raise OSError(self.faulty_file)
        self._store.write(self.faulty_file, wrap(bytes(self.data)))
