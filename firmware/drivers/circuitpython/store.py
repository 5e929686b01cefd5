"""The Store under CircuitPython: the files on the drive, plus the changes that wait in the journal.

The drive is FAT and is erased in place, so a power cut while it is written can ruin any file on it. A small
change therefore goes only into the journal (see journal.py). The drive is written when the journal is full,
when a file is renamed or a large one is written, and before a PC gets the drive.

This file imports nothing of CircuitPython's, so it also runs on a PC.
"""

import struct
from binascii import crc32

from engine.const import const
from firmware.drivers.circuitpython.journal import MOVING, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.drivers.protocols import Drive

# The kinds of record. docs/handhelds.md gives the layout of each.
_FILE = const(1)
_WRITE = const(2)
_APPEND = const(3)
_PATCH = const(4)
_REMOVE = const(5)

_LARGEST_CHANGE = const(1024)  # bytes. What is in the journal is in the heap too, so more goes to the drive.
_PIECE = const(128)  # bytes read at a time, as the free heap may be all in crumbs
_ABSENT = const(-1)  # the length of a file that is not there


class _File:
    """A file that the journal names. It is the first `kept` bytes of the drive's file, and then `data`."""

    def __init__(self, number: int, record: bytes) -> None:
        self.number, self.name = number, record[9:].decode()
        self.fingerprint = record[1:9]  # of the drive's file, when the journal first named it
        length = struct.unpack_from("<i", record, 1)[0]
        self.kept: int = max(length, 0)
        self.data = None if length == _ABSENT else b""  # None means that there is no such file.

    def apply(self, record: bytes) -> None:
        kind, content = record[0], record[2:]
        if kind == _APPEND:
            self.data = (self.data or b"") + content
        elif kind == _PATCH:
            self.data = _patched(self.data or b"", content)
        else:
            self.kept, self.data = 0, content if kind == _WRITE else None


class JournalledStore:
    def __init__(self, drive: "Drive", nvm: bytearray, warn: "Callable[[bool], None]") -> None:
        """`warn(True)` is called just before the drive is written, and `warn(False)` after."""
        self._drive, self._journal, self._warn = drive, Journal(nvm), warn
        named: list[_File] = []
        for record in self._journal.read():
            if record[0] == _FILE:
                named.append(_File(len(named), record))
            else:
                named[record[1]].apply(record)
        self._count = len(named)  # how many files the journal has named, out of date or not
        self._files = {file.name: file for file in named if self._is_current(file)}

    def read(self, name: str, start: int = 0, length: int = 0) -> "bytes | None":
        file = self._files.get(name)
        if not file:
            return self._drive.read(name, start, length)
        if file.data is None:
            return None
        end = start + (length or self.size(name))
        kept = start < file.kept and self._drive.read(name, start, min(end, file.kept) - start)
        return (kept or b"") + file.data[max(0, start - file.kept) : max(0, end - file.kept)]

    def size(self, name: str) -> int:
        file = self._files.get(name)
        if not file:
            return self._drive.size(name)
        return _ABSENT if file.data is None else file.kept + len(file.data)

    def room(self) -> int:
        return self._drive.room()

    def write(self, name: str, data: bytes) -> None:
        if len(data) > _LARGEST_CHANGE:
            self._write_drive(len(data), lambda: self._drive.write(name, data))
        else:
            self._record(name, _WRITE, data)

    def append(self, name: str, data: bytes) -> None:
        if len(data) > _LARGEST_CHANGE:
            self._write_drive(len(data), lambda: self._drive.append(name, data))
        else:
            self._record(name, _APPEND, data)

    def rename(self, name: str, new_name: str) -> None:
        self._write_drive(0, lambda: self._drive.rename(name, new_name))

    def remove(self, name: str) -> None:
        if name in self.names():
            self._record(name, _REMOVE, b"")

    def names(self) -> "list[str]":
        unchanged = [name for name in self._drive.names() if name not in self._files]
        return sorted(unchanged + [name for name, file in self._files.items() if file.data is not None])

    def move_to_drive(self) -> None:
        """Bring the drive up to date, so that a PC finds the latest games on it."""
        if self._count:
            self._write_drive(0, None)

    def _record(self, name: str, kind: int, data: bytes) -> None:
        if not self._add(name, kind, data):
            self._write_drive(0, None)
            self._add(name, kind, data)

    def _add(self, name: str, kind: int, data: bytes) -> bool:
        """Put one change into the journal, or return False if the journal is full."""
        file, records = self._files.get(name), []
        if not file:
            records.append(bytes((_FILE,)) + self._fingerprint(name) + name.encode())
            file = _File(self._count, records[0])
        elif kind == _WRITE and file.data and not file.kept:
            if data == file.data:
                return True
            patch = _patch(file.data, data)
            if len(patch) < len(data):
                kind, data = _PATCH, patch
        records.append(bytes((kind, file.number)) + data)
        if not self._journal.add(records):
            return False
        file.apply(records[-1])
        self._files[name] = file
        self._count += len(records) - 1
        return True

    def _is_current(self, file: _File) -> bool:
        """Tell whether the journal's changes still belong to the drive's file, which a PC may have replaced.

        If the power failed during a move, it was we who changed the drive. Then the move is done again.
        """
        if self._journal.has_mark(MOVING):
            return not file.kept or self._fingerprint(file.name, file.kept) == file.fingerprint
        return self._fingerprint(file.name) == file.fingerprint

    def _fingerprint(self, name: str, most: int = 1 << 29) -> bytes:
        """The length and the CRC-32 of the drive's file, or of its first `most` bytes."""
        if name not in self._drive.names():
            return struct.pack("<iI", _ABSENT, 0)
        length = checksum = 0
        with self._drive.open(name) as stream:
            while piece := stream.read(min(_PIECE, most - length)):
                length, checksum = length + len(piece), crc32(piece, checksum)
        return struct.pack("<iI", length, checksum)

    def _write_drive(self, size: int, change: "Callable[[], None] | None") -> None:
        """Move the journal to the drive, erase it, and only then make a change of `size` bytes."""
        journal = self._journal
        if size or self._files or journal.is_newer:
            self._drive.require_room(size + len(journal.nvm))
        self._warn(True)
        try:
            if journal.is_newer:
                self._drive.write(f"aside-0-journal-{crc32(journal.nvm[:]):08x}", bytes(journal.nvm[:]))
            if self._count == len(self._files):  # Otherwise the mark would revive changes that a PC undid.
                journal.set_mark(MOVING)
            for name, file in self._files.items():  # Each of these can be done twice, should the power fail.
                if file.data is None:
                    self._drive.remove(name)
                elif file.kept:
                    self._drive.write_at(name, file.kept, file.data)
                else:
                    self._drive.write(name, file.data)
            journal.erase()
            self._files, self._count = {}, 0
            if change:
                change()
        finally:
            self._warn(False)


def _patch(old: bytes, new: bytes) -> bytes:
    """The new length, and then the place, the length and the bytes of each run in which `new` differs."""
    patch, at = struct.pack("<H", len(new)), 0
    while at < len(new):
        start, limit = at, min(at + 255, len(new))
        while at < limit and (at >= len(old) or old[at] != new[at]):
            at += 1
        if at > start:
            patch += struct.pack("<HB", start, at - start) + new[start:at]
        else:
            at += 1
    return patch


def _patched(old: bytes, patch: bytes) -> bytes:
    new, at = old[: struct.unpack_from("<H", patch)[0]], 2
    while at < len(patch):
        start, length = struct.unpack_from("<HB", patch, at)
        at += 3 + length
        new = new[:start] + patch[at - length : at] + new[start + length :]
    return new
