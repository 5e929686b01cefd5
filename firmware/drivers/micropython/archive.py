"""Lets `import` read all the compiled modules from one file. This module is stored beside that file.

Finding a module among loose files takes littlefs 7 to 25 ms, which would double the time to the menu.

The archive begins with the lengths of two tables, in two bytes each. The tables follow, and then the modules
end to end. A path's key is its CRC-32. The first table has the key of each package. The second has the key of
each module's file, and three bytes that say where the module starts. All numbers are little-endian.

MicroPython keeps the path of each file that it has loaded. So what is in `firmware/` lies in the root here.
"""

import sys
from binascii import crc32
from io import IOBase

import vfs
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEY_BYTES = const(4)
_ENTRY_BYTES = const(7)
_ENOENT = const(2)
_GET_BUFFER_SIZE = const(11)
_READ_BYTES = const(128)
_MOUNT_POINT = "/prl"
_FOLDER, _FILE = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0), (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)


class _Module(IOBase):
    """Stands for each module's file. So the archive is opened once, and its buffer is claimed once."""

    readinto: "Any"

    def ioctl(self, request: int, argument: int) -> int:
        """MicroPython asks through this how much to read at a time, and closes a stream through it."""
        return _READ_BYTES if request == _GET_BUFFER_SIZE else 0


class Archive:
    """As much of a file system as `import` uses. It makes no strings, as each would take some 0.2 ms."""

    def __init__(self, path: str) -> None:
        self._file = file = open(path, "rb")  # noqa: SIM115
        lengths = [int.from_bytes(file.read(2), "little") for _ in range(2)]
        self._packages, self._modules = map(file.read, lengths)
        self._module = _Module()
        self._module.readinto = file.readinto

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        if path.endswith(".mpy"):
            if _key(path) in self._modules:
                return _FILE
        elif not path.endswith(".py") and _key(path) in self._packages:
            return _FOLDER
        raise OSError(_ENOENT)

    def open(self, path: str, mode: str) -> _Module:
        """The file goes on past the module, but a compiled module itself says where it ends."""
        at = self._modules.index(_key(path))
        self._file.seek(int.from_bytes(self._modules[at + _KEY_BYTES : at + _ENTRY_BYTES], "little"))
        return self._module


def _key(path: str) -> bytes:
    return crc32(path).to_bytes(_KEY_BYTES, "little")  # type: ignore[no-any-return]


def mount(path: str) -> None:
    """Load our top-level packages, and then take the archive off the search path again.

    A package remembers where its modules are. MicroPython searches the path even for a built-in module such
    as `struct`, at each import, so until `release` the path names no file system at all.
    """
    vfs.mount(Archive(path), _MOUNT_POINT)
    sys.path[:] = [_MOUNT_POINT]
    for package in ("boards", "engine", "firmware"):
        __import__(package)
    sys.modules["firmware"].__path__ = _MOUNT_POINT  # type: ignore[assignment]
    sys.path[:] = [".frozen"]


def release() -> None:
    """Give the REPL its usual path back."""
    sys.path.extend(("", "/lib"))
