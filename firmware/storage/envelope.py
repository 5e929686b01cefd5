"""The envelope round everything that is stored. It gives a format version and a checksum.

An envelope is "PRL", the version (1 byte), the content's length (4 bytes), the content, and the CRC-32 of all
that (4 bytes). Numbers are little-endian. A file is one envelope, or several end to end.
"""

import struct
from binascii import crc32

from engine.const import const

VERSION = const(2)
VERSION_AT = const(3)
MAGIC = b"PRL"
CONTENT_AT = const(8)
TAIL = const(4)

# What picking JSON apart may raise when it has the wrong shape. RuntimeError is nesting too deep.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RuntimeError)


class Unreadable(Exception):
    """A stored file that this version cannot use. Its argument is "damaged" or "newer"."""


def wrap(content: bytes) -> bytes:
    return b"".join(wrap_parts([content]))


def wrap_parts(parts: "list[bytes]") -> "list[bytes]":
    """An envelope round a content that may be too long to join. A store takes it as it is."""
    parts = [MAGIC + struct.pack("<BI", VERSION, length_of(parts))] + parts
    return parts + [struct.pack("<I", checksum_of(parts))]


def length_of(parts: "list[bytes]") -> int:
    return sum([len(part) for part in parts])


def checksum_of(parts: "list[bytes]") -> int:
    checksum = 0
    for part in parts:
        checksum = crc32(part, checksum)
    return checksum


def unwrap(data: bytes, start: int = 0, may_differ: bool = True) -> "tuple[bytes, int]":
    """The content of the envelope at `start`, and where the next envelope begins.

    A newer version may lay an envelope out differently, so its checksum tells nothing. Where it belongs with
    one that this version could read, turn `may_differ` off: a wrong checksum then means damage.
    """
    if len(data) < start + CONTENT_AT or data[start : start + 3] != MAGIC:
        raise Unreadable("damaged")
    version, length = struct.unpack_from("<BI", data, start + VERSION_AT)
    end = start + CONTENT_AT + length
    checksum = crc32(memoryview(data)[start:end]) if end + TAIL <= len(data) else None
    sound = checksum is not None and struct.unpack_from("<I", data, end)[0] == checksum
    if version > VERSION and (sound or may_differ):
        raise Unreadable("newer")
    if not sound:
        raise Unreadable("damaged")
    return data[start + CONTENT_AT : end], end + TAIL
