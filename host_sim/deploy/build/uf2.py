"""Reads and writes UF2, the format of the file that one drops on an RP2040's boot drive."""

import struct

from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import say

FLASH_START = 0x10000000
FLASH_SIZE = 16 * 1024 * 1024  # the most that an RP2040 can address
SECTOR = 4096
PAGE = 256

# Two magic words, flags, address, payload size, block number, block count, family, data, a magic word.
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_NOT_FOR_FLASH, _HAS_FAMILY = 0x0001, 0x2000
_RP2040 = 0xE48BFF56
_RP2350 = range(0xE48BFF57, 0xE48BFF5C)

MAX_BYTES = FLASH_SIZE // PAGE * _BLOCK.size

Sectors = dict[int, bytearray]  # by address


def decode(data: bytes, file: str) -> Sectors:
    """Return the flash sectors that the file touches. What it leaves unwritten in them is blank."""
    if len(data) > MAX_BYTES:
        raise BadInput(say("uf2-too-large", file=file, most=MAX_BYTES >> 20))
    if not data.startswith(b"UF2\n"):
        raise BadInput(say("not-uf2", file=file))
    if len(data) % _BLOCK.size:
        raise BadInput(say("uf2-cut-short", file=file))
    sectors: Sectors = {}
    numbers, counts = set(), set()
    for index, block in enumerate(_BLOCK.iter_unpack(data)):
        first, second, flags, address, size, number, count, family, payload, last = block
        if (first, second, last) != _MAGIC:
            raise BadInput(say("uf2-damaged", file=file, block=index))
        if flags & _NOT_FOR_FLASH:
            continue
        if not flags & _HAS_FAMILY or family != _RP2040:
            chip = say("an-rp2350") if family in _RP2350 else say("another-chip")
            raise BadInput(say("uf2-other-chip", file=file, chip=chip))
        if size != PAGE or address % PAGE or not 0 <= address - FLASH_START < FLASH_SIZE:
            raise BadInput(say("uf2-not-a-page", file=file, block=index))
        offset = address % SECTOR
        if address - offset not in sectors:
            sectors[address - offset] = bytearray(b"\xff" * SECTOR)
        sectors[address - offset][offset : offset + PAGE] = payload[:PAGE]
        numbers.add(number)
        counts.add(count)
    if counts != {len(numbers)}:
        raise BadInput(say("uf2-incomplete", file=file))
    return sectors


def encode(sectors: Sectors) -> bytes:
    """Write whole sectors, numbered in one run, because the boot ROM erases by block number."""
    pages = [
        (address + offset, bytes(sector[offset : offset + PAGE]))
        for address, sector in sorted(sectors.items())
        for offset in range(0, SECTOR, PAGE)
    ]
    return b"".join(
        _BLOCK.pack(*_MAGIC[:2], _HAS_FAMILY, address, PAGE, number, len(pages), _RP2040, page, _MAGIC[2])
        for number, (address, page) in enumerate(pages)
    )
