"""Where the simulator keeps saves and settings: in a folder, or only in memory."""

import io
import os
import shutil
from pathlib import Path


class FolderStore:
    """Every change replaces a whole file, so that a crash leaves the old one or the new."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, name: str, start: int = 0, length: int = 0) -> bytes | None:
        try:
            with (self._folder / name).open("rb") as file:
                file.seek(start)
                return file.read(length or -1)
        except FileNotFoundError:
            return None

    def size(self, name: str) -> int:
        try:
            return (self._folder / name).stat().st_size
        except FileNotFoundError:
            return -1

    def room(self) -> int:
        folder = self._folder.absolute()
        return shutil.disk_usage(next(each for each in (folder, *folder.parents) if each.exists())).free

    def write(self, name: str, *parts: bytes) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = self._folder / f"{name}.new"
        with draft.open("wb") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self._folder / name)

    def append(self, name: str, *parts: bytes) -> None:
        self.write(name, self.read(name) or b"", *parts)

    def rename(self, name: str, new_name: str) -> None:
        (self._folder / name).replace(self._folder / new_name)

    def remove(self, name: str) -> None:
        (self._folder / name).unlink(missing_ok=True)

    def names(self) -> list[str]:
        """The files' names. Folders are left out, and so are hidden files, such as those that a Mac adds."""
        paths = self._folder.iterdir() if self._folder.is_dir() else ()
        return sorted(path.name for path in paths if not path.name.startswith(".") and not path.is_dir())


class MemoryStore:
    def __init__(self, files: dict[str, bytes] | None = None) -> None:
        self.files = dict(files or {})
        self.capacity = 1 << 29  # bytes. It only tells `room`, and no write is refused.

    def read(self, name: str, start: int = 0, length: int = 0) -> bytes | None:
        data = self.files.get(name)
        return data and data[start : start + (length or len(data))]

    def size(self, name: str) -> int:
        return len(self.files[name]) if name in self.files else -1

    def room(self) -> int:
        return self.capacity - sum(map(len, self.files.values()))

    def open(self, name: str) -> io.BytesIO:
        if name not in self.files:
            raise FileNotFoundError(name)
        return io.BytesIO(self.files[name])

    def write(self, name: str, *parts: bytes) -> None:
        self.files[name] = b"".join(parts)

    def append(self, name: str, *parts: bytes) -> None:
        self.files[name] = self.files.get(name, b"") + b"".join(parts)

    def rename(self, name: str, new_name: str) -> None:
        self.files[new_name] = self.files.pop(name)

    def remove(self, name: str) -> None:
        self.files.pop(name, None)

    def names(self) -> list[str]:
        return sorted(self.files)
