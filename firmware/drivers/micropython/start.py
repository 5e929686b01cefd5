"""The first of our code that runs. If B is held at power-on, it loads no driver and leaves the REPL."""

import time

from machine import Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import Wiring


def start(wiring: "Wiring") -> None:
    """Run the games. The board's facts are used up: `wiring` is empty once the drivers are ready."""
    pins = [Pin(number, Pin.IN, Pin.PULL_UP) for number in wiring.BUTTONS["b"]]
    time.sleep_us(500)  # The pull-up needs a moment to charge the line.
    if not all(pin() for pin in pins):
        print("B is held, so PRL Pocket has not started. Ctrl-D starts it.")
        return
    from firmware.drivers.micropython.assembly import assemble
    from firmware.main import main

    main(assemble(wiring))
