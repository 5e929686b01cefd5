"""Runs the screens on a handheld, whose runtime's start.py made the device, and catches what they drop."""

import gc
import sys

from firmware.loop import Loop
from firmware.overlays import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Device


def main(device: "Device") -> None:
    """Ends with Ctrl-C, or when the owner restarts after a fault."""
    drivers = list(sys.modules)
    try:
        try:
            _play(device)
        except Exception as error:
            fault = error
        for name in list(sys.modules):  # the fault may be that memory ran out
            if name not in drivers:
                unload(name)
        gc.collect()
        from firmware.crash import CrashScreen

        Loop(device, CrashScreen(device, fault)).run()
    finally:
        device.close()


def _play(device: "Device") -> None:
    from firmware.app import App

    Loop(device, App(device)).run()
