"""What the tests on the emulated chip share."""

import os
from pathlib import Path

import pytest

from engine.seeded_noise import seeded_noise
from tools.chip_lab.walker import Walker
from tools.staged_games import SEED


def image_in(variable):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} does not name an official image")
    return Path(os.environ[variable])


class Twins(Walker):
    """A handheld and the simulator, which must show the same after every press."""

    def __init__(self, handheld, saves, maps=()):
        super().__init__(handheld, saves, maps)
        self.compare()

    def follow(self, route):
        for word in route.split():
            super().follow(word)
            self.compare()

    def finish(self, game):
        super().finish(game)
        assert self.handheld.saves()[f"{game}.results"]

    def power_cycle(self):
        self.__init__(self.handheld.power_cycled(seeded_noise(SEED)), self.desktop.store.files)

    def compare(self):
        saves = self.handheld.saves()
        assert "crash.txt" not in saves, saves["crash.txt"].decode()
        assert self.handheld.picture().tobytes() == self.desktop.canvas.picture().tobytes()
        assert sorted(saves) == self.desktop.store.names()
