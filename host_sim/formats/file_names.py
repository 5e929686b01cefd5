"""Finds a file whose name has accents, however the disk and the typed name each compose them."""

import os
import unicodedata
from pathlib import Path

_LONGEST_PATH = 4096


def as_on_disk(path: Path) -> Path:
    """The path under which the file is stored, or the path as given if there is no such file.

    A Mac may store ń as two characters, n and its accent, where other systems store one.
    """
    if str(path).isascii() or len(str(path)) > _LONGEST_PATH or os.path.exists(path):
        return path
    found = Path()
    for part in path.parts:
        found /= part if os.path.exists(found / part) else _stored_name(found, part)
    return found if os.path.exists(found) else path


def _stored_name(folder: Path, name: str) -> str:
    try:
        names = sorted(os.listdir(folder))
    except (OSError, ValueError):
        return name
    composed = unicodedata.normalize("NFC", name)
    return next((stored for stored in names if unicodedata.normalize("NFC", stored) == composed), name)
