"""Reads and writes UF2, the format of the file that one drops on an RP2040's boot drive."""

import struct

from host_sim.errors import BadInput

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
        raise BadInput(f"{file}: too large for a UF2 file of an RP2040 (over {MAX_BYTES >> 20} MB)")
    if not data.startswith(b"UF2\n"):
        raise BadInput(f"{file}: not a UF2 file")
    if len(data) % _BLOCK.size:
        raise BadInput(f"{file}: ends in the middle of a block; download it again")
    sectors: Sectors = {}
    numbers, counts = set(), set()
    for index, block in enumerate(_BLOCK.iter_unpack(data)):
        first, second, flags, address, size, number, count, family, payload, last = block
        if (first, second, last) != _MAGIC:
            raise BadInput(f"{file}, block {index}: damaged; download it again")
        if flags & _NOT_FOR_FLASH:
            continue
        if not flags & _HAS_FAMILY or family != _RP2040:
            chip = "an RP2350 (Pico 2)" if family in _RP2350 else "another chip"
            raise BadInput(f"{file}: made for {chip}, not for an RP2040")
        if size != PAGE or address % PAGE or not 0 <= address - FLASH_START < FLASH_SIZE:
            raise BadInput(f"{file}, block {index}: not a page of an RP2040's flash")
        offset = address % SECTOR
        if address - offset not in sectors:
            sectors[address - offset] = bytearray(b"\xff" * SECTOR)
        sectors[address - offset][offset : offset + PAGE] = payload[:PAGE]
        numbers.add(number)
        counts.add(count)
    if counts != {len(numbers)}:
        raise BadInput(f"{file}: some of its blocks are missing; download it again")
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
