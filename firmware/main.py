"""Runs the application on a handheld, and shows the crash screen if it raises an exception."""

import sys

from firmware.loop import Loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import Device


def main(device: "Device") -> None:
    """It ends with Ctrl-C, or when the owner restarts after a fault."""
    drivers = list(sys.modules)
    try:
        try:
            _with_the_games(device).run()
        except Exception as error:
            fault = error
        # The fault may be that memory ran out, so let go of the application and of its code.
        device.release([name for name in sys.modules if name not in drivers])
        from firmware.crash import CrashScreen

        Loop(device, CrashScreen(device, fault)).run()
    finally:
        device.close()


def _with_the_games(device: "Device") -> Loop:
    from firmware.app import App

    return Loop(device, App(device))
