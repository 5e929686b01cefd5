"""Reads the journal that earlier releases kept in the nvm: their latest changes to the files on the drive.

docs/circuitpython.md gives its layout.
"""

import struct
from binascii import crc32

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.platform import Store

    # Each file is so many bytes of the drive's file, and then these bytes. None means that it is removed.
    Changes = dict[str, tuple[int, bytes | None]]

_HEAD = b"PRLJ\1\xff"  # the name, the version, and the mark "moved" not set
_MOVING = const(6)  # the place of that mark
_FILE = const(1)
_WRITE = const(2)
_APPEND = const(3)
_PATCH = const(4)
_PIECE = const(4096)


def changes_in(nvm: bytearray, folder: "Store") -> "Changes":
    """It leaves out the changes to a file that a PC has replaced since."""
    named: list[tuple[str, int, int]] = []
    files: list[tuple[int, bytes | None]] = []
    for record in _records(bytes(nvm[:])):
        if record[0] == _FILE:
            length, checksum = struct.unpack_from("<iI", record, 1)
            named.append((record[9:].decode(), length, checksum))
            files.append((max(length, 0), None if length < 0 else b""))
            continue
        (kept, data), kind, content = files[record[1]], record[0], record[2:]
        if kind == _APPEND:
            files[record[1]] = kept, (data or b"") + content
        elif kind == _PATCH:
            files[record[1]] = kept, _patched(data or b"", content)
        else:
            files[record[1]] = 0, content if kind == _WRITE else None
    changes = {}
    for (name, length, checksum), (kept, data) in zip(named, files):
        size = folder.size(name)
        if nvm[_MOVING] != 0xFF:  # The power failed while the changes were written, so the drive has some.
            is_current = not kept or size >= kept and _checksum(folder, name, kept) == checksum
        else:
            is_current = size == length and _checksum(folder, name, size) == checksum
        if is_current:
            changes[name] = kept, data
    return changes


def _records(journal: bytes) -> "Iterator[bytes]":
    at = _MOVING + 1
    while journal.startswith(_HEAD) and at + 2 <= len(journal):
        end = at + 2 + journal[at] + 256 * journal[at + 1]
        if journal[end : end + 4] != struct.pack("<I", crc32(journal[at:end])):
            return
        yield journal[at + 2 : end]
        at = end + 4


def _checksum(folder: "Store", name: str, length: int) -> int:
    checksum = 0
    for start in range(0, length, _PIECE):
        checksum = crc32(folder.read(name, start, min(_PIECE, length - start)) or b"", checksum)
    return checksum


def _patched(old: bytes, patch: bytes) -> bytes:
    new, at = old[: struct.unpack_from("<H", patch)[0]], 2
    while at < len(patch):
        start, length = struct.unpack_from("<HB", patch, at)
        at += 3 + length
        new = new[:start] + patch[at - length : at] + new[start + length :]
    return new
