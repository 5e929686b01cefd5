"""Runs the screens by the clock, with keys and a pointer. The window and the browser both use this."""

import math
import time
from collections.abc import Callable
from typing import Any

from firmware.app import App
from firmware.ui import keys
from firmware.ui.context import FOREVER

Place = tuple[int, int]  # in the screen's pixels

# A click does nothing for so many seconds after the screens have begun to ask something else. The longer
# time is for a click where the last one was, as that may be the second half of a double click.
_TO_NOTICE = 0.25
_DOUBLE_CLICK = 0.6
_STILL = 6  # pixels. A pointer that has moved less is still in the same place.


class LiveApp:
    def __init__(self, app: App, wait: int, clock: Callable[[], float] = time.monotonic) -> None:
        """`wait` is what the app's last step returned."""
        self.app, self._clock = app, clock
        self._due = math.inf if wait == FOREVER else clock() + wait / 1000
        self._question, self._asked_at = self._asking(), -math.inf
        self._last_click: Place = (-_STILL, -_STILL)
        self._is_dragging = False

    @property
    def wait(self) -> int:
        """The milliseconds until `tick` has something to do, or FOREVER."""
        return FOREVER if self._due == math.inf else max(0, math.ceil((self._due - self._clock()) * 1000))

    def tick(self) -> None:
        if self.wait == 0:
            self._step(keys.NONE)

    def press(self, key: int) -> None:
        self.app.stir(int(self._clock() * 1_000_000))
        self._step(key)

    def move_pointer(self, place: Place) -> None:
        if self.wait == FOREVER and place != self.app.pointer:
            self.app.pointer = place
            self._step(keys.POINT)

    def press_pointer(self, place: Place, is_finger: bool = False) -> None:
        """While the screens wait for no choice, a click only hurries them, and is never too early."""
        patience = _DOUBLE_CLICK if math.dist(place, self._last_click) < _STILL else _TO_NOTICE
        is_early = self.wait == FOREVER and self._clock() - self._asked_at < patience
        self._last_click, self._is_dragging = place, False
        if not is_early or self._has_something_in_hand():
            self.app.pointer, self.app.is_touched = place, is_finger
            self.press(keys.CLICK)
            self._is_dragging = self._has_something_in_hand()

    def release_pointer(self, place: Place) -> None:
        """What was picked up and dragged is dropped."""
        was_dragging, self._is_dragging = self._is_dragging, False
        if was_dragging and self._has_something_in_hand() and math.dist(place, self._last_click) >= _STILL:
            self.app.pointer = place
            self.press(keys.CLICK)

    def _has_something_in_hand(self) -> bool:
        return bool(self.app.shown and self.app.shown.takes_drop)

    def _step(self, key: int) -> None:
        began = self._clock()
        wait = self.app.step(key)
        self._due = math.inf if wait == FOREVER else began + wait / 1000
        question = self._asking() if wait == FOREVER else []
        if question != self._question:
            self._question, self._asked_at = question, self._clock()

    def _asking(self) -> list[object]:
        """What the screens are asking, as the functions that wait for the answer, the outermost first."""
        functions = []
        waiting: Any
        for waiting in self.app.screens:
            while hasattr(waiting, "cr_code"):
                functions.append(waiting.cr_code)
                waiting = waiting.cr_await
        return functions
