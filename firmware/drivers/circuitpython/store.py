"""The Store under CircuitPython: files kept in the pages of one large file on the drive, the container.

The drive is FAT and is erased in place, so a power cut can ruin whatever shares a sector of flash with
what is being written. Each page therefore fills a sector, and only free pages are written. A change ends
with a new root, which is the page that lists the files. Until that is whole, the old root holds.

The container is never closed or flushed, because that would rewrite its entry in the drive's directory.
docs/circuitpython.md gives the layout. This file imports nothing of CircuitPython's, so it runs on a PC too.
"""

import errno
import struct
from binascii import crc32

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
    from typing import IO

    from firmware.device import Flash

    # Where a file's entry starts and ends in the root, and the file's size and pages.
    Entry = tuple[int, int, int, tuple[int, ...]]

BLOCK = const(512)  # bytes. A page is known by the number of its first block in the container.
PAGE = const(4096)
PAGE_BLOCKS = const(8)
ROOT_NAME, ROOT_HEAD = b"PRLR", "<4sIHHH"
ROOT_HEAD_SIZE = const(14)
CHECKSUM_SIZE = const(4)

_ENTRY_HEAD = "<BBI"
_ENTRY_HEAD_SIZE = const(6)
_USUAL_ENTRY = const(40)  # bytes
_SMALL = const(256)  # A file of up to so many bytes lies in the root, so that saving it costs one erase,
_ROOT_FOR_SMALL = const(2560)  # unless the root would then be longer than this.
_PIECE = const(128)  # bytes copied at a time, as the free heap may be all in crumbs
ABSENT = (ROOT_HEAD_SIZE, ROOT_HEAD_SIZE, -1, ())  # stands for the entry of a file that is not there


class PagedStore:
    # Each table has a place for every eight blocks of the container, and tells of the page that begins there.
    free: "MutableSequence[int]"  # the page itself if it is free, and otherwise 0
    sectors: "Sequence[int]"  # its sector in `flash`
    flash: "Flash"

    def __init__(self, file: "IO[bytes]", sync: "Callable[[], None]", root: int) -> None:
        file.seek(root * BLOCK)
        self.file, self.sync, self.root = file, sync, root
        self._block = bytearray(BLOCK)
        _, self._number, _, self.blocks, self._end = struct.unpack(ROOT_HEAD, file.read(ROOT_HEAD_SIZE))

    def read(self, name: str, start: int = 0, length: int = 0) -> "bytes | None":
        entry = self.find(name)
        end = min(entry[2], start + length) if length else entry[2]
        return None if entry is ABSENT else b"".join(self._content(entry, start, end))

    def size(self, name: str) -> int:
        return self.find(name)[2]

    def room(self) -> int:
        """It holds back enough for the next root, and for the copy of a last page that is appended to."""
        pages = sum(1 for page in self.free if page)
        return max(0, min(pages, (PAGE - self._end) // _USUAL_ENTRY) - 2) * PAGE

    def write(self, name: str, *parts: bytes) -> None:
        self._put(name, parts, False)

    def append(self, name: str, *parts: bytes) -> None:
        self._put(name, parts, True)

    def rename(self, name: str, new_name: str) -> None:
        start, end, size, pages = self.find(name)
        if size < 0:
            raise OSError(errno.ENOENT)
        if name != new_name:
            added = _entry(new_name, size, pages, b"" if pages else self.peek(self.root, end - size, size))
            self.commit(added, (), self.find(new_name), (start, end, size, ()))

    def remove(self, name: str) -> None:
        entry = self.find(name)
        if entry is not ABSENT:
            self.commit(b"", (), entry, ABSENT)

    def names(self) -> "list[str]":
        return sorted(name.decode() for name, _ in self.entries(b""))

    def find(self, name: str) -> "Entry":
        for _, entry in self.entries(name.encode()):
            return entry
        return ABSENT

    def entries(self, wanted: bytes) -> "Iterator[tuple[bytes, Entry]]":
        """Yield the file of this name or, without one, every file. The one changed last comes first."""
        root, start = self.root, ROOT_HEAD_SIZE
        while start < self._end:
            length, count, size = struct.unpack(_ENTRY_HEAD, self.peek(root, start, _ENTRY_HEAD_SIZE))
            body = start + _ENTRY_HEAD_SIZE + length
            end = body + (2 * count or size)
            if not wanted or length == len(wanted) and self.peek(root, body - length, length) == wanted:
                pages = struct.unpack("H" * count, self.peek(root, body, 2 * count))
                yield self.peek(root, body - length, length), (start, end, size, pages)
            start = end

    def peek(self, page: int, start: int, length: int) -> bytes:
        """Read the flash itself. Reading the file would make CircuitPython write out a half-filled page."""
        start += self.sectors[page // PAGE_BLOCKS] * PAGE
        return bytes(self.flash[start : start + length])

    def commit(self, added: bytes, filled: "Sequence[int]", dropped: "Entry", moved: "Entry") -> None:
        """Write a root with one entry more and up to two less. The pages of `dropped` become free."""
        old, new = self.root, self._take(len(filled) + 1)[-1]
        first, second = sorted((dropped, moved))
        end = self._end + len(added) - (first[1] - first[0]) - (second[1] - second[0])
        if end + CHECKSUM_SIZE > PAGE:
            raise OSError(errno.ENOSPC)
        parts = (
            (struct.pack(ROOT_HEAD, ROOT_NAME, self._number + 1, new, self.blocks, end), added),
            self._pieces(old, ROOT_HEAD_SIZE, first[0]),
            self._pieces(old, first[1], second[0]),
            self._pieces(old, second[1], self._end),
            (None,),
        )
        self._fill((new,), parts)
        # Nothing from here on allocates, so a full heap cannot leave the tables at odds with the flash.
        self.root, self._end = new, end
        self._number += 1
        for page in filled:
            self.free[page // PAGE_BLOCKS] = 0
        for page in dropped[3]:
            self.free[page // PAGE_BLOCKS] = page
        self.free[new // PAGE_BLOCKS], self.free[old // PAGE_BLOCKS] = 0, old

    def _put(self, name: str, parts: "tuple[bytes, ...]", is_appended: bool) -> None:
        entry = start, end, old_size, old_pages = self.find(name)
        kept = max(old_size, 0) if is_appended else 0
        size, whole = kept + sum([len(part) for part in parts]), kept // PAGE
        last_page = self._content(entry, whole * PAGE, kept)
        if size <= _SMALL and (not size or self._end - (end - start) + size <= _ROOT_FOR_SMALL):
            filled, added = [], _entry(name, size, (), b"".join(last_page) + b"".join(parts))
        else:
            filled = self._take((size + PAGE - 1) // PAGE - whole + 1)[:-1]
            added = _entry(name, size, old_pages[:whole] + tuple(filled), b"")
            self._fill(filled, (last_page, parts))
        self.commit(added, filled, (start, end, old_size, old_pages[whole:]), ABSENT)

    def _take(self, count: int) -> "list[int]":
        """Choose the free pages that follow the root. So the writes go round, and wear the pages evenly."""
        free, pages = self.free, []
        for step in range(len(free)):
            if page := free[(self.root // PAGE_BLOCKS + step) % len(free)]:
                pages.append(page)
                if len(pages) == count:
                    return pages
        raise OSError(errno.ENOSPC)

    def _content(self, entry: "Entry", start: int, end: int) -> "Iterator[bytes]":
        _, entry_end, size, pages = entry
        while start < end:
            length = min(end - start, _PIECE - start % _PIECE)
            if pages:
                yield self.peek(pages[start // PAGE], start % PAGE, length)
            else:
                yield self.peek(self.root, entry_end - size + start, length)
            start += length

    def _pieces(self, page: int, start: int, end: int) -> "Iterator[bytes]":
        return self._content((0, 0, 0, (page,)), start, end)

    def _fill(self, pages: "Sequence[int]", parts: "Iterable[Iterable[bytes | None]]") -> None:
        """Write whole blocks, which go straight to the flash. None stands for the checksum so far."""
        block, done, checksum = self._block, 0, 0
        for part in parts:
            for piece in part:
                rest = memoryview(struct.pack("<I", checksum) if piece is None else piece)
                checksum = crc32(rest, checksum)
                while rest:
                    at = done % BLOCK
                    count = min(BLOCK - at, len(rest))
                    block[at : at + count], rest = rest[:count], rest[count:]
                    done += count
                    if not done % BLOCK:
                        self._write_block(pages, done - BLOCK)
        if done % BLOCK:
            self._write_block(pages, done - done % BLOCK)
        self.sync()

    def _write_block(self, pages: "Sequence[int]", at: int) -> None:
        self.file.seek(pages[at // PAGE] * BLOCK + at % PAGE)
        self.file.write(self._block)


def _entry(name: str, size: int, pages: "tuple[int, ...]", content: bytes) -> bytes:
    key = name.encode()
    body = struct.pack("H" * len(pages), *pages) + content
    return struct.pack(_ENTRY_HEAD, len(key), len(pages), size) + key + body
