"""The wrapping of everything stored: a format version and a checksum.

A frame is "PRL", the version (1 byte), the content's length (4 bytes), the content, and the CRC-32 of
all that (4 bytes). Numbers are little-endian. A file is one frame, or several end to end.
"""

import struct
from binascii import crc32

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store

VERSION = const(1)
_MAGIC = b"PRL"
_HEAD = const(8)
_TAIL = const(4)

# What picking JSON apart may raise when it has the wrong shape. RuntimeError is nesting too deep.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RuntimeError)


class Unreadable(Exception):
    """A stored file that this version cannot use. Its argument is "damaged" or "newer"."""


def wrap(content: bytes) -> bytes:
    frame = _MAGIC + struct.pack("<BI", VERSION, len(content)) + content
    return frame + struct.pack("<I", crc32(frame))


def unwrap(data: bytes, start: int = 0) -> "tuple[bytes, int]":
    """The content of the frame at `start`, and where the next frame begins."""
    if len(data) < start + _HEAD or data[start : start + 3] != _MAGIC:
        raise Unreadable("damaged")
    version, length = struct.unpack_from("<BI", data, start + 3)
    if version > VERSION:
        raise Unreadable("newer")
    end = start + _HEAD + length
    if end + _TAIL > len(data) or struct.unpack_from("<I", data, end)[0] != crc32(
        memoryview(data)[start:end]
    ):
        raise Unreadable("damaged")
    return data[start + _HEAD : end], end + _TAIL


def set_aside(store: "Store", stem: str, endings: "tuple[str, ...]") -> str:
    """Move unreadable files out of the way, under a stem that nothing has yet, and return that."""
    names = store.names()
    number = 1
    while any(name.startswith(f"aside-{number}-") for name in names):
        number += 1
    new_stem = f"aside-{number}-{stem}"
    for ending in endings:
        if stem + ending in names:
            store.rename(stem + ending, new_stem + ending)
    return new_stem
