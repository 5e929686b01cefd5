"""Makes one UF2 file that holds MicroPython and a file system."""

from littlefs import LittleFSError

from host_sim.build import filesystem, uf2
from host_sim.build.official_image import OfficialImage
from host_sim.errors import BadInput


def build_image(stock: OfficialImage, files: filesystem.Files) -> bytes:
    """Blank sectors are written too. Otherwise the remains of an earlier file system could be mounted."""
    try:
        disk = filesystem.pack(files, len(stock.storage))
    except LittleFSError:
        raise BadInput(
            f"{stock.path}: the games and maps do not fit the {len(stock.storage) // 1024} KB "
            "that it leaves for files"
        ) from None
    storage = {
        stock.storage.start + offset: bytearray(disk[offset : offset + uf2.SECTOR])
        for offset in range(0, len(disk), uf2.SECTOR)
    }
    return uf2.encode(stock.sectors | storage)
