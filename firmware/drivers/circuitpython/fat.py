"""Finds where the container lies in the flash, from the drive's own tables. Python's files do not tell."""

import struct

from engine.const import const
from firmware.drivers.circuitpython.container import Unusable
from firmware.drivers.circuitpython.store import BLOCK, PAGE_BLOCKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from firmware.device import Flash

_ENTRY = const(32)  # bytes, in a directory
_MOST_FAT12_CLUSTERS = const(4085)
# The folder's name is a long one, which stands in two parts in the entry before its own.
_FOLDER = b"Ap\0r\0l\0-\0s\0", b"a\0v\0e\0s\0\0\0"
_CONTAINER = b"SAVES   BIN"


class Volume:
    """A FAT12 or FAT16 drive that begins at the start of `flash`."""

    def __init__(self, flash: "Flash") -> None:
        self._flash = flash
        head = struct.unpack("<HBHBHHBH", flash[11:24])
        block, self._cluster_blocks, self._table, tables, entries, blocks, _, table_blocks = head
        if block != BLOCK or flash[510:512] != b"\x55\xaa" or not table_blocks:
            raise Unusable("foreign")
        root = self._table + tables * table_blocks
        self._root = range(root, root + entries * _ENTRY // BLOCK)
        self._clusters = (blocks - self._root.stop) // self._cluster_blocks

    def places(self, blocks: int) -> "dict[int, int]":
        """Give the sector of each page that would fill one, among the container's first `blocks`."""
        folder = self._first_cluster(self._root, True)
        places, run, previous = {}, 0, -1
        for number, block in enumerate(self._blocks(self._first_cluster(self._blocks(folder), False))):
            run = run + 1 if block == previous + 1 else 1
            previous = block
            if block % PAGE_BLOCKS == PAGE_BLOCKS - 1 and min(run, number) >= PAGE_BLOCKS and number < blocks:
                places[number + 1 - PAGE_BLOCKS] = block // PAGE_BLOCKS
        return places

    def _first_cluster(self, directory: "Iterable[int]", is_folder: bool) -> int:
        before = b""
        for block in directory:
            for at in range(block * BLOCK, (block + 1) * BLOCK, _ENTRY):
                entry = bytes(self._flash[at : at + _ENTRY])
                if is_folder:
                    is_found = (before[:1] + before[1:11].lower(), before[14:24].lower()) == _FOLDER
                else:
                    is_found = entry.startswith(_CONTAINER)
                if is_found:
                    return entry[26] + 256 * entry[27]
                before = entry
        raise Unusable("damaged")

    def _blocks(self, cluster: int) -> "Iterator[int]":
        flash, size, is_fat12 = self._flash, self._cluster_blocks, self._clusters <= _MOST_FAT12_CLUSTERS
        for _ in range(self._clusters):  # A damaged table may lead round in a circle.
            if not 2 <= cluster < self._clusters + 2:
                return
            first = self._root.stop + (cluster - 2) * size
            yield from range(first, first + size)
            at = self._table * BLOCK + (cluster * 3 // 2 if is_fat12 else cluster * 2)
            link = struct.unpack("<H", flash[at : at + 2])[0]
            cluster = (link >> 4 * (cluster & 1) & 0xFFF) if is_fat12 else link
        raise Unusable("damaged")
