"""What boot.py and code.py call. Either the games or a PC may write to the drive, never both."""

import time

import digitalio
import microcontroller
import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Wiring


def pin(number: int) -> "microcontroller.Pin":
    found: microcontroller.Pin = getattr(microcontroller.pin, f"GPIO{number}")  # type: ignore[attr-defined]
    return found


def claim_drive(wiring: "Wiring") -> None:
    """B held at power-on leaves the drive to the PC, and the REPL to its owner."""
    for number in wiring.BUTTONS["b"]:
        button = digitalio.DigitalInOut(pin(number))
        button.switch_to_input(digitalio.Pull.UP)
        time.sleep(0.001)
        if not button.value:
            return
    storage.remount("/", readonly=False)


def start(wiring: "Wiring") -> None:
    if storage.getmount("/").readonly:
        print("The PC has the drive. To play, eject it and switch on again without holding B.")
        return
    from firmware.drivers.circuitpython.handheld import Handheld
    from firmware.main import main

    main(Handheld(wiring))
