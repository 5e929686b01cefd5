"""A folder in the flash. It serves as the Store or the Assets that firmware/platform.py describes."""

import errno
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

ASSETS, SAVES = "/prl-assets", "/prl-saves"
_DRAFT = ".new"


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

    def room(self) -> int:
        block_size, _, _, free_blocks = os.statvfs("/")[:4]
        return block_size * free_blocks

    def open(self, name: str, mode: str = "rb") -> "IO[bytes]":
        file: IO[bytes] = open(self._prefix + name, mode)  # noqa: SIM115
        return file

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

    def names(self) -> "list[str]":
        """List the files in order, leaving out the hidden ones that a Mac puts on a drive."""
        try:
            return sorted(name for name in os.listdir(self._path) if name[0] != ".")
        except OSError:
            return []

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
