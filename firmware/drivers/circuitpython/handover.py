"""Gives the drive to a PC if B is held at power-on. The journal is moved to the drive first."""

import time

import digitalio
import storage

from firmware.drivers.circuitpython.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Wiring

_SIGN = ("Zapisuję. Nie wyłączaj.", "Saving. Do not switch off.")


def hand_over_if_asked(wiring: "Wiring") -> None:
    """The imports are inside the functions, because loading them would slow every ordinary start."""
    if not any(_is_held(number) for number in wiring.BUTTONS["b"]):
        return
    try:
        from firmware.drivers.circuitpython.drive import open_store

        open_store(lambda is_writing: _show_sign(wiring) if is_writing else None).move_to_drive()
    finally:  # Whatever fails, the owner must be able to mend it from the PC.
        storage.remount("/", readonly=True)


def _is_held(number: int) -> bool:
    button = digitalio.DigitalInOut(pin(number))
    button.switch_to_input(digitalio.Pull.UP)
    time.sleep(0.001)  # The pull-up needs a moment to charge the line.
    return not button.value


def _show_sign(wiring: "Wiring") -> None:
    """It stays until CircuitPython's console takes the screen, just after the move."""
    from firmware.drivers.circuitpython.display_setup import open_display
    from firmware.drivers.folder import ASSETS, Folder
    from firmware.ui import palette
    from firmware.ui.asset_pack import AssetPack
    from firmware.ui.font import Font

    display, font = open_display(wiring), Font(AssetPack(Folder(ASSETS)))
    for top in range(0, display.height, display.rows):
        band = (0, top, display.width, min(display.rows, display.height - top))
        display.clip(*band)
        display.rect(0, 0, display.width, display.height, palette.NAVY)
        for row, line in enumerate(_SIGN):
            display.text(font, line, font.width, (1 + 2 * row) * font.height, palette.YELLOW)
        display.send([band])
