"""A row of checksummed records in CircuitPython's `microcontroller.nvm`, which is one sector of flash.

Writing over blank bytes (0xFF) erases nothing, so a power cut can only spoil the record that is being
added. Writing over any other byte erases the whole sector first, and only `erase` ever does that.
docs/handhelds.md describes the layout.
"""

import struct
from binascii import crc32

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# The places of two marks in the header. A mark is set once its byte is no longer blank. MOVED comes first,
# so that a half-done erase which clears it from either end has also cleared the name or all the records.
MOVED = const(5)
MOVING = const(6)

_NAME = b"PRLJ"
_VERSION = const(1)
_HEADER_SIZE = const(7)
_BLANK = const(0xFF)
_PIECE = const(1024)  # the most bytes handled at a time
_LEAST_PIECE = const(64)


class Journal:
    def __init__(self, nvm: bytearray) -> None:
        self.nvm = nvm
        self._end = len(nvm)  # where the next record goes; there is no room until `read` has found some
        version = nvm[len(_NAME)] if nvm[: len(_NAME)] == _NAME else 0
        self.is_newer = _VERSION < version < _BLANK  # whether a later version of the games wrote it
        self._is_readable = version == _VERSION and not self.has_mark(MOVED)

    def read(self) -> "Iterator[bytes]":
        """Yield each record up to the first unsound one. If anything follows those, the journal is full."""
        nvm, at = self.nvm, _HEADER_SIZE if self._is_readable else 0
        while at and at + 2 <= len(nvm):
            end = at + 2 + nvm[at] + 256 * nvm[at + 1]
            if end + 4 > len(nvm):
                break
            framed = bytes(nvm[at:end])
            if nvm[end : end + 4] != struct.pack("<I", crc32(framed)):
                break
            yield framed[2:]
            at = end + 4
        pieces = (bytes(nvm[start : start + _PIECE]) for start in range(at, len(nvm), _PIECE))
        if not any(piece.strip(b"\xff") for piece in pieces):
            self._end = at

    def add(self, records: "list[bytes]") -> bool:
        """Add all these records, or return False if they do not fit."""
        data = b"" if self._end else _NAME + bytes((_VERSION, _BLANK, _BLANK))
        for record in records:
            framed = struct.pack("<H", len(record)) + record
            data += framed + struct.pack("<I", crc32(framed))
        start, end = self._end, self._end + len(data)
        if end > len(self.nvm):
            return False
        self.nvm[start:end] = data
        self._end, self._is_readable = end, True
        return True

    def has_mark(self, mark: int) -> bool:
        return self.nvm[mark] != _BLANK

    def set_mark(self, mark: int) -> None:
        if self._is_readable and not self.has_mark(mark):
            self.nvm[mark] = 0

    def erase(self) -> None:
        """Call this only when the drive holds all that the records say."""
        blank = _blank_piece()
        self.set_mark(MOVED)
        for start in range(0, self._end and len(self.nvm), len(blank)):
            self.nvm[start : start + len(blank)] = blank
        self._end, self._is_readable, self.is_newer = 0, False, False


def _blank_piece() -> bytes:
    """Each piece costs the sector an erase, so take the largest for which the heap has a hole."""
    size = _PIECE
    while size > _LEAST_PIECE:
        try:
            return b"\xff" * size
        except MemoryError:
            size //= 2
    return b"\xff" * size
