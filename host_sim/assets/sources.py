"""Finds the files that texts, sprites and fonts are compiled from."""

from pathlib import Path

import firmware

FIRMWARE = Path(firmware.__file__).parent


def shared_files(pattern: str) -> list[Path]:
    """The firmware's files that match the pattern and belong to no game."""
    return sorted(path for path in FIRMWARE.rglob(pattern) if not path.is_relative_to(FIRMWARE / "games"))
