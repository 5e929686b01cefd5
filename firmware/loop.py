"""The main loop of both runtimes. It runs the screens, repeats a held d-pad and darkens an idle screen."""

from engine.const import const
from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import Device, Screens

SLEEP_MS = const(120_000)
FIRST_REPEAT_MS = const(350)
REPEAT_MS = const(110)
_COLLECT_MS = const(100)  # A pause this long has room for a garbage collection.
_REPEATING = (keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT)


def elapsed(then: int, now: int) -> int:
    """Return the milliseconds between two readings of a clock that wraps."""
    return now - then & 0x1FFFFFFF


class Loop:
    def __init__(self, device: "Device", screens: "Screens") -> None:
        self.device = device
        self._screens = screens
        self._held = keys.NONE  # the key that may repeat
        self._held_since = self._repeat_ms = 0

    def run(self) -> None:
        """Run the screens until an exception is raised."""
        key, wait = keys.NONE, -1
        while True:
            began = self.device.ticks()
            self.device.begin_step(key in _REPEATING, wait == 0)
            wait = self._screens.step(key)
            key = self.wait_for_key(began, wait)

    def wait_for_key(self, began: int, wait: int) -> int:
        """Return the next key, or keys.NONE at `wait` ms after `began`. A negative wait has no end."""
        device = self.device
        key = self._poll()
        if not key and (wait < 0 or wait - elapsed(began, device.ticks()) >= _COLLECT_MS):
            device.tidy()  # It is better done now than during a press or a tune's first note.
        while True:
            key, now = key or self._poll(), device.ticks()
            device.keep_playing(now)
            waited = elapsed(began, now)
            if key or 0 <= wait <= waited:
                return key
            if waited >= SLEEP_MS:
                self._sleep()
                began = device.ticks()
            device.nap()

    def _poll(self) -> int:
        """Return a press, or else a repeat. Repeats are made only when asked for, so they never pile up."""
        device = self.device
        now = device.ticks()
        key = device.take()
        if key:
            self._screens.stir(device.press_time)
            self._held = key if key in _REPEATING else keys.NONE
            self._held_since, self._repeat_ms = now, FIRST_REPEAT_MS
        elif self._held and elapsed(self._held_since, now) >= self._repeat_ms:
            key = self._held = self._held if device.is_held(self._held) else keys.NONE
            self._held_since, self._repeat_ms = now, REPEAT_MS
        return key

    def _sleep(self) -> None:
        """Keep the screen dark until a press, which does nothing else."""
        self.device.set_awake(False)
        while not self.device.take():
            self.device.nap()
        self.device.set_awake(True)
