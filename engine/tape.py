"""A match's actions, in short pieces. So a long game is never moved as it grows, nor copied to be stored."""

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_PIECE = const(127)  # actions. A chip keeps those and a closing zero in 128 bytes.


class Tape:
    def __init__(self, actions: "bytes | bytearray" = b"") -> None:
        # All pieces are full but the last, which never is.
        self._pieces = [bytes(actions[at : at + _PIECE]) for at in range(0, len(actions) + 1, _PIECE)]

    def __len__(self) -> int:
        return _PIECE * (len(self._pieces) - 1) + len(self._pieces[-1])

    def __getitem__(self, index: int) -> int:
        return self._pieces[index // _PIECE][index % _PIECE]

    def append(self, action: int) -> None:
        self._pieces[-1] += bytes((action,))
        if len(self._pieces[-1]) == _PIECE:
            self._pieces.append(b"")

    def parts(self, start: int, end: int) -> "list[bytes]":
        """The actions from `start` up to `end`, which must lie within the tape."""
        parts = self._pieces[start // _PIECE : end // _PIECE + 1]
        parts[-1] = parts[-1][: end % _PIECE]
        parts[0] = parts[0][start % _PIECE :]
        return parts

    def read(self, start: int, end: int) -> "Iterator[int]":
        """The same actions, one at a time."""
        for part in self.parts(start, end):
            yield from part

    def up_to(self, end: int) -> "Tape":
        """Another tape, with the first so many actions. The two share their full pieces."""
        tape = Tape()
        tape._pieces = self.parts(0, end)
        return tape
