"""Finds the newest root in a container, and reads the container as a plain file, wherever that lies.

A handheld needs this only at power-on. A PC reads a drive's saves with it.
"""

import struct
from array import array
from binascii import crc32

from firmware.drivers.circuitpython.store import (
    BLOCK,
    CHECKSUM_SIZE,
    PAGE,
    PAGE_BLOCKS,
    ROOT_HEAD,
    ROOT_HEAD_SIZE,
    ROOT_NAME,
    PagedStore,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO

CONTAINER = "saves.bin"  # in the saves' folder
DRAFT = ".draft"  # in the container: a file that is being copied into it
SIGNATURE = b"PRLS\1"  # a name and the version


class Unusable(Exception):
    """The saves cannot be used. Its argument names the cause, such as "damaged" or "newer"."""


class Container(PagedStore):
    def __init__(self, file: "IO[bytes]", sync: "Callable[[], None]") -> None:
        blocks = file.seek(0, 2) // BLOCK
        super().__init__(file, sync, _newest_root(file, blocks))
        if blocks < self.blocks:
            raise Unusable("damaged")  # It has been cut short, and newer roots may have gone with its end.
        self.blocks = blocks

    def peek(self, page: int, start: int, length: int) -> bytes:
        self.file.seek(page * BLOCK + start)
        return self.file.read(length)

    def used_pages(self) -> "list[int]":
        return [self.root] + [page for _, entry in self.entries(b"") for page in entry[3]]

    def find_free(self, places: "dict[int, int]") -> None:
        """Work out which of these pages, each of which fills a sector, overlap no page that is in use."""
        is_used = bytearray(self.blocks + PAGE_BLOCKS)
        for page in self.used_pages():
            is_used[page] = is_used[page + PAGE_BLOCKS - 1] = True
        self.free = array("H", bytes(2 * (self.blocks // PAGE_BLOCKS + 1)))
        for page in places:
            if not any(is_used[page : page + PAGE_BLOCKS]):
                self.free[page // PAGE_BLOCKS] = page


def empty_container() -> bytes:
    """The signature's block, and a root that lists no file. Free pages are added by making it longer."""
    root = struct.pack(ROOT_HEAD, ROOT_NAME, 0, 1, 1 + PAGE_BLOCKS, ROOT_HEAD_SIZE)
    root += struct.pack("<I", crc32(root))
    return SIGNATURE + bytes(BLOCK - len(SIGNATURE)) + root + bytes(PAGE - len(root))


def _newest_root(file: "IO[bytes]", blocks: int) -> int:
    file.seek(0)
    signature = file.read(len(SIGNATURE))
    if signature != SIGNATURE:
        raise Unusable("newer" if signature[:-1] == SIGNATURE[:-1] and signature > SIGNATURE else "damaged")
    roots = []
    for page in range(1, blocks):
        file.seek(page * BLOCK)
        head = file.read(ROOT_HEAD_SIZE)
        if head.startswith(ROOT_NAME):
            _, number, own_page, _, end = struct.unpack(ROOT_HEAD, head)
            if own_page == page and end + CHECKSUM_SIZE <= PAGE:
                roots.append((number, page, end))
    for _, page, end in sorted(roots, reverse=True):
        file.seek(page * BLOCK)
        if struct.pack("<I", crc32(file.read(end))) == file.read(CHECKSUM_SIZE):
            return page
    raise Unusable("damaged")
