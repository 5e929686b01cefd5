"""Sets up the pins that a board file describes, and makes a Handheld of them.

It runs only at power-on, and start.py then drops it from the heap. So nothing that lasts may be defined here.
"""

import os
import sys
import time

import analogio
import digitalio
import keypad
import memorymap
import microcontroller
import supervisor

from engine.const import const
from firmware.drivers import module_table
from firmware.drivers.circuitpython.display_setup import open_display
from firmware.drivers.circuitpython.drive import Drive
from firmware.drivers.circuitpython.handheld import Handheld, Hashes, battery_gauge
from firmware.drivers.circuitpython.pins import pin
from firmware.drivers.folder import SAVES
from firmware.drivers.save_folder import SaveFolder
from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.device import Wiring

_SCAN_SECONDS = 0.005
_STEADY_SCANS = const(2)  # A level counts once so many scans have seen it. Bounce and spikes are shorter.
_MOST_EVENTS = const(24)  # Each press makes two.
_RADIO_SELECT = const(25)
_DRIVE_START = const(0x10100000)  # where the chip sees the drive, in the builds without a radio
_LONGEST_DRIVE = const(0xF00000)


def assemble(wiring: "Wiring") -> Handheld:
    display = open_display(wiring)  # This comes first, while the heap is in one piece.
    module_table.stretch()
    buttons = [(keys.NAMES[name], number) for name, numbers in wiring.BUTTONS.items() for number in numbers]
    scanner = keypad.Keys(
        [pin(number) for _, number in buttons],
        value_when_pressed=False,
        pull=True,
        interval=_SCAN_SECONDS,
        debounce_threshold=_STEADY_SCANS,
        max_events=_MOST_EVENTS,
    )
    button_keys = bytes(key for key, _ in buttons)
    flash = memorymap.AddressRange(start=_DRIVE_START, length=_LONGEST_DRIVE)
    drive = Drive(SaveFolder(SAVES), flash, microcontroller.nvm, os.sync)  # type: ignore[arg-type]
    store = drive.open_store()
    tone, gauge = _open_speaker(wiring), _open_gauge(wiring)
    kind = _kind_of_handheld(wiring)
    handheld = kind(wiring, display, store, scanner, button_keys, tone, gauge)  # type: ignore[arg-type]
    handheld.held_high = [_output(number, True) for number in wiring.HOLD_HIGH]
    if not store:
        from firmware.drivers.circuitpython.notices import prepare_with_notices

        prepare_with_notices(drive, display, handheld.take)
        supervisor.reload()  # The games need a fresh heap, which holds none of that code or of its names.
        time.sleep(60)  # The reload breaks in.
    sys.modules["hashlib"] = Hashes  # type: ignore[assignment]
    return handheld


def _output(number: int, level: bool) -> digitalio.DigitalInOut:
    output = digitalio.DigitalInOut(pin(number))
    output.switch_to_output(level)
    return output


def _kind_of_handheld(wiring: "Wiring") -> "type[Handheld]":
    """Only a board with a stick has the code for it."""
    if not wiring.STICK:
        return Handheld
    from firmware.drivers.circuitpython.stick import StickHandheld

    return StickHandheld


def _open_speaker(wiring: "Wiring") -> "Callable[[int], None] | None":
    if wiring.BUZZER is None and not wiring.I2S:
        return None
    from firmware.drivers.circuitpython.speakers import Amplifier, Buzzer

    if wiring.I2S:
        return Amplifier(*wiring.I2S).tone
    return Buzzer(wiring.BUZZER or 0, wiring.BUZZER_PULSE_US).tone


def _open_gauge(wiring: "Wiring") -> "Callable[[], int] | None":
    if wiring.BATTERY is None:
        return None
    number = wiring.BATTERY_ENABLE
    enable = None if number is None or number == _RADIO_SELECT and _has_radio() else _output(number, False)
    return battery_gauge(analogio.AnalogIn(pin(wiring.BATTERY)), enable)


def _has_radio() -> bool:
    """A build for the Pico W keeps GP25 for its radio, and reads GP29 without our help."""
    try:
        import cyw43  # noqa: F401
    except ImportError:
        return False
    return True
