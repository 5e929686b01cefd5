"""Opens the bus, starts the panel and makes a Display of them. It is needed only at power-on."""

import time

import board
import busio
import displayio
import fourwire
import pwmio

from engine.const import const
from firmware.drivers import panels
from firmware.drivers.circuitpython.display import Display
from firmware.drivers.circuitpython.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device import Wiring

_BAND_PIXELS = const(1280)  # how much of the frame is held at a time
_SPARE_MS = const(5)  # CircuitPython may sleep a little less than it is asked to.


def open_display(wiring: "Wiring") -> Display:
    band = displayio.Bitmap(_BAND_PIXELS, 1, 1 << 16)
    inks = [ink >> 8 | ink << 8 & 0xFF00 for ink in panels.inks(16)]  # The high byte must go first.
    spi = _open_spi(wiring)
    bus = _open_bus(spi, wiring)
    light = None
    if wiring.BACKLIGHT is not None:
        light = pwmio.PWMOut(pin(wiring.BACKLIGHT), frequency=wiring.BACKLIGHT_HZ)
    _start_panel(bus, wiring)
    display = Display(wiring, band, inks, bus, light)
    display.spi = spi
    return display


def _open_spi(wiring: "Wiring") -> busio.SPI:
    """Some builds have started the display already. The Sprig's build keeps the bus when it lets go."""
    displayio.release_displays()
    try:
        return busio.SPI(pin(wiring.SCK), pin(wiring.MOSI))
    except ValueError:
        spi: busio.SPI = board.SPI()
        spi.try_lock()
        spi.configure()  # Asked for the rate that it had, it would keep the divider of the old clock.
        spi.unlock()
        return spi


def _open_bus(spi: busio.SPI, wiring: "Wiring") -> fourwire.FourWire:
    return fourwire.FourWire(
        spi,
        command=pin(wiring.DC),
        chip_select=None if wiring.CS is None else pin(wiring.CS),
        reset=None if wiring.RESET is None else pin(wiring.RESET),
        baudrate=int(wiring.SPI_MHZ * 1000) * 1000,
        polarity=wiring.SPI_MODE & 1,
        phase=wiring.SPI_MODE & 1,
    )


def _start_panel(bus: fourwire.FourWire, wiring: "Wiring") -> None:
    if wiring.RESET is None:
        bus.send(panels.SWRESET, b"")
    time.sleep((panels.RESET_MS + _SPARE_MS) / 1000)
    bus.send(panels.SLPOUT, b"")
    time.sleep((panels.PANELS[wiring.PANEL][panels.WAKING_MS] + _SPARE_MS) / 1000)
    for setting in panels.settings(wiring, 16):
        bus.send(setting[0], bytes(setting[1:]))
