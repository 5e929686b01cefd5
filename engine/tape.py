"""A match's actions, in short pieces. So a long game is not moved as it grows, and can be put away."""

from array import array

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    class Shelf(Protocol):
        """Keeps bytes for a tape. What has been put there never changes."""

        def shelve(self, parts: list[bytes]) -> int:
            """Put these after all that it has, and return where they begin."""

        def fetch(self, start: int, length: int) -> bytes: ...


_PIECE = const(127)  # actions. A chip keeps those and a closing zero in 128 bytes.


class Tape:
    _shelf: "Shelf"
    _fetched = (-1, b"")  # the number of the piece that was last read from the shelf, and that piece

    def __init__(self) -> None:
        self._places = array("H")  # for each of the earliest pieces, how many lie before it on the shelf
        self._pieces = [b""]  # the other pieces. All are full but the last, which never is.

    def __len__(self) -> int:
        return _PIECE * (len(self._places) + len(self._pieces) - 1) + len(self._pieces[-1])

    def __getitem__(self, index: int) -> int:
        return self._piece(index // _PIECE)[index % _PIECE]

    def extend(self, actions: bytes) -> None:
        rest = self._pieces[-1] + actions
        self._pieces[-1:] = [rest[at : at + _PIECE] for at in range(0, len(rest) + 1, _PIECE)]

    def parts(self, start: int, end: int) -> "Iterator[bytes]":
        """The actions from `start` up to `end`, which must lie within the tape."""
        for at in range(start - start % _PIECE, end + 1, _PIECE):
            yield self._piece(at // _PIECE)[max(0, start - at) : end - at]

    def read(self, start: int, end: int) -> "Iterator[int]":
        """The same actions, one at a time."""
        for part in self.parts(start, end):
            yield from part

    def up_to(self, end: int) -> "Tape":
        """Another tape, with the first so many actions."""
        tape = Tape()
        tape._places = self._places[: end // _PIECE]
        tape._pieces = list(self.parts(_PIECE * len(tape._places), end))
        if tape._places:
            tape._shelf = self._shelf
        return tape

    def put_away(self, shelf: "Shelf", held: int) -> None:
        """Move all but about the last `held` actions to the shelf. If that fails, they stay."""
        count = len(self._pieces) - 1 - held // _PIECE
        if count > 0:
            first = shelf.shelve(self._pieces[:count]) // _PIECE
            self._places += array("H", range(first, first + count))
            self._shelf, self._pieces = shelf, self._pieces[count:]

    def _piece(self, number: int) -> bytes:
        if number >= len(self._places):
            return self._pieces[number - len(self._places)]
        if number != self._fetched[0]:
            self._fetched = number, self._shelf.fetch(_PIECE * self._places[number], _PIECE)
        return self._fetched[1]
