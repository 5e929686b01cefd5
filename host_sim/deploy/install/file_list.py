"""The list of the files that an install wrote. It is stored with them, for the next update to read.

Each line is a file's SHA-256 and its path. A file that is not listed, or has changed since, is the owner's.
"""

import hashlib
import re
from collections.abc import Iterable

FILE_LIST = "prl-assets/installed-files"

Entry = tuple[str, str]  # a path and a SHA-256

_HEADING = "# PRL Pocket wrote these files, and an update replaces no others.\n"
_LINE = re.compile(r"^([0-9a-f]{64}) (\w[\w.-]*(?:/\w[\w.-]*)*)$", re.MULTILINE)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def entries_of(files: dict[str, bytes]) -> set[Entry]:
    return {(path, digest(data)) for path, data in files.items()}


def encode(entries: Iterable[Entry]) -> bytes:
    return (_HEADING + "".join(f"{sha256} {path}\n" for path, sha256 in sorted(entries))).encode()


def decode(data: bytes | None) -> set[Entry] | None:
    """The entries, or None if this is not such a list."""
    text = (data or b"").decode(errors="replace").replace("\r\n", "\n")
    return {(path, sha256) for sha256, path in _LINE.findall(text)} if text.startswith(_HEADING) else None


def with_file_list(files: dict[str, bytes]) -> dict[str, bytes]:
    """The files together with their list, as a finished install leaves them."""
    return files | {FILE_LIST: encode(entries_of(files))}
