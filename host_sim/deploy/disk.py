"""What an update needs from the place that it writes to."""

from collections.abc import Callable
from typing import Protocol

# A file is written under this name, and gets its real name only when it is whole.
UNFINISHED = "prl-pocket-unfinished-file.tmp"

Progress = Callable[[int], object]  # is told how many more bytes have been written


class Disk(Protocol):
    """A board's flash or a folder on the PC. Paths start at its root, as in `prl-assets/font`."""

    def exists(self, path: str) -> bool: ...

    def is_folder(self, path: str) -> bool: ...

    def names(self, folder: str) -> list[str]:
        """The names of the files in a folder, without hidden ones. A missing folder has none."""

    def read(self, path: str) -> bytes | None:
        """A file's content, or None if there is no file at this path."""

    def digest(self, path: str) -> str | None:
        """A file's SHA-256 in hexadecimal, or None if there is no file at this path."""

    def write(self, path: str, data: bytes, progress: Progress) -> None:
        """Write a file and any folders above it. An interruption leaves the earlier file as it was."""

    def remove(self, path: str) -> None: ...


def read_folder(disk: Disk, folder: str) -> dict[str, bytes]:
    """The files of a folder, by name."""
    return {name: disk.read(f"{folder}/{name}") or b"" for name in disk.names(folder)}
