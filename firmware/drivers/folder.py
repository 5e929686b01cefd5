"""A folder in the flash, to be read. It serves as the Assets that firmware/platform.py describes."""

import errno
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

ASSETS, SAVES = "/prl-assets", "/prl-saves"


class Folder:
    def __init__(self, path: str) -> None:
        self._path = path
        self._prefix = path + "/"

    def read(self, name: str, start: int = 0, length: int = 0) -> "bytes | None":
        try:
            with self.open(name) as file:
                length = length or file.seek(0, 2)  # Without one, `read` would grow by small steps.
                file.seek(start)
                return file.read(length)
        except OSError as error:
            if error.errno == errno.ENOENT:
                return None
            raise

    def size(self, name: str) -> int:
        try:
            return os.stat(self._prefix + name)[6]
        except OSError as error:
            if error.errno == errno.ENOENT:
                return -1
            raise

    def open(self, name: str, mode: str = "rb") -> "IO[bytes]":
        file: IO[bytes] = open(self._prefix + name, mode)  # noqa: SIM115
        return file

    def names(self) -> "list[str]":
        """List the files in order, leaving out the hidden ones that a Mac puts on a drive."""
        try:
            return sorted(name for name in os.listdir(self._path) if name[0] != ".")
        except OSError:
            return []
