"""The envelope round everything that is stored. It gives a format version and a checksum.

An envelope is "PRL", the version (1 byte), the content's length (4 bytes), the content, and the CRC-32 of all
that (4 bytes). Numbers are little-endian. A file is one envelope, or several end to end.
"""

import struct
from binascii import crc32

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

VERSION = const(2)
VERSION_AT = const(3)
MAGIC = b"PRL"
CONTENT_AT = const(8)
TAIL = const(4)
WRAPPING = const(CONTENT_AT + TAIL)  # how much longer an envelope is than its content

# What picking JSON apart may raise when it has the wrong shape. RuntimeError is nesting too deep.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RuntimeError)


class Unreadable(Exception):
    """A stored file that this version cannot use. Its argument is "damaged" or "newer"."""


def wrap(content: bytes) -> bytes:
    return b"".join(wrap_parts(content, (), 0))


def wrap_parts(content: bytes, more: "Iterable[bytes]", length: int) -> "Iterator[bytes]":
    """An envelope whose content goes on with `more`, which has that `length` and may be too long to join."""
    part = MAGIC + struct.pack("<BI", VERSION, len(content) + length) + content
    checksum = crc32(part)
    yield part
    for part in more:
        checksum = crc32(part, checksum)
        yield part
    yield struct.pack("<I", checksum)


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
