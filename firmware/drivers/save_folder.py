"""A folder whose files can be changed. It serves as the Store that firmware/platform.py describes."""

import errno
import os

from firmware.drivers.folder import Folder

_DRAFT = ".new"


class SaveFolder(Folder):
    def room(self) -> int:
        block_size, _, _, free_blocks = os.statvfs("/")[:4]
        return block_size * free_blocks

    def write(self, name: str, *parts: bytes) -> None:
        with self:
            self._put(name, "wb", parts)

    def append(self, name: str, *parts: bytes) -> None:
        with self:
            self._put(name, "ab", parts)

    def rename(self, name: str, new_name: str) -> None:
        with self:
            os.rename(self._prefix + name, self._prefix + new_name)

    def remove(self, name: str) -> None:
        if self.size(name) >= 0:
            with self:
                os.remove(self._prefix + name)

    def __enter__(self) -> None:
        """Every change to the flash is made `with self`, so that a runtime can guard it."""

    def __exit__(self, *fault: object) -> None:
        pass

    def _put(self, name: str, mode: str, parts: "tuple[bytes, ...]") -> None:
        """littlefs creates a file empty, and fills it at its closing. So a new one is named only then."""
        is_new = self.size(name) < 0
        try:
            with self.open(_DRAFT if is_new else name, "wb" if is_new else mode) as file:
                for part in parts:
                    file.write(part)
        except OSError as error:
            if error.errno != errno.ENOENT:
                raise
            os.mkdir(self._path)
            self._put(name, mode, parts)
            return
        if is_new:
            os.rename(self._prefix + _DRAFT, self._prefix + name)
