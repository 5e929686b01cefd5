"""The two functions that boot.py and code.py call.

Either the games or a PC may write to the drive, never both.
"""

import sys

import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import Device, Wiring

_ONLY_FOR_STARTING = """panels module_table save_folder circuitpython.assembly circuitpython.clock
circuitpython.container circuitpython.display_setup circuitpython.drive circuitpython.fat"""


def claim_drive(wiring: "Wiring") -> None:
    """Take the drive for the games. If B is held, or the games cannot run, leave it to the PC instead."""
    from firmware.drivers.circuitpython.handover import is_asked_for

    storage.remount("/", readonly="RP2040" not in sys.platform or is_asked_for(wiring))


def start(wiring: "Wiring") -> "Device | None":
    """The handheld, if the games are to run. The board's facts are used up: `wiring` is then empty."""
    if "RP2040" not in sys.platform:  # The drivers know only that chip's registers.
        print("On a Pico 2, PRL Pocket needs MicroPython. Na Pico 2 PRL Pocket wymaga MicroPythona.")
        return None
    if storage.getmount("/").readonly:
        print("The PC has the drive. To play, eject it and switch on again without holding B.")
        return None
    from firmware.drivers.circuitpython.clock import set_clock

    set_clock(wiring.CLOCK_MHZ)
    from firmware.drivers.base_device import release
    from firmware.drivers.circuitpython.assembly import assemble

    handheld = assemble(wiring)
    # Give the games the heap that only starting needed. An emptied module is freed even if it is still named.
    for name in _ONLY_FOR_STARTING.split():
        sys.modules.pop("firmware.drivers." + name).__dict__.clear()
    sys.modules.pop(wiring.__name__).__dict__.clear()  # type: ignore[attr-defined]
    release([__name__])
    return handheld
