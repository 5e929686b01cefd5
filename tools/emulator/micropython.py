"""An emulated handheld that runs MicroPython from one of our UF2 files."""

import copy
from collections.abc import Callable
from pathlib import Path

from host_sim.deploy.build import filesystem
from host_sim.deploy.build.official_image import read_official_image
from host_sim.deploy.build.uf2 import FLASH_START
from host_sim.formats.board_file import Board
from tools.emulator.handheld import Handheld
from tools.emulator.probe import probe


class Pico(Handheld):
    def __init__(
        self,
        image: Path,
        board: Board,
        *,
        files: filesystem.Files | None = None,
        noise: Callable[[bytearray], None] | None = None,
        usb: bool = False,
        prelude: bytes = probe("micropython"),
    ) -> None:
        """`files` are added to the image's, and `prelude` runs before the drivers load."""
        stock = read_official_image(image)
        super().__init__(board, stock.sectors, noise, usb)
        self._storage = stock.storage
        if files or prelude:
            stored = self.files() | (files or {})
            stored["main.py"] = stored["main.py"].replace(b"try:", prelude + b"\ntry:")
            self.chip.write_flash(stock.storage.start, filesystem.pack(stored, len(stock.storage)))

    def files(self) -> filesystem.Files:
        return filesystem.unpack(self.chip.read_flash(self._storage))

    def power_cycled(self, noise: Callable[[bytearray], None] | None = None) -> "Pico":
        """The same handheld, just switched on again after losing power at this very moment."""
        flash = bytearray(self.chip.read_flash(range(FLASH_START, self._storage.stop)))
        again = copy.copy(self)
        Handheld.__init__(again, self.board, {FLASH_START: flash}, noise, usb=self.port is not None)
        return again
