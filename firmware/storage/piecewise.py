"""Reads the files that grow with a game a piece at a time, so that none need be held whole."""

import struct

from engine.const import const
from firmware.storage.envelope import CONTENT_AT, MAGIC, TAIL, VERSION, VERSION_AT, Unreadable, checksum_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.platform import Store

PIECE = const(1024)
_LINE_PIECE = const(320)  # Most terms fit one.


def read_parts(store: "Store", name: str, start: int, end: int, piece: int = PIECE) -> "list[bytes]":
    return [store.read(name, at, min(piece, end - at)) or b"" for at in range(start, end, piece)]


def read_line(store: "Store", name: str, start: int, end: int) -> bytes:
    """The line that begins there, with its line feed. Raises ValueError if it does not stop before `end`."""
    line = b""
    for at in range(start, end, _LINE_PIECE):
        line += store.read(name, at, min(_LINE_PIECE, end - at)) or b""
        if b"\n" in line:
            break
    return line[: line.index(b"\n") + 1]


def envelope_length(head: bytes) -> int:
    """That of the whole envelope which begins with these bytes, if it is sound."""
    return int.from_bytes(head[VERSION_AT + 1 : CONTENT_AT], "little") + CONTENT_AT + TAIL


def read_headed(store: "Store", name: str, start: int, piece: int = 0) -> "tuple[bytes, list[bytes], int]":
    """The envelope at `start`: its first line, the rest in pieces or else in one, and where it ends.

    Raises Unreadable, or ValueError if there is no line.
    """
    head = store.read(name, start, CONTENT_AT) or b""
    if len(head) < CONTENT_AT or not head.startswith(MAGIC):
        raise Unreadable("damaged")
    if head[VERSION_AT] > VERSION:
        raise Unreadable("newer")
    end = start + envelope_length(head) - TAIL
    checksum = store.read(name, end, TAIL) if end + TAIL <= store.size(name) else None
    if not checksum:
        raise Unreadable("damaged")
    line = read_line(store, name, start + CONTENT_AT, end)
    rest = read_parts(store, name, start + CONTENT_AT + len(line), end, piece or end)
    if checksum != struct.pack("<I", checksum_of([head, line] + rest)):
        raise Unreadable("damaged")
    return line, rest or [b""], end + TAIL


def envelopes_from(store: "Store", name: str, start: int) -> "Iterator[bytes]":
    """Each envelope from there to the end of the file, unchecked."""
    size, data = store.size(name), b""
    while start < size:
        while len(data) < (length := min(size - start, envelope_length(data))):
            more = store.read(name, start + len(data), min(PIECE, size - start - len(data)))
            if not more:
                raise OSError(name)
            data += more
        yield data[:length]
        start, data = start + length, data[length:]
