"""The simulator's window. It shows the handheld's screen, scaled by a whole number, above a list of keys."""

import os
import sys
import time

from firmware.app import App
from firmware.ui import keys, palette
from firmware.ui.context import FOREVER
from firmware.ui.font import Font
from host_sim.desktop.canvas import ImageCanvas
from host_sim.desktop.platform import Desktop
from host_sim.desktop.speaker import play_tune

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame  # noqa: E402

KEYBOARD = {
    keys.UP: (pygame.K_UP,),
    keys.DOWN: (pygame.K_DOWN,),
    keys.LEFT: (pygame.K_LEFT,),
    keys.RIGHT: (pygame.K_RIGHT,),
    keys.A: (pygame.K_a, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE),
    keys.B: (pygame.K_b, pygame.K_ESCAPE, pygame.K_BACKSPACE),
    keys.X: (pygame.K_x, pygame.K_h),
    keys.Y: (pygame.K_y, pygame.K_u),
}
_DISPLAY_SETTINGS = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
_LEGEND_HEIGHT = 36
_REPEAT_DELAY_MS, _REPEAT_MS = 300, 90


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
    def __init__(self, app: App, desktop: Desktop) -> None:
        self._app, self._desktop = app, desktop
        self._keys = {code: key for key in desktop.buttons for code in KEYBOARD[key]}
        self._held: set[int] = set()
        self._drawn: object = None
        width, height = desktop.canvas.width, desktop.canvas.height
        zoom = max(1, min(720, pygame.display.get_desktop_sizes()[0][1] * 4 // 5 - _LEGEND_HEIGHT) // height)
        pygame.display.set_caption("PRL Pocket")
        pygame.display.set_mode((width * zoom, height * zoom + _LEGEND_HEIGHT), pygame.RESIZABLE)
        pygame.key.set_repeat(_REPEAT_DELAY_MS, _REPEAT_MS)
        self._place = pygame.Rect(0, 0, width * zoom, height * zoom)  # of the screen, in the window

    def run(self, wait: int) -> None:
        """Run the app until the window is closed. `wait` is what the app's last step returned."""
        began = time.monotonic()
        while True:
            self._draw()
            self._play_tune()
            left = wait - round((time.monotonic() - began) * 1000)
            event = (
                pygame.event.wait(250 if wait == FOREVER else left)
                if left > 0 or wait == FOREVER
                else pygame.event.poll()
            )
            if event.type == pygame.QUIT:
                return
            key = self._translate(event, pointing=wait == FOREVER)
            if key or (wait != FOREVER and event.type == pygame.NOEVENT):
                if key:
                    self._app.stir(time.perf_counter_ns() // 1000)
                began = time.monotonic()
                wait = self._app.step(key)

    def _translate(self, event: pygame.event.Event, pointing: bool) -> int:
        if event.type == pygame.KEYDOWN:
            key, repeated = self._keys.get(event.key, keys.NONE), event.key in self._held
            self._held.add(event.key)
            return keys.NONE if repeated and key > keys.RIGHT else key
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawn = None
        elif event.type == pygame.MOUSEWHEEL and event.y:
            return keys.UP if event.y > 0 else keys.DOWN
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN) and self._place.collidepoint(
            event.pos
        ):
            zoom = self._place.width // self._desktop.canvas.width
            self._app.pointer = (
                (event.pos[0] - self._place.x) // zoom,
                (event.pos[1] - self._place.y) // zoom,
            )
            if event.type == pygame.MOUSEMOTION:
                return keys.POINT if pointing else keys.NONE
            return {pygame.BUTTON_LEFT: keys.CLICK, pygame.BUTTON_RIGHT: keys.B}.get(event.button, keys.NONE)
        return keys.NONE

    def _draw(self) -> None:
        canvas, window = self._desktop.canvas, pygame.display.get_surface()
        assert window is not None
        if self._drawn == (shows := (canvas.frames_sent, window.get_size())):
            return
        self._drawn = shows
        room = pygame.Rect(0, 0, window.width, window.height - _LEGEND_HEIGHT)
        zoom = max(1, min(room.width // canvas.width, room.height // canvas.height))
        self._place = pygame.Rect(0, 0, canvas.width * zoom, canvas.height * zoom).move_to(center=room.center)
        window.fill(f"#{palette.RGB[palette.INK]:06x}")
        window.blit(pygame.transform.scale(_surface(canvas), self._place.size), self._place)
        window.blit(_surface(self._legend(window.width)), room.bottomleft)
        pygame.display.flip()

    def _legend(self, width: int) -> ImageCanvas:
        legend, words = ImageCanvas(width, _LEGEND_HEIGHT), self._app.words
        lines = [
            words("keyboard"),
            words("keyboard.more" if keys.Y in self._desktop.buttons else "keyboard.mouse"),
        ]
        font = self._app.stage.font
        if max(map(len, lines)) * font.width > width:
            font = Font(self._app.pack, "font-small")
        for row, line in enumerate(lines):
            legend.text(font, line, (width - len(line) * font.width) // 2, 4 + 15 * row, palette.SAND)
        legend.send([(0, 0, width, _LEGEND_HEIGHT)])
        return legend

    def _play_tune(self) -> None:
        notes, self._desktop.tune = self._desktop.tune, ()
        if notes and not play_tune(notes):
            self._desktop.has_speaker = False


def _surface(canvas: ImageCanvas) -> pygame.Surface:
    return pygame.image.frombytes(canvas.picture().tobytes(), (canvas.width, canvas.height), "RGB")
