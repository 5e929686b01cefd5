"""Models a Pico's flash, with real littlefs and the firmware's store on it, and notes each change."""

import errno
import functools
import importlib.util
from collections.abc import Callable, Iterator
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

from littlefs import LittleFS, LittleFSError, UserContext

from host_sim.deploy.build.filesystem import littlefs_on
from host_sim.deploy.build.uf2 import SECTOR

if TYPE_CHECKING:
    from firmware.platform import Store

BLOCK, BLOCKS = SECTOR, 352
ERASED = b"\xff" * BLOCK


class Flash(UserContext):
    def __init__(self, image: bytes | bytearray | None = None, blocks: int = BLOCKS) -> None:
        super().__init__(buffer=bytearray(image or ERASED * blocks))
        self.changes: list[tuple[int, bytes]] = []  # (address, data); an erase has ERASED itself for data
        if image is None:
            littlefs_on(self).format()
            self.changes.clear()

    def prog(self, cfg: Any, block: int, off: int, data: bytes) -> int:
        self.changes.append((block * BLOCK + off, bytes(data)))
        return super().prog(cfg, block, off, data)

    def erase(self, cfg: Any, block: int) -> int:
        self.changes.append((block * BLOCK, ERASED))
        return super().erase(cfg, block)

    def erased_blocks(self) -> list[int]:
        return [address // BLOCK for address, data in self.changes if data is ERASED]

    def store(self) -> "Store":
        """Mount the flash, as at power-on. Where MicroPython would format it, this raises an error."""
        files = littlefs_on(self)
        files.mount()
        calls = {
            name: _with_os_errors(getattr(files, name)) for name in ("listdir", "mkdir", "remove", "rename")
        }
        calls["stat"] = _with_os_errors(lambda path: (0,) * 6 + (files.stat(path).size,))
        calls["statvfs"] = lambda path: (BLOCK, BLOCK, 0, files.block_count - files.used_block_count)
        own = {"open": _with_os_errors(functools.partial(_File, files)), "os": SimpleNamespace(**calls)}
        folder = _private_copy("firmware.drivers.folder", own)
        with patch("firmware.drivers.folder.Folder", folder.Folder):
            store: Store = _private_copy("firmware.drivers.save_folder", own).SaveFolder(folder.SAVES)
        return store

    def power_cuts(self, action: Callable[[], object]) -> Iterator["Flash"]:
        """Run the action. Then yield the flash as a cut would have left it, halfway through each of the
        action's writes and erases, and after each.
        """
        image, first = bytearray(self.buffer), len(self.changes)
        action()
        for address, data in self.changes[first:]:
            for length in (len(data.rstrip(b"\xff") or data) // 2, len(data)):
                image[address : address + length] = data[:length]
                yield Flash(image)


class _File:
    """An open file. It has no buffer, because MicroPython's files have none."""

    def __init__(self, files: LittleFS, path: str, mode: str) -> None:
        raw = files.open(path, mode, buffering=0)
        calls: list[Callable[..., Any]] = [raw.read, raw.seek, raw.write, raw.close]
        self.read, self.seek, self.write, self._close = map(_with_os_errors, calls)

    def __enter__(self) -> "_File":
        return self

    def __exit__(self, *_: object) -> None:
        self._close()


def _private_copy(name: str, own: dict[str, object]) -> ModuleType:
    """A driver's module, run anew, in which these names are replaced."""
    spec = importlib.util.find_spec(name)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    vars(module).update(own)
    return module


def _with_os_errors(call: Callable[..., Any]) -> Callable[..., Any]:
    def wrapped(*arguments: Any) -> Any:
        try:
            return call(*arguments)
        except LittleFSError as error:
            raise OSError(-error.code, error.name) from error
        except FileNotFoundError as error:  # littlefs-python gives it no number
            raise OSError(errno.ENOENT, str(error)) from error

    return wrapped
