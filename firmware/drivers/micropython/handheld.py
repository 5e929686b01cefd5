"""A handheld under MicroPython: the Device of shapes.py."""

import gc
import io
import os
import select
import sys
import time

import machine
import micropython
from machine import ADC, Pin
from micropython import const

from firmware.drivers.base_device import BaseDevice
from firmware.drivers.folder import SAVES, Folder
from firmware.drivers.micropython.buttons import Buttons
from firmware.drivers.micropython.display import Display
from firmware.drivers.micropython.oscillator import read_noise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.drivers.protocols import Wiring

_CTRL_C = const(3)
# bytes. Left until the heap is full, garbage would scatter what lives all over it
_COLLECT_AFTER = const(20_000)
_BLOCK = const(16)  # bytes, the heap's unit
_WIDE_HOLE = const(200)  # blocks
_MOST_PLUGS = const(1500)
_RADIO_SELECT = const(25)  # a Pico W shares GP29 with its radio, which lets go while this pin is high


class Saves(Folder):
    def _put(self, name: str, mode: str, data: bytes) -> None:
        """Ctrl-C waits: raised inside littlefs, it would have half a file committed."""
        micropython.kbd_intr(-1)
        try:
            super()._put(name, mode, data)
        finally:
            micropython.kbd_intr(_CTRL_C)
            while select.select([sys.stdin], [], [], 0)[0]:
                if sys.stdin.buffer.read(1)[0] == _CTRL_C:
                    raise KeyboardInterrupt


class Handheld(BaseDevice):
    top_level = 5

    def __init__(self, wiring: "Wiring") -> None:
        self._display = Display(wiring)  # first, while the heap is in one piece
        super().__init__(wiring, self._display, Saves(SAVES), _speaker(wiring), _gauge(wiring))  # type: ignore[arg-type]
        self._buttons = Buttons(wiring.BUTTONS)
        self.press_time = 0
        self.hurry(False)

    def noise(self, samples: bytearray) -> None:
        read_noise(samples)

    def set_brightness(self, level: int) -> None:
        self._display.set_brightness(level)

    def ticks(self) -> int:
        return time.ticks_ms()  # type: ignore[return-value]

    def nap(self) -> None:
        time.sleep_ms(2)

    @micropython.native
    def tidy(self) -> None:
        """Collect, and then plug the small holes with new garbage, up to the first wide one.

        Each allocation of over one block searches from the lowest free block. Among a game's objects that
        takes 0.3 ms, and would make a cursor press three times as slow.
        """
        gc.collect()
        self.hurry(True)
        adjoining = last = 0
        for _ in range(_MOST_PLUGS):
            address = id(object())
            adjoining = adjoining + 1 if address - last == _BLOCK else 0
            last = address
            if adjoining == _WIDE_HOLE:
                break

    def hurry(self, hurried: bool) -> None:
        gc.threshold(-1 if hurried else _COLLECT_AFTER)

    def take(self) -> int:
        key = self._buttons.take()
        self.press_time = self._buttons.press_time  # type: ignore[assignment]
        return key

    def is_held(self, key: int) -> bool:
        return self._buttons.is_held(key)

    def set_awake(self, awake: bool) -> None:
        self._display.set_awake(awake)

    def describe(self, error: BaseException) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())

    def restart(self) -> None:
        machine.reset()

    def close(self) -> None:
        self._buttons.close()
        if self._tone:
            self._tone(0)


def _speaker(wiring: "Wiring") -> "Callable[[int], None] | None":
    """A board loads only the driver that it has a use for."""
    if wiring.BUZZER is not None:
        from firmware.drivers.micropython.buzzer import Buzzer

        return Buzzer(wiring.BUZZER).tone
    if wiring.I2S:
        from firmware.drivers.micropython.amplifier import Amplifier

        return Amplifier(wiring.I2S[0], wiring.I2S[1]).tone
    return None


def _gauge(wiring: "Wiring") -> "Callable[[], int] | None":
    if wiring.BATTERY is None:
        return None
    if wiring.BATTERY == 29 and "Pico W" in os.uname().machine:
        Pin(_RADIO_SELECT, Pin.OUT, value=1)
    return ADC(Pin(wiring.BATTERY)).read_u16
