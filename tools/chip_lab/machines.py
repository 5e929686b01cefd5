"""The firmware and boards that the benchmarks run on."""

import os
from dataclasses import dataclass
from pathlib import Path

from host_sim.deploy.build.filesystem import Files
from host_sim.formats.board_file import DEFAULT_BOARD
from tools.emulator import Handheld
from tools.staged_games import switch_on, switch_on_circuitpython

Rows = list[tuple[str, str]]  # what was measured, and the figure

PICO, PICO_W, CIRCUITPYTHON = "MICROPYTHON_UF2", "MICROPYTHON_W_UF2", "CIRCUITPYTHON_UF2"
ONE_OF_EACH_SIZE = (DEFAULT_BOARD, "picopad", "sprig")


@dataclass(frozen=True)
class Machine:
    firmware: str = PICO  # the environment variable that names its image
    board: str = DEFAULT_BOARD

    def __str__(self) -> str:
        chip = {PICO: "Pico", PICO_W: "Pico W", CIRCUITPYTHON: "CircuitPython"}[self.firmware]
        return f"{self.board}, {chip}"

    @property
    def image(self) -> Path:
        return Path(os.environ[self.firmware])

    def switch_on(self, saves: Files, prelude: bytes = b"") -> Handheld:
        """A handheld with these saves, which has reached its home screen."""
        start = switch_on_circuitpython if self.firmware == CIRCUITPYTHON else switch_on
        pico = start(self.image, self.board, saves, prelude)
        pico.settle()
        return pico


def checked_saves(handheld: Handheld) -> Files:
    """The handheld's saves. Raises RuntimeError if it has crashed."""
    saves = handheld.saves()
    if "crash.txt" in saves:
        raise RuntimeError(saves["crash.txt"].decode())
    return saves
