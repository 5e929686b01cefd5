"""The platform that the screens see in a browser. Its store is in memory, and the page keeps a copy."""

import io
import sys
from base64 import b64encode
from binascii import crc32
from collections.abc import Callable
from pathlib import Path

from engine.game import USUAL_PACE
from firmware.ui import keys
from host_sim.formats.stores import MemoryStore
from host_sim.site.browser.canvas import ByteCanvas
from host_sim.site.browser.shapes import SIZE as SIZE
from host_sim.site.browser.shapes import SMALLEST, Shape, name_at


class BrowserAssets:
    """Those that the build prepared, and the owner's maps. Those are laid out when they are first played."""

    def __init__(self, folder: Path, store: MemoryStore) -> None:
        self.files = {path.name: path.read_bytes() for path in folder.iterdir()}
        self.other_maps: list[tuple[str, bytes]] = []  # the game and the data of maps that are stored nowhere
        self.shape = SMALLEST
        self._store = store

    def read(self, name: str) -> bytes | None:
        return self.files[name] if name in self.files else self._own_maps().get(name)

    def names(self) -> list[str]:
        return sorted(self.files | self._own_maps())

    def _own_maps(self) -> dict[str, bytes]:
        """They lie in the store, under the names that they have as assets."""
        from host_sim.formats.own_maps import is_own_map  # It is slow to load.

        return {name: data for name, data in self._store.files.items() if is_own_map(name)}

    def open(self, name: str) -> io.BytesIO:
        name = name_at(name, self.shape)
        if name not in self.files:
            self._lay_out(name)
        if name not in self.files:
            raise FileNotFoundError(name)
        return io.BytesIO(self.files[name])

    def _lay_out(self, name: str) -> None:
        from host_sim.assets.layouts import layouts, maps_in_saves
        from host_sim.games.screen import Screen  # These are slow to load, and seldom needed.
        from host_sim.maps import Map

        known = maps_in_saves(self._store) + [Map(game, "", data) for game, data in self.other_maps]
        self.files |= layouts(
            (each for each in known if f"{crc32(each.data):08x}" in name), Screen(*self.shape)
        )


class Browser:
    """The browser's version of `Platform` in firmware/platform.py."""

    buttons = sorted(keys.NAMES.values())
    letters = "AB"
    stick = b""
    noise_name = "system"
    pace, animates, errand = USUAL_PACE, True, 0
    held_actions = sys.maxsize
    has_speaker, has_backlight = True, False

    def __init__(self, assets: Path, files: dict[str, bytes], random_bytes: Callable[[int], bytes]) -> None:
        self.canvas = ByteCanvas(*SMALLEST)
        self.store = MemoryStore(files)
        self.assets = BrowserAssets(assets, self.store)
        self.tune: tuple[int, ...] = ()  # for the page to pick up
        self.store_lags = False
        self._random_bytes = random_bytes
        self._files_sent = dict(files)

    def take_shape(self, shape: Shape) -> None:
        self.canvas, self.assets.shape = ByteCanvas(*shape), shape

    def news(self) -> dict[str, object]:
        """What the page has yet to play, the files that it has yet to store, and those to remove."""
        news: dict[str, object] = {"tune": self.tune}
        self.tune = ()
        files, sent = self.store.files, self._files_sent
        if files != sent:
            changed = [name for name, data in files.items() if data != sent.get(name)]
            news["files"] = {name: b64encode(files[name]).decode() for name in changed}
            news["removed"] = sorted(sent.keys() - files.keys())
            self._files_sent = dict(files)
        return news

    def note_storage(self, has_failed: bool, room: int) -> None:
        self.store_lags = has_failed
        self.store.capacity += room - self.store.room()

    def enter_game(self, game: str, errand: int) -> None:
        pass

    def release(self, modules: list[str]) -> None:
        pass

    def noise(self, samples: bytearray) -> None:
        samples[:] = bytes(byte & 1 for byte in self._random_bytes(len(samples)))

    def play(self, notes: tuple[int, ...]) -> None:
        self.tune = notes

    def set_brightness(self, level: int) -> None:
        pass

    def battery_low(self) -> bool:
        return False

    def add_map(self, game: str, data: bytes) -> None:
        """Offer a map in the menu, and preselect it. It replaces no other."""
        from host_sim.formats import own_maps  # It is slow to load.

        self.store.files, added = own_maps.add(self.store.files, game, data)
        self.assets.other_maps.append((game, added.data))
        self.assets.files[f"map-given-{game}"] = added.file.encode()
