"""A handheld under MicroPython. It is the Device that firmware/device.py describes."""

import gc
import io
import select
import sys
import time

import machine
import micropython
from micropython import const

from firmware.drivers.base_device import BaseDevice, garbage_limit
from firmware.drivers.folder import SAVES
from firmware.drivers.micropython.chip import ERRAND_AT
from firmware.drivers.micropython.oscillator import read_noise
from firmware.drivers.save_folder import SaveFolder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO

    from firmware.device import Wiring
    from firmware.drivers.micropython.buttons import Buttons
    from firmware.drivers.micropython.display import Display

_CTRL_C = const(3)
_OPEN_FILE_BYTES = const(1148)  # littlefs needs this many in one piece for each file that is open.
_BLOCK = const(16)  # bytes, the unit in which the heap is given out
_WIDE_HOLE = const(200)  # blocks
_MOST_PLUGS = const(1500)
_PLUGS_A_MILLISECOND = const(32)
_GAUGE_SETTLES_US = const(200)
_DARK_HZ = const(64_000_000)  # USB needs the processor to stay well above 48 MHz.


class Saves(SaveFolder):
    """The saves' folder on littlefs, which keeps each change whole across a power cut."""

    def __init__(self, buttons: "Buttons") -> None:
        super().__init__(SAVES)
        self._buttons = buttons
        self._last: object = bytearray(_OPEN_FILE_BYTES)

    def open(self, name: str, mode: str = "rb") -> "IO[bytes]":
        """Each file keeps its room until the next is opened, so a save never finds the heap too broken up."""
        path, self._last = self._prefix + name, None
        try:
            file: IO[bytes] = open(path, mode)  # noqa: SIM115
        except OSError:
            self._last = bytearray(_OPEN_FILE_BYTES)
            raise
        self._last = file
        return file

    def __enter__(self) -> None:
        """Tell the buttons that their interrupts will be late, and make Ctrl-C wait.

        If KeyboardInterrupt were raised inside littlefs, half a file would be committed.
        """
        micropython.kbd_intr(-1)
        self._buttons.settle()
        self._buttons.flash_is_busy = True

    def __exit__(self, *fault: object) -> None:
        self._buttons.flash_is_busy = False
        micropython.kbd_intr(_CTRL_C)
        while select.select([sys.stdin], [], [], 0)[0]:
            if sys.stdin.buffer.read(1)[0] == _CTRL_C:
                raise KeyboardInterrupt


def battery_gauge(adc: machine.ADC, enable: machine.Pin) -> "Callable[[], int]":
    """Make a gauge that holds `enable` high only while it reads: on a plain Pico, GP25 is the LED."""

    def read() -> int:
        enable(1)
        time.sleep_us(_GAUGE_SETTLES_US)
        reading = adc.read_u16()
        enable(0)
        return reading

    return read


class Handheld(BaseDevice):
    pace, animates, held_actions = 130, True, 512

    def __init__(
        self,
        wiring: "Wiring",
        display: "Display",
        buttons: "Buttons",
        tone: "Callable[[int], None] | None",
        gauge: "Callable[[], int] | None",
    ) -> None:
        super().__init__(wiring, display, Saves(buttons), tone, gauge)  # type: ignore[arg-type]
        self._display, self._buttons = display, buttons
        self._hertz = machine.freq()
        self.press_time = 0
        self.errand, machine.mem32[ERRAND_AT] = machine.mem32[ERRAND_AT], 0
        self._garbage_limit = garbage_limit()

    def start_again(self, errand: int) -> None:
        """The panel keeps its picture meanwhile. PWM stops wherever it is, so the backlight goes fully on."""
        machine.mem32[ERRAND_AT] = errand
        self._display.set_brightness(5)
        self.nap()
        machine.soft_reset()

    def noise(self, samples: bytearray) -> None:
        read_noise(samples)

    def set_brightness(self, level: int) -> None:
        self._display.set_brightness(level)

    def ticks(self) -> int:
        return time.ticks_ms()  # type: ignore[return-value]

    def nap(self) -> None:
        time.sleep_ms(2)

    def tidy(self) -> None:
        super().tidy()
        self._garbage_limit = garbage_limit()  # That takes 4 ms, so it is not asked for each group.
        self._plug_holes()

    @micropython.native
    def _plug_holes(self) -> None:
        """Plug the heap's small holes with new garbage, up to the first wide hole.

        MicroPython searches from the lowest free block for each allocation of more than one block. Among a
        game's objects that search takes 0.3 ms, and would make a cursor press three times as slow.
        """
        gc.threshold(-1)
        adjoining = last = 0
        for plugs in range(_MOST_PLUGS):
            if not plugs % _PLUGS_A_MILLISECOND:
                self.keep_playing(self.ticks())  # Plugging takes up to 40 ms, and nothing must wait for it.
                if self._buttons.queued != self._buttons.taken:
                    break
            address = id(object())
            adjoining = adjoining + 1 if address - last == _BLOCK else 0
            last = address
            if adjoining == _WIDE_HOLE:
                break

    def begin_step(self, moves_cursor: bool, thinks: bool) -> None:
        gc.threshold(-1 if moves_cursor else self._garbage_limit)

    def release(self, modules: "list[str]") -> None:
        super().release(modules)
        gc.threshold(self._garbage_limit)

    def take(self) -> int:
        key = self._buttons.take()
        self.press_time = self._buttons.press_time  # type: ignore[assignment]
        return key

    def is_held(self, key: int) -> bool:
        return self._buttons.is_held(key)

    def set_awake(self, awake: bool) -> None:
        """The chip slows down in the dark, when nothing uses the bus, the backlight or the speaker."""
        if awake:
            machine.freq(self._hertz, self._hertz)  # type: ignore[call-overload]
        self._display.set_awake(awake)
        if not awake:
            machine.freq(_DARK_HZ)

    def describe(self, error: BaseException) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())

    def restart(self) -> None:
        machine.reset()

    def close(self) -> None:
        machine.freq(self._hertz, self._hertz)  # type: ignore[call-overload]  # It may have been dark.
        self._buttons.close()
        if self._tone:
            self._tone(0)
