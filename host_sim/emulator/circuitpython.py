"""A handheld that runs CircuitPython, with our files copied to its drive."""

from collections.abc import Callable
from pathlib import Path

import fatfs

from host_sim.board_file import Board
from host_sim.build import filesystem, official_image, uf2
from host_sim.emulator.handheld import Handheld
from host_sim.emulator.probe import probe

_DRIVE = range(uf2.FLASH_START + 0x100000, uf2.FLASH_START + 0x200000)  # in the build for a plain Pico
_BLOCK = 512


class CircuitPico(Handheld):
    def __init__(
        self,
        image: Path,
        board: Board,
        files: filesystem.Files,
        *,
        noise: Callable[[bytearray], None] | None = None,
        usb: bool = False,
        prelude: bytes = probe("circuitpython"),
    ) -> None:
        """`image` is CircuitPython's own, for a Pico. `prelude` runs before the drivers load."""
        super().__init__(board, official_image.read_sectors(image), noise, usb)
        disk = bytearray(len(_DRIVE))
        drive = fatfs.create_extended_partition(fatfs.RamDisk(disk, sector_size=_BLOCK))
        drive.mkfs()
        drive.mount()
        for path, data in (files | {"code.py": prelude + files["code.py"]}).items():
            if "/" in path:
                drive.makedirs("/" + path.rpartition("/")[0], exist_ok=True)
            drive.write_file(f"/{path}", data)
        drive.unmount()
        self.chip.write_flash(_DRIVE.start, disk)

    def files(self) -> filesystem.Files:
        disk = bytearray(self.chip.read_flash(_DRIVE))
        drive = fatfs.create_extended_partition(fatfs.RamDisk(disk, sector_size=_BLOCK))
        drive.mount()
        paths = [f"{folder.rstrip('/')}/{name}" for folder, _, names in drive.walk("/") for name in names]
        files = {path[1:]: bytes(drive.read_file(path)) for path in paths}
        drive.unmount()
        return files
