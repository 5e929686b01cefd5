"""Which puzzles a player has solved. Their file is one envelope, with a byte for each puzzle in order."""

from engine.const import const
from firmware.storage.envelope import Unreadable, unwrap, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store

UNSOLVED = const(0)
HELPED = const(1)  # solved with a hint
SOLVED = const(2)


class PuzzleProgress:
    def __init__(self, store: "Store", count: int, file: str) -> None:
        self._store = store
        self.faulty_file = file  # the one that `read` fails on, if it does
        self.is_protected = False  # whether writing is refused, because the file could not be read
        self.marks = bytearray(count)
        self._is_behind = False  # whether the last write failed

    def read(self) -> None:
        """Take over what is stored, if anything. Raises Unreadable or OSError, and then changes nothing."""
        data = self._store.read(self.faulty_file)
        if data is not None:
            marks = unwrap(data)[0]
            if max(marks or b"\0") > SOLVED:
                raise Unreadable("damaged")
            self.marks[: len(marks)] = marks

    def note(self, index: int, mark: int) -> None:
        """Store a mark, unless the puzzle has as good a one. Raises OSError."""
        if mark > self.marks[index] or self._is_behind:
            self.marks[index], self._is_behind = max(mark, self.marks[index]), True
            if self.is_protected:
                raise OSError(self.faulty_file)
            self._store.write(self.faulty_file, wrap(bytes(self.marks)))
            self._is_behind = False
