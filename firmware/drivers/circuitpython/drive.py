"""The saves' folder on CircuitPython's FAT drive, and the Store that is made of it and the journal."""

import errno
import os

import microcontroller

from engine.const import const
from firmware.drivers.circuitpython.store import JournalledStore
from firmware.drivers.folder import SAVES, Folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SPARE_BYTES = const(8192)  # for the folder's entries, and for rounding each file up to whole blocks


class DriveFolder(Folder):
    def require_room(self, size: int) -> None:
        """Refuse beforehand, because FAT would keep half of a file that does not fit."""
        if self.room() < size + _SPARE_BYTES:
            raise OSError(errno.ENOSPC)

    def write_at(self, name: str, start: int, data: bytes) -> None:
        with open(self._prefix + name, "r+b") as file:
            file.seek(start)
            file.write(data)
        os.sync()

    def _change(self, change: "Callable[..., None]", *arguments: object) -> None:
        change(*arguments)
        os.sync()


def open_store(warn: "Callable[[bool], None]") -> JournalledStore:
    return JournalledStore(DriveFolder(SAVES), microcontroller.nvm, warn)  # type: ignore[arg-type]
