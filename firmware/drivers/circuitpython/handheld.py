"""A handheld under CircuitPython. It is the Device that firmware/device.py describes."""

import gc
import hashlib
import time
import traceback

import memorymap
import microcontroller
import supervisor

from engine.const import const
from firmware.drivers.base_device import BaseDevice
from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from analogio import AnalogIn
    from digitalio import DigitalInOut
    from keypad import Keys

    from firmware.device import Wiring
    from firmware.drivers.circuitpython.display import Display
    from firmware.platform import Store

# The watchdog's scratch register 2 keeps its value through a restart. CircuitPython clears register 0 as it
# starts, and the boot ROM uses 4 to 7.
_ERRAND_AT = const(0x40058014)
_CLOCK_DIVIDER = const(0x40008040)  # the processor's. Its second byte is the whole number.
_DARK_HZ = const(60_000_000)  # or a little more. USB needs the processor to stay well above 48 MHz.
_RANDOM_BIT = const(0x4006001C)
_NOISE_PAUSE_US = const(10)  # Quicker reads would show the oscillator's period.
_GAUGE_SETTLES_US = const(200)


class Hashes:
    """Stands for `hashlib`, which in CircuitPython has `new` and no `sha1`."""

    @staticmethod
    def sha1(data: bytes) -> object:
        return hashlib.new("sha1", data)


def battery_gauge(adc: "AnalogIn", enable: "DigitalInOut | None") -> "Callable[[], int]":
    """Make a gauge that holds `enable` high only while it reads: on a plain Pico, GP25 is the LED."""

    def read() -> int:
        if enable:
            enable.value = True
            microcontroller.delay_us(_GAUGE_SETTLES_US)
        reading = adc.value
        if enable:
            enable.value = False
        return reading

    return read


class Handheld(BaseDevice):
    pace, animates = 10, False  # It lacks viper.
    held_actions = 127
    held_high: "list[DigitalInOut]"  # the pins of HOLD_HIGH, kept for as long as the games run

    def __init__(
        self,
        wiring: "Wiring",
        display: "Display",
        store: "Store",
        scanner: "Keys",
        button_keys: bytes,
        tone: "Callable[[int], None] | None",
        gauge: "Callable[[], int] | None",
    ) -> None:
        """`button_keys` holds our key for each of the scanner's buttons."""
        super().__init__(wiring, display, store, tone, gauge)
        self._display, self._keypad, self._keys = display, scanner, button_keys
        self._down = bytearray(len(button_keys))
        self._oscillator = memorymap.AddressRange(start=_RANDOM_BIT, length=4)
        self.press_time = 0
        self._scratch = memorymap.AddressRange(start=_ERRAND_AT, length=4)
        self.errand, self._scratch[0:4] = self._scratch[0:4][0], bytes(4)

    def start_again(self, errand: int) -> None:
        """A mere reload would close the container, and so rewrite a directory that a power cut could ruin."""
        self._scratch[0:4] = bytes((errand, 0, 0, 0))
        microcontroller.reset()

    def noise(self, samples: bytearray) -> None:
        for at in range(len(samples)):
            microcontroller.delay_us(_NOISE_PAUSE_US)
            samples[at] = self._oscillator[0:4][0] & 1  # A register can only be read whole.

    def set_brightness(self, level: int) -> None:
        self._display.set_brightness(level)

    def ticks(self) -> int:
        return supervisor.ticks_ms()

    def nap(self) -> None:
        time.sleep(0.002)

    def begin_step(self, moves_cursor: bool, thinks: bool) -> None:
        """Left alone, CircuitPython collects only when the heap is full, which scatters what lives."""
        if not (moves_cursor or thinks):
            gc.collect()

    def take(self) -> int:
        while event := self._keypad.events.get():
            self._down[event.key_number] = event.pressed
            if event.pressed:
                self.press_time = time.monotonic_ns() // 1000 & 0x3FFFFFFF
                return self._keys[event.key_number]
        if self._keypad.events.overflowed:  # A lost release would make its key repeat for ever.
            self._keypad.events.clear()
            self._down = bytearray(len(self._keys))
        return keys.NONE

    def is_held(self, key: int) -> bool:
        return any(down and own == key for own, down in zip(self._keys, self._down))

    def set_awake(self, awake: bool) -> None:
        """The chip slows down in the dark. `cpu.frequency` would lower the voltage before the clock."""
        divider = 1 if awake else microcontroller.cpu.frequency // _DARK_HZ
        memorymap.AddressRange(start=_CLOCK_DIVIDER, length=4)[0:4] = bytes((0, divider, 0, 0))
        self._display.set_awake(awake)

    def describe(self, error: BaseException) -> str:
        return "".join(traceback.format_exception(error))

    def restart(self) -> None:
        microcontroller.reset()

    def close(self) -> None:
        """CircuitPython frees the pins itself, but it would leave the clock slow."""
        self.set_awake(True)
