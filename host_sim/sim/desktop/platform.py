"""The platform that the screens see on a PC."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from engine.game import USUAL_PACE
from engine.seeded_noise import seeded_noise
from host_sim.formats.board_file import Board
from host_sim.formats.stores import FolderStore, MemoryStore
from host_sim.maps import Map
from host_sim.sim.desktop.assets import DesktopAssets
from host_sim.sim.desktop.canvas import ImageCanvas

if TYPE_CHECKING:
    from firmware.platform import Store


def system_noise(samples: bytearray) -> None:
    samples[:] = bytes(byte & 1 for byte in os.urandom(len(samples)))


class Desktop:
    """The PC's version of `Platform` in firmware/platform.py.

    Without a `data_dir`, its store is in memory.
    """

    pace, animates, errand, store_lags = USUAL_PACE, True, 0, False
    held_actions = sys.maxsize

    def __init__(
        self, board: Board, data_dir: Path | None, maps: Sequence[Map] = (), seed: int | None = None
    ) -> None:
        self.canvas = ImageCanvas(board.width, board.height)
        self.store: Store = FolderStore(data_dir) if data_dir else MemoryStore()
        self.assets = DesktopAssets(board, maps, lambda: self.store)
        self.buttons, self.letters = board.buttons, board.letters
        self.stick = board.stick
        self.has_speaker, self.has_backlight = board.has_speaker, board.has_backlight
        self.noise_name = "system" if seed is None else "seed"
        self._noise = system_noise if seed is None else seeded_noise(seed)
        self.tune: tuple[int, ...] = ()  # for a window to pick up
        self.brightness = 0

    def enter_game(self, game: str, errand: int) -> None:
        pass

    def release(self, modules: list[str]) -> None:
        pass

    def noise(self, samples: bytearray) -> None:
        self._noise(samples)

    def play(self, notes: tuple[int, ...]) -> None:
        self.tune = notes

    def set_brightness(self, level: int) -> None:
        self.brightness = level

    def battery_low(self) -> bool:
        return False
