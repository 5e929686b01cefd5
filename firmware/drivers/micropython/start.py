"""The first thing that runs. B held at power-on leaves the REPL before any driver is loaded."""

import time

from machine import Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Wiring


def start(wiring: "Wiring") -> None:
    pins = [Pin(number, Pin.IN, Pin.PULL_UP) for number in wiring.BUTTONS["b"]]
    time.sleep_us(500)  # for the pull-up to charge the line
    if not all(pin() for pin in pins):
        print("B is held, so PRL Pocket has not started. Ctrl-D starts it.")
        return
    from firmware.drivers.micropython.handheld import Handheld
    from firmware.main import main

    main(Handheld(wiring))
