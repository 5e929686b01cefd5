"""The files of a connected board."""

import stat
from pathlib import PurePosixPath

from mpremote.transport_serial import SerialTransport

from host_sim.deploy.disk import UNFINISHED, Progress

_CHUNK = 2048  # bytes in one round trip


class BoardDisk:
    """A board's flash, as the `Disk` that an update writes to and that `pull` reads."""

    def __init__(self, link: SerialTransport) -> None:
        self._link = link

    def exists(self, path: str) -> bool:
        return self._mode(path) != 0

    def is_folder(self, path: str) -> bool:
        return stat.S_ISDIR(self._mode(path))

    def names(self, folder: str) -> list[str]:
        entries = self._link.fs_listdir(folder) if self.is_folder(folder) else []
        return sorted(each.name for each in entries if stat.S_ISREG(each.st_mode) and each.name[0] != ".")

    def read(self, path: str) -> bytes | None:
        return bytes(self._link.fs_readfile(path, _CHUNK)) if stat.S_ISREG(self._mode(path)) else None

    def size(self, path: str) -> int:
        """A file's length, or -1 if there is no such file."""
        return self._link.fs_stat(path).st_size if stat.S_ISREG(self._mode(path)) else -1

    def room(self) -> int:
        return int(self._link.exec("import os\nit = os.statvfs('/')\nprint(it[0] * it[3])"))

    def digest(self, path: str) -> str | None:
        is_file = stat.S_ISREG(self._mode(path))
        return bytes(self._link.fs_hashfile(path, "sha256", _CHUNK)).hex() if is_file else None

    def write(self, path: str, data: bytes, progress: Progress) -> None:
        for folder in map(str, reversed(PurePosixPath(path).parents[:-1])):
            if not self.exists(folder):
                self._link.fs_mkdir(folder)
        told = 0

        def tell(written: int, size: int) -> None:
            nonlocal told
            progress(written - told)
            told = written

        self._link.fs_writefile(UNFINISHED, data, _CHUNK, tell)
        self.rename(UNFINISHED, path)

    def rename(self, path: str, new_path: str) -> None:
        self._link.exec(f"import os\nos.rename({path!r}, {new_path!r})")

    def remove(self, path: str) -> None:
        self._link.fs_rmfile(path)

    def _mode(self, path: str) -> int:
        """The kind of entry, or 0 for none. mpremote's `fs_exists` would take a broken link for "none"."""
        script = f"import os\ntry:\n print(os.stat({path!r})[0])\nexcept OSError:\n print(0)"
        return int(self._link.exec(script))
