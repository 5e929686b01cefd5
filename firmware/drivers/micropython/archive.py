"""Lets `import` read all the compiled modules from one file. It is stored beside that file, not in it.

Finding a module among loose files takes littlefs 7 to 25 ms, which would double the time to the menu.
The archive is the length of its index (six digits), the index, and the modules end to end. For each path
the index has a space, the path's CRC-32 (eight hex digits) and where the module starts after the index
(six digits; -1 for a package). A dictionary of the paths would take five times the heap.
"""

import sys
from binascii import crc32

import vfs
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

_DIGITS = const(6)
_ENOENT = const(2)
_MOUNT_POINT = "/prl"
_FOLDER, _FILE = (0x4000,) + (0,) * 9, (0x8000,) + (0,) * 9


class Archive:
    """As much of a file system as `import` uses."""

    def __init__(self, path: str) -> None:
        self._path = path
        with open(path, "rb") as file:
            length = int(file.read(_DIGITS))
            self._index = file.read(length)
        self._first = _DIGITS + length

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        return _FOLDER if self._start(path) < 0 else _FILE

    def open(self, path: str, mode: str) -> "IO[bytes]":
        """A compiled module says where it ends."""
        file: IO[bytes] = open(self._path, "rb")  # noqa: SIM115
        file.seek(self._first + self._start(path))
        return file

    def _start(self, path: str) -> int:
        key = f" {crc32(path.encode()):08x}".encode()
        at = self._index.find(key)
        if at < 0:
            raise OSError(_ENOENT)
        return int(self._index[at + len(key) : at + len(key) + _DIGITS])


def mount(path: str) -> None:
    """Until `release`, imports look nowhere else: even a built-in module is sought on the path first."""
    vfs.mount(Archive(path), _MOUNT_POINT)
    sys.path[:] = [_MOUNT_POINT, ".frozen"]


def release() -> None:
    """Give the REPL its usual path back."""
    sys.path.extend(("", "/lib"))
