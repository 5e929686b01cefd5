"""The simulator's window. It shows the handheld's screen, scaled by a whole number."""

import os
import sys

from firmware.ui import keys, palette
from firmware.ui.context import FOREVER
from host_sim.sim.commentary import Commentary
from host_sim.sim.desktop.canvas import ImageCanvas
from host_sim.sim.desktop.margins import Side, least_side, legend, legend_height
from host_sim.sim.desktop.platform import Desktop
from host_sim.sim.desktop.speaker import play_tune
from host_sim.sim.hosted_app import HostedApp
from host_sim.sim.live_app import LiveApp
from host_sim.sim.revisiting import revisit
from host_sim.sim.typed_keys import is_typing, type_text

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")

import pygame  # noqa: E402

from host_sim.sim.desktop.controls import Controls, is_full_screen_key  # noqa: E402

_DISPLAY_SETTINGS = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
_TALLEST_AT_FIRST = 960  # pixels of the screen
_IDLE_MS, _REPEATING_MS = 250, 20


def has_display() -> bool:
    """Whether a window can be seen. SDL's invisible fallback drivers count only if one was asked for."""
    if (
        sys.platform == "linux"
        and not any(map(os.environ.get, _DISPLAY_SETTINGS))
        and not os.path.exists("/dev/dri")
    ):
        return False  # asked, SDL would print complaints of its own
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return bool(os.environ.get("SDL_VIDEODRIVER")) or pygame.display.get_driver() not in (
        "dummy",
        "offscreen",
    )


class Window:
    def __init__(self, app: HostedApp, desktop: Desktop) -> None:
        """A PC has a speaker, whichever handheld it stands for."""
        self._app, self._desktop, self._commentary = app, desktop, Commentary(app, app.onlooker)
        self._drawn: object = None
        desktop.has_speaker = True
        pygame.display.set_caption("PRL Pocket")
        pygame.display.set_mode(self._first_size(), pygame.RESIZABLE)
        pygame.display.set_allow_screensaver(True)
        self._controls = Controls()
        self._place = pygame.Rect()  # of the screen, in the window
        self._side: Side | None = None
        self._windowed_size: tuple[int, int] | None = None  # while it fills the display

    def _first_size(self) -> tuple[int, int]:
        """The largest that the display holds with ease. The side is about as wide as the screen is high."""
        canvas = self._desktop.canvas
        font = self._app.stage.font
        (across, down) = pygame.display.get_desktop_sizes()[0]
        across, down = across * 19 // 20, min(_TALLEST_AT_FIRST, down * 17 // 20 - legend_height(font))
        zoom = max(1, min(down // canvas.height, across // (canvas.width + canvas.height * 3 // 4)))
        side = max(least_side(font), min(canvas.height * zoom, across - canvas.width * zoom))
        return canvas.width * zoom + side, canvas.height * zoom + legend_height(font)

    def run(self, wait: int) -> None:
        """Run the app until the window is closed. `wait` is what the app's last step returned."""
        live = LiveApp(self._app, wait)
        while True:
            self._draw()
            self._play_tune()
            longest = _REPEATING_MS if self._controls.is_repeating else _IDLE_MS
            wait = longest if live.wait == FOREVER else min(longest, live.wait)
            event = pygame.event.wait(wait) if wait else pygame.event.poll()
            if event.type == pygame.QUIT:
                return
            self._obey(event, live)
            live.tick()

    def _obey(self, event: pygame.event.Event, live: LiveApp) -> None:
        key = self._controls.key_of(event, is_typing(live))
        if is_full_screen_key(event):
            self._toggle_full_screen()
        elif key and (key in self._desktop.buttons or key > keys.B):
            live.press(key)
        elif text := self._controls.text_of(event):
            type_text(live, text)
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawn = None
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._follow_mouse(event, live)

    def _follow_mouse(self, event: pygame.event.Event, live: LiveApp) -> None:
        is_press = event.type == pygame.MOUSEBUTTONDOWN
        if is_press and not self._place.collidepoint(event.pos):
            line = self._side.event_at(event.pos[1]) if self._side else None
            if line is not None and event.pos[0] >= self._place.right and event.button == pygame.BUTTON_LEFT:
                revisit(live, self._commentary, line)
            return
        zoom = self._place.width // self._desktop.canvas.width
        place = (event.pos[0] - self._place.x) // zoom, (event.pos[1] - self._place.y) // zoom
        if event.type == pygame.MOUSEMOTION:
            if self._place.collidepoint(event.pos):
                live.move_pointer(place)
        elif event.button == pygame.BUTTON_LEFT and is_press:
            live.press_pointer(place, getattr(event, "touch", False))
        elif event.button == pygame.BUTTON_LEFT:
            live.release_pointer(place)
        elif event.button == pygame.BUTTON_RIGHT and is_press:
            live.press(keys.B)

    def _toggle_full_screen(self) -> None:
        size, self._windowed_size = self._windowed_size, None
        if size:
            pygame.display.set_mode(size, pygame.RESIZABLE)
        else:
            self._windowed_size = pygame.display.get_window_size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        self._drawn = None

    def _draw(self) -> None:
        """The screen and the side stand in the middle together. A narrow window has no side."""
        canvas, window = self._desktop.canvas, pygame.display.get_surface()
        assert window is not None
        if self._drawn == (shows := (canvas.frames_sent, self._commentary.onlooker.sight, window.get_size())):
            return
        self._drawn = shows
        room = pygame.Rect(0, 0, window.width, window.height - legend_height(self._app.stage.font))
        zoom = max(1, min(room.width // canvas.width, room.height // canvas.height))
        self._place = pygame.Rect(0, 0, canvas.width * zoom, canvas.height * zoom).move_to(center=room.center)
        window.fill(f"#{palette.RGB[palette.INK]:06x}")
        self._side, width = None, min(room.width - self._place.width, room.height)
        if width >= least_side(self._app.stage.font):
            self._place.x -= (width + 1) // 2
            self._side = side = Side(self._app.stage.font, width, room.height)
            side.draw(*self._commentary.tell(), self._commentary.later())
            window.blit(pygame.transform.scale_by(_surface(side.canvas), side.zoom), (self._place.right, 0))
        window.blit(pygame.transform.scale(_surface(canvas), self._place.size), self._place)
        window.blit(_surface(legend(self._app, window.width)), room.bottomleft)
        pygame.display.flip()

    def _play_tune(self) -> None:
        notes, self._desktop.tune = self._desktop.tune, ()
        if notes and not play_tune(notes):
            self._desktop.has_speaker = False


def _surface(canvas: ImageCanvas) -> pygame.Surface:
    return pygame.image.frombytes(canvas.picture().tobytes(), (canvas.width, canvas.height), "RGB")
