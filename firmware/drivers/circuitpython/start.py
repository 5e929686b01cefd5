"""The two functions that boot.py and code.py call.

Either the games or a PC may write to the drive, never both.
"""

import time

import digitalio
import storage

from firmware.drivers.circuitpython.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Wiring


def claim_drive(wiring: "Wiring") -> None:
    """Take the drive for the games. If B is held, bring it up to date and leave it to the PC instead."""
    is_for_the_pc = any(_is_held(number) for number in wiring.BUTTONS["b"])
    storage.remount("/", readonly=False)
    if is_for_the_pc:
        try:
            from firmware.drivers.circuitpython.handover import hand_over

            hand_over(wiring)
        finally:  # Whatever fails, the owner must be able to mend it from the PC.
            storage.remount("/", readonly=True)


def _is_held(number: int) -> bool:
    button = digitalio.DigitalInOut(pin(number))
    button.switch_to_input(digitalio.Pull.UP)
    time.sleep(0.001)  # The pull-up needs a moment to charge the line.
    return not button.value


def start(wiring: "Wiring") -> None:
    if storage.getmount("/").readonly:
        print("The PC has the drive. To play, eject it and switch on again without holding B.")
        return
    from firmware.drivers.circuitpython.handheld import Handheld
    from firmware.main import main

    main(Handheld(wiring))
