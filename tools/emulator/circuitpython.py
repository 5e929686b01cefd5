"""A handheld that runs CircuitPython, with our files copied to its drive."""

import copy
from collections.abc import Callable
from pathlib import Path

import fatfs

from firmware.drivers.folder import SAVES
from host_sim.deploy.build import filesystem, official_image, uf2
from host_sim.formats.board_file import Board
from host_sim.formats.container import unpacked
from tools.emulator.handheld import Handheld
from tools.emulator.probe import probe

DRIVE = range(uf2.FLASH_START + 0x100000, uf2.FLASH_START + 0x200000)  # in the build for a plain Pico
NVM = range(DRIVE.start - uf2.SECTOR, DRIVE.start)
_BLOCK = 512
_BYTES_CHANGED = {
    0x20: uf2.SECTOR,
    0xD8: 0x10000,
    0x02: 256,
}  # by each of the flash's erasing and writing commands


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
        disk = bytearray(len(DRIVE))
        drive = fatfs.create_extended_partition(fatfs.RamDisk(disk, sector_size=_BLOCK))
        drive.mkfs()
        drive.mount()
        for path, data in (
            files | {"code.py": files["code.py"].replace(b"import boards", prelude + b"import boards")}
        ).items():
            if "/" in path:
                drive.makedirs("/" + path.rpartition("/")[0], exist_ok=True)
            drive.write_file(f"/{path}", data)
        drive.unmount()
        self.chip.write_flash(DRIVE.start, disk)

    def saves(self) -> filesystem.Files:
        """The saves as the games see them."""
        return unpacked(self.saves_on_drive(), SAVES)

    def saves_on_drive(self) -> filesystem.Files:
        """The files that a PC sees in the saves' folder."""
        return super().saves()

    def drive_image(self) -> bytes:
        return self.chip.read_flash(DRIVE)

    def watch_flash(self, on_change: Callable[[int, bytes, bytes], None]) -> None:
        """Have each erase and write reported: its address, and the bytes there before and after."""
        flash = self.chip.mcu.ssi
        apply = flash._apply_command

        def apply_and_report() -> None:
            size = _BYTES_CHANGED.get(flash._tx_buffer[0], 0) if flash._tx_buffer else 0
            start = uf2.FLASH_START + (flash._address_from_buffer() // size * size if size else 0)
            before = self.chip.read_flash(range(start, start + size))
            apply()
            if size:
                on_change(start, before, self.chip.read_flash(range(start, start + size)))

        flash._apply_command = apply_and_report

    def power_cycled(self, noise: Callable[[bytearray], None] | None = None) -> "CircuitPico":
        """The same handheld, just switched on again after losing power at this very moment."""
        flash = bytearray(self.chip.read_flash(range(uf2.FLASH_START, DRIVE.stop)))
        again = copy.copy(self)
        Handheld.__init__(again, self.board, {uf2.FLASH_START: flash}, noise, usb=self.port is not None)
        return again

    def files(self) -> filesystem.Files:
        return files_in(self.drive_image())


def files_in(drive_image: bytes) -> filesystem.Files:
    drive = fatfs.create_extended_partition(fatfs.RamDisk(bytearray(drive_image), sector_size=_BLOCK))
    drive.mount()
    paths = [f"{folder.rstrip('/')}/{name}" for folder, _, names in drive.walk("/") for name in names]
    files = {path[1:]: bytes(drive.read_file(path)) for path in paths}
    drive.unmount()
    return files
