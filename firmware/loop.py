"""The main loop, on either runtime: it steps the screens, repeats the d-pad and puts the light out."""

from engine.const import const
from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Device, Screens

SLEEP_MS = const(120_000)
FIRST_REPEAT_MS = const(350)
REPEAT_MS = const(110)
_COLLECT_MS = const(100)  # a pause this long has room for a garbage collection
_REPEATING = (keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT)


def elapsed(then: int, now: int) -> int:
    return now - then & 0x1FFFFFFF


class Loop:
    def __init__(self, device: "Device", screens: "Screens") -> None:
        self.device = device
        self._screens = screens
        self._held = keys.NONE  # the key that may repeat
        self._held_since = self._repeat_ms = 0

    def run(self) -> None:
        """Only an exception ends it."""
        key, wait = keys.NONE, -1
        while True:
            began = self.device.ticks()
            self.device.hurry(key in _REPEATING if key else wait == 0)  # the cursor, or a slice of thought
            wait = self._screens.step(key)
            key = self.wait_for_key(began, wait)

    def wait_for_key(self, began: int, wait: int) -> int:
        """keys.NONE once `wait` ms have passed since `began`. A negative wait ends only with a key."""
        device = self.device
        key = self._poll()
        if not key and (wait < 0 or wait - elapsed(began, device.ticks()) >= _COLLECT_MS):
            device.tidy()  # now, rather than in the middle of a press, or of a tune's first note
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
        """A press, or else a repeat. Repeats are made only when asked for, so they never pile up."""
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
        """The press that ends it does nothing else."""
        self.device.set_awake(False)
        while not self.device.take():
            self.device.nap()
        self.device.set_awake(True)
