"""What both runtimes' handhelds share: the board's features, playing tunes and judging the battery."""

import gc

from engine.const import const
from firmware.drivers.folder import ASSETS, Folder
from firmware.loop import elapsed
from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.drivers.protocols import Wiring
    from firmware.platform import Assets, Canvas, Store

_VOLTS_PER_COUNT = 3 * 3.3 / 65535  # The pin sees a third of the battery's voltage.
_READINGS = const(4)
_RECOVERY_VOLTS = 0.1  # This keeps the low-battery mark from coming and going at the limit.

MOST_GARBAGE = const(20_000)  # bytes
CROWDED = const(31_000)  # With fewer bytes than this free, speed gives way to safety.
_LEAST_GARBAGE = const(3_000)  # That is less than the heap's plugs take, so nothing lasting lies among them.


def garbage_limit(free: int) -> int:
    """After how many bytes MicroPython should collect garbage, when so many are free.

    Left until the heap is full, garbage would scatter what lives all over it, and leave no wide space for a
    module or a file's buffer.
    """
    return _LEAST_GARBAGE if free < CROWDED else min(MOST_GARBAGE, free // 3)


class BaseDevice:
    noise_name = "oscillator"
    is_crowded = store_lags = False
    # The screens may set this. It is called with True before a write that a power cut could harm, and with
    # False after it. Only CircuitPython's drive has such writes.
    while_writing: "Callable[[bool], None] | None" = None

    def __init__(
        self,
        wiring: "Wiring",
        canvas: "Canvas",
        store: "Store",
        tone: "Callable[[int], None] | None",
        gauge: "Callable[[], int] | None",
    ) -> None:
        """`tone(hertz)` sounds until it is called again, and 0 is silence. `gauge()` gives 0 to 65535."""
        self.canvas, self.store = canvas, store
        self.assets: Assets = Folder(ASSETS)
        self.buttons = sorted(keys.NAMES[name] for name in wiring.BUTTONS)
        self.letters = wiring.LETTERS
        self.has_speaker = tone is not None
        self.has_backlight = wiring.BACKLIGHT is not None
        self._tone = tone
        self._notes: tuple[int, ...] = ()  # the notes of the tune that are still to come
        self._note_began = self._note_ms = 0
        self._gauge = gauge
        self._low_volts = wiring.BATTERY_LOW_VOLTS
        self._low = self._knows_all_names = False

    def tidy(self) -> None:
        if not self._knows_all_names:  # This waits until the first screen is up, because it takes 0.4 s.
            gc.collect()
            from firmware.drivers.all_names import IS_LOADED

            self._knows_all_names = IS_LOADED
        gc.collect()

    def play(self, notes: "tuple[int, ...]") -> None:
        """The tune starts at the next `keep_playing`, so that a redraw does not stretch its first note."""
        self._notes, self._note_ms = notes + (0, 0), 0

    def keep_playing(self, now: int) -> None:
        notes = self._notes
        if notes and self._tone and elapsed(self._note_began, now) >= self._note_ms:
            self._tone(notes[0])
            self._note_began, self._note_ms, self._notes = now, notes[1], notes[2:]

    def battery_low(self) -> bool:
        if self._gauge:
            volts = sum(self._gauge() for _ in range(_READINGS)) * _VOLTS_PER_COUNT / _READINGS
            self._low = volts < self._low_volts + self._low * _RECOVERY_VOLTS
        return self._low
