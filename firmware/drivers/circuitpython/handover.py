"""Tells whether B is held at power-on, which gives the drive to a PC."""

import time

import digitalio

from firmware.drivers.circuitpython.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import Wiring


def is_asked_for(wiring: "Wiring") -> bool:
    return any(_is_held(number) for number in wiring.BUTTONS["b"])


def _is_held(number: int) -> bool:
    button = digitalio.DigitalInOut(pin(number))
    button.switch_to_input(digitalio.Pull.UP)
    time.sleep(0.001)  # The pull-up needs a moment to charge the line.
    return not button.value
