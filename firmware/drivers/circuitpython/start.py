"""The two functions that boot.py and code.py call.

Either the games or a PC may write to the drive, never both.
"""

import hashlib
import sys

import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import Wiring


class _Hashes:
    """Stands for `hashlib`, which in CircuitPython has `new` and no `sha1`."""

    @staticmethod
    def sha1(data: bytes) -> object:
        return hashlib.new("sha1", data)


def claim_drive(wiring: "Wiring") -> None:
    """Take the drive for the games. If B is held, leave it to the PC instead."""
    from firmware.drivers.circuitpython.handover import is_asked_for

    storage.remount("/", readonly=is_asked_for(wiring))


def start(wiring: "Wiring") -> None:
    """Run the games. The board's facts are used up: `wiring` is empty once the drivers are ready."""
    if storage.getmount("/").readonly:
        print("The PC has the drive. To play, eject it and switch on again without holding B.")
        return
    from firmware.drivers import sitronix
    from firmware.drivers.circuitpython import assembly, container, display_setup, drive, fat

    handheld = assembly.assemble(wiring)
    # Give the games the heap that only starting needed. An emptied module is freed even if it is still named.
    for module in (assembly, container, display_setup, drive, fat, sitronix, wiring):
        sys.modules.pop(module.__name__).__dict__.clear()  # type: ignore[union-attr]
    sys.modules["hashlib"] = _Hashes  # type: ignore[assignment]
    from firmware.main import main

    main(handheld)
