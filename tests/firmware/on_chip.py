"""What the tests on the emulated chip share."""

import os
from pathlib import Path

import pytest

from engine.seeded_noise import seeded_noise
from firmware.app import App
from host_sim.formats.stores import MemoryStore
from host_sim.sim.desktop.platform import Desktop
from host_sim.sim.desktop.pressing import press
from tools.staged_games import SEED
from tools.tour import follow


def image_in(variable):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} does not name an official image")
    return Path(os.environ[variable])


class Twins:
    """A handheld and the simulator, which must show the same after every press."""

    def __init__(self, handheld, saves, is_slow=False, maps=()):
        self.handheld = handheld
        self.desktop = Desktop(handheld.board, None, maps, SEED)
        self.desktop.noise_name = "oscillator"
        if is_slow:
            self.desktop.pace, self.desktop.animates = 10, False
        self.desktop.store = MemoryStore(saves)
        self.app = App(self.desktop)
        press(self.app, "")
        handheld.settle()
        self.compare()

    def press(self, names):
        for key in names.split():
            self.handheld.press(key)
            press(self.app, key)
            self.compare()

    def follow(self, route):
        """Press along a route of tools/tour.py, which may name a menu's rows."""
        self.handheld.press(" ".join(follow(self.app, route)))
        self.compare()

    def finish(self, game):
        """Press A until the game's result is up. At the home screen, the first press resumes it."""
        while f"{game}.log" in self.desktop.store.names():
            self.press("a")
        assert self.handheld.saves()[f"{game}.results"]

    def power_cycle(self):
        self.__init__(self.handheld.power_cycled(seeded_noise(SEED)), self.desktop.store.files)

    def compare(self):
        saves = self.handheld.saves()
        assert "crash.txt" not in saves, saves["crash.txt"].decode()
        assert self.handheld.picture().tobytes() == self.desktop.canvas.picture().tobytes()
        assert sorted(saves) == self.desktop.store.names()
