"""What both runtimes' handhelds share: the board's features, playing tunes and judging the battery."""

import gc
import sys

from engine.const import const
from firmware.drivers.folder import ASSETS, Folder
from firmware.loop import elapsed
from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.device import Wiring
    from firmware.platform import Assets, Canvas, Store

_VOLTS_PER_COUNT = 3 * 3.3 / 65535  # The pin sees a third of the battery's voltage.
_READINGS = const(4)
_RECOVERY_VOLTS = 0.1  # This keeps the low-battery mark from coming and going at the limit.


def garbage_limit() -> int:
    """After how many bytes MicroPython should collect garbage.

    Left until the heap is full, garbage would scatter what lives all over it, and leave no wide space.
    """
    return gc.mem_free() // 6  # type: ignore[attr-defined, no-any-return]


def release(modules: "list[str]") -> None:
    for name in sorted(modules, reverse=True):
        module = sys.modules.pop(name, None)
        package, _, last = name.rpartition(".")
        if module and getattr(sys.modules.get(package), last, None) is module:
            delattr(sys.modules[package], last)  # A package holds on to its modules too.
    module = None
    gc.collect()


class BaseDevice:
    noise_name = "oscillator"
    store_lags = False
    errand = 0
    stick = b""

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
        self._low = False
        self._game = ""  # the one whose names the interpreter knows

    def enter_game(self, game: str, errand: int) -> None:
        """The interpreter keeps each name for good, in pools that double in size.

        Left to itself, it would claim the last pool, 9 KB in one piece, in the middle of a match. So the
        build lists the names of a match in one module, and they are learnt now. Only a restart forgets them.
        """
        if not self._game:
            self._game = game
            __import__("firmware.drivers.names_of_" + game)
        elif self._game != game:
            self.start_again(errand)

    def start_again(self, errand: int) -> None:
        """Restart the interpreter, and leave it this number."""
        raise NotImplementedError

    def release(self, modules: "list[str]") -> None:
        release(modules)

    def tidy(self) -> None:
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
