"""Moves the journal to the drive before a PC gets it, with a sign on the screen meanwhile."""

from firmware.drivers.circuitpython.drive import open_store
from firmware.drivers.folder import ASSETS, Folder
from firmware.ui import palette
from firmware.ui.font import Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Wiring

_SIGN = ("Zapisuję. Nie wyłączaj.", "Saving. Do not switch off.")


def hand_over(wiring: "Wiring") -> None:
    """The sign stays until CircuitPython's console takes the screen, just after this."""
    open_store(lambda is_writing: _show_sign(wiring) if is_writing else None).move_to_drive()


def _show_sign(wiring: "Wiring") -> None:
    from firmware.drivers.circuitpython.display import Display

    display, font = Display(wiring), Font(Folder(ASSETS).read("font"))
    for top in range(0, display.height, display.rows):
        band = (0, top, display.width, min(display.rows, display.height - top))
        display.clip(*band)
        display.rect(0, 0, display.width, display.height, palette.NAVY)
        for row, line in enumerate(_SIGN):
            display.text(font, line, font.width, (1 + 2 * row) * font.height, palette.YELLOW)
        display.send([band])
