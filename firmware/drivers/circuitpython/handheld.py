"""A handheld under CircuitPython. It is the Device that firmware/drivers/protocols.py describes."""

import gc
import time
import traceback

import analogio
import digitalio
import keypad
import memorymap
import microcontroller
import supervisor

from engine.const import const
from firmware.drivers.base_device import BaseDevice
from firmware.drivers.circuitpython.display import Display
from firmware.drivers.circuitpython.drive import open_store
from firmware.drivers.circuitpython.pins import pin
from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.drivers.protocols import Wiring

_RANDOM_BIT = const(0x4006001C)
_NOISE_PAUSE_US = const(10)  # quicker reads would show the oscillator's period
_SCAN_SECONDS = 0.01
_STEADY_SCANS = const(2)  # A level counts once so many scans have seen it. Bounce and spikes are shorter.
_GAUGE_SETTLES_US = const(200)


class Handheld(BaseDevice):
    is_slow = True

    def __init__(self, wiring: "Wiring") -> None:
        self._display = Display(wiring)  # first, while the heap is in one piece
        super().__init__(wiring, self._display, open_store(self._warn), _speaker(wiring), _gauge(wiring))
        buttons = [
            (keys.NAMES[name], number) for name, numbers in wiring.BUTTONS.items() for number in numbers
        ]
        self._keys = [key for key, _ in buttons]
        self.press_time = 0
        self._down = [False] * len(buttons)
        self._keypad = keypad.Keys(
            [pin(number) for _, number in buttons],
            value_when_pressed=False,
            pull=True,
            interval=_SCAN_SECONDS,
            debounce_threshold=_STEADY_SCANS,
        )
        self._held_high = [digitalio.DigitalInOut(pin(number)) for number in wiring.HOLD_HIGH]
        for output in self._held_high:
            output.switch_to_output(True)
        self._oscillator = memorymap.AddressRange(start=_RANDOM_BIT, length=4)

    def noise(self, samples: bytearray) -> None:
        for at in range(len(samples)):
            microcontroller.delay_us(_NOISE_PAUSE_US)
            samples[at] = self._oscillator[0:4][0] & 1  # a register is read whole, or not at all

    def set_brightness(self, level: int) -> None:
        self._display.set_brightness(level)

    def ticks(self) -> int:
        return supervisor.ticks_ms()

    def nap(self) -> None:
        time.sleep(0.002)

    def tidy(self) -> None:
        gc.collect()

    def hurry(self, hurried: bool) -> None:
        """Here garbage is collected only when it must be."""

    def take(self) -> int:
        while event := self._keypad.events.get():
            self._down[event.key_number] = event.pressed
            if event.pressed:
                self.press_time = time.monotonic_ns() // 1000 & 0x3FFFFFFF
                return self._keys[event.key_number]
        return keys.NONE

    def is_held(self, key: int) -> bool:
        return any(down and own == key for own, down in zip(self._keys, self._down))

    def set_awake(self, awake: bool) -> None:
        self._display.set_awake(awake)

    def describe(self, error: BaseException) -> str:
        return "".join(traceback.format_exception(error))

    def restart(self) -> None:
        microcontroller.reset()

    def close(self) -> None:
        """CircuitPython frees the pins itself. Its console takes the screen over, and should be seen."""
        self.set_awake(True)

    def _warn(self, is_writing: bool) -> None:
        if self.while_writing:
            self.while_writing(is_writing)


def _speaker(wiring: "Wiring") -> "Callable[[int], None] | None":
    if wiring.BUZZER is None and not wiring.I2S:
        return None
    from firmware.drivers.circuitpython.speakers import Amplifier, Buzzer

    if wiring.I2S:
        return Amplifier(*wiring.I2S).tone
    return Buzzer(wiring.BUZZER or 0, wiring.BUZZER_PULSE_US).tone


def _gauge(wiring: "Wiring") -> "Callable[[], int] | None":
    if wiring.BATTERY is None:
        return None
    gauge = analogio.AnalogIn(pin(wiring.BATTERY))
    if wiring.BATTERY_ENABLE is None or wiring.BATTERY_ENABLE == 25 and _has_radio():
        return lambda: gauge.value
    enable = digitalio.DigitalInOut(pin(wiring.BATTERY_ENABLE))
    enable.switch_to_output(False)

    def read() -> int:
        """The pin is high only for the reading, because on a plain Pico GP25 is the LED."""
        enable.value = True
        microcontroller.delay_us(_GAUGE_SETTLES_US)
        reading = gauge.value
        enable.value = False
        return reading

    return read


def _has_radio() -> bool:
    """A build for the Pico W keeps GP25 for its radio, and reads GP29 without our help."""
    try:
        import cyw43  # noqa: F401
    except ImportError:
        return False
    return True
