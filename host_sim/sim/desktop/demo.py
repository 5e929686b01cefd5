"""Lets computer players play through the real screens, and records the frames as an animation."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from engine.game import Terms
from firmware.app import App, find_game
from firmware.screens.run_game import open_match
from firmware.storage.in_progress import new_save
from host_sim.maps import load_map
from host_sim.sim.desktop.platform import Desktop
from host_sim.sim.desktop.pressing import settle

_SPEED_UP = 2
_SHORTEST_FRAME_MS = 40  # browsers slow down any that are much shorter
_RESULT_MS = 4000


class Camera:
    """Collects the frames of a GIF. A frame that is too short is replaced by the next one."""

    def __init__(self) -> None:
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []

    def shoot(self, frame: Image.Image, milliseconds: int) -> None:
        if self.frames and self.durations[-1] < _SHORTEST_FRAME_MS:
            self.frames.pop()
            milliseconds += self.durations.pop()
        self.frames.append(frame.copy())
        self.durations.append(milliseconds)

    def save(self, path: Path) -> None:
        first, *others = self.frames
        first.save(
            path, "GIF", save_all=True, append_images=others, duration=self.durations, loop=0, optimize=False
        )


def play(
    desktop: Desktop,
    language: str,
    game: str,
    seats: list[int],
    options: dict[str, int],
    camera: Camera,
    tick: Callable[[], object],
) -> None:
    """Play one game up to its result screen. The game is then among the store's past games."""

    def watch(wait: int) -> None:
        if wait:
            camera.shoot(desktop.canvas.panel, wait // _SPEED_UP)
            tick()

    app, terms = App(desktop, language), Terms(game, load_map(game).data, seats, options)
    save = new_save(desktop.store, game)
    settle(app, app.begin(lambda app: open_match(app, find_game(game), save, terms)), watch)
    camera.shoot(desktop.canvas.panel, _RESULT_MS)
