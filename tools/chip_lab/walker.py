"""Leads an emulated handheld along routes that name the rows of its menus."""

from collections.abc import Sequence

from firmware.app import App
from host_sim.deploy.build.filesystem import Files
from host_sim.formats.stores import MemoryStore
from host_sim.maps import Map
from host_sim.sim.desktop.platform import Desktop
from tools.emulator import CircuitPico, Handheld
from tools.staged_games import SEED
from tools.tour import follow

_CIRCUITPYTHONS_PACE = 10
_HELD_ACTIONS, _CIRCUITPYTHONS_HELD_ACTIONS = 512, 127
_MOST_PRESSES = 500


class Walker:
    """The simulator takes each route first, to find its presses."""

    def __init__(self, handheld: Handheld, saves: Files, maps: Sequence[Map] = ()) -> None:
        self.handheld = handheld
        self.desktop = Desktop(handheld.board, None, maps, SEED)
        self.desktop.noise_name, self.desktop.store = "oscillator", MemoryStore(saves)
        self.desktop.held_actions = _HELD_ACTIONS
        if isinstance(handheld, CircuitPico):
            self.desktop.held_actions = _CIRCUITPYTHONS_HELD_ACTIONS
            self.desktop.pace, self.desktop.animates = _CIRCUITPYTHONS_PACE, False
        self.app = App(self.desktop)
        follow(self.app, "")
        handheld.settle()

    def follow(self, route: str) -> None:
        """Press along a route of tools/tour.py."""
        for name in follow(self.app, route):
            self.handheld.press(name)

    def finish(self, game: str) -> None:
        """Press A until the result of the game on the screen is up."""
        for _ in range(_MOST_PRESSES):
            if f"{game}.log" not in self.desktop.store.names():
                return
            self.follow("a")
        raise RuntimeError(f"{_MOST_PRESSES} presses of A did not end the game of {game}")
