"""Finds the compiled map that a checksum names."""

from binascii import crc32

from firmware.storage.finished_games import stored_map

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Platform


def find_map(platform: "Platform", game: str, checksum: int) -> bytes:
    """It may be in a stored game, or only in the menu. It is empty if it is in neither."""
    if stored := stored_map(platform.store, checksum):
        return stored
    try:
        for name in platform.assets.names():
            if name.startswith("map-") and game in name:
                data = platform.assets.read(name) or b""
                if crc32(data) == checksum:
                    return data
    except OSError:
        pass
    return b""
