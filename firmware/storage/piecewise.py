"""Reads and writes the files that grow with play a piece at a time, so that none need be held whole."""

import struct
from binascii import crc32

from engine.const import const
from firmware.storage.envelope import CONTENT_AT, MAGIC, TAIL, VERSION, VERSION_AT, WRAPPING, Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from firmware.platform import Store

PIECE = const(1024)
_LINE_PIECE = const(320)  # Most terms fit one.
_DRAFT = "results.draft"
_BATCH = const(24)  # parts


def checksum_of(parts: "Iterable[bytes]") -> int:
    checksum = 0
    for part in parts:
        checksum = crc32(part, checksum)
    return checksum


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
    return int.from_bytes(head[VERSION_AT + 1 : CONTENT_AT], "little") + WRAPPING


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
    if end + TAIL > store.size(name) or not _is_sound(store, name, start, end):
        raise Unreadable("damaged")
    line = read_line(store, name, start + CONTENT_AT, end)
    rest = read_parts(store, name, start + CONTENT_AT + len(line), end, piece or end)
    return line, rest or [b""], end + TAIL


def envelopes_from(store: "Store", name: str, start: int) -> "Iterator[bytes]":
    """Each envelope from there to the end of the file, unchecked unless it is longer than a piece.

    Damage can make one seem that long. Only its head is then given, and it is the last.
    """
    size, data = store.size(name), b""
    while start < size:
        if len(data) < envelope_length(data):
            data = store.read(name, start, min(PIECE, size - start)) or b""
        length = min(size - start, envelope_length(data))
        if length > PIECE:
            if not _is_sound(store, name, start, start + length - TAIL):
                yield data[:CONTENT_AT]
                return
            data = store.read(name, start, length) or b""
        if len(data) < length:
            raise OSError(name)
        yield data[:length]
        start, data = start + length, data[length:]


def _is_sound(store: "Store", name: str, start: int, end: int) -> bool:
    """Whether the checksum at `end` is that of the bytes from `start` up to there."""
    parts = (store.read(name, at, min(PIECE, end - at)) or b"" for at in range(start, end, PIECE))
    return store.read(name, end, TAIL) == struct.pack("<I", checksum_of(parts))


def write_by_draft(store: "Store", name: str, parts: "Iterable[bytes]") -> None:
    """They go into a draft, which then takes the file's place. Without any, the file is removed."""
    batch = []
    store.remove(_DRAFT)
    try:
        for part in parts:
            batch.append(part)
            if len(batch) == _BATCH:
                store.append(_DRAFT, *batch)
                batch = []
        if batch:
            store.append(_DRAFT, *batch)
    except OSError:
        store.remove(_DRAFT)  # It would keep the room from the games in progress.
        raise
    if store.size(_DRAFT) < 0:
        store.remove(name)
    else:
        store.rename(_DRAFT, name)
