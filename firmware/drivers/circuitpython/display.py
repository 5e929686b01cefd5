"""The sending half of the Canvas. The panel stays dark until it holds a whole frame."""

import gc
import struct
import time

import board
import busdisplay
import busio
import displayio
import fourwire

from engine.const import const
from firmware.drivers import sitronix
from firmware.drivers.circuitpython.canvas import BitmapCanvas
from firmware.drivers.circuitpython.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Wiring

_THEN_WAIT = const(0x80)  # in a count of parameters: they are followed by a number of milliseconds


class Display(BitmapCanvas):
    def __init__(self, wiring: "Wiring") -> None:
        super().__init__(wiring.WIDTH, wiring.HEIGHT)
        self._wiring = wiring
        self._row = bytearray(2 * wiring.WIDTH)
        self._level = 5
        self._started = False
        self._bus = _open_bus(wiring)
        self._panel = _start_panel(self._bus, wiring)
        self._panel.root_group = self.group

    def send(self, boxes: "list[tuple[int, int, int, int]]") -> None:
        """displayio turns each row into RGB565. Its `refresh` would paint over the other bands."""
        columns, rows = self._wiring.OFFSET
        for x, y, width, height in boxes:
            self._bus.send(sitronix.CASET, struct.pack(">HH", columns + x, columns + x + width - 1))
            for row in range(y, y + height):
                pixels = bytes(self._panel.fill_row(row % self.rows, self._row))  # type: ignore[arg-type]
                self._bus.send(sitronix.RASET, struct.pack(">HH", rows + row, rows + row))
                self._bus.send(sitronix.RAMWR, pixels[2 * x : 2 * (x + width)])
            if not self._started and y + height == self.height:
                self._started = True
                self.set_awake(True)
        gc.collect()  # drawing leaves much behind, among which lasting objects would break the heap up

    def set_brightness(self, level: int) -> None:
        self._level = level
        if self._started:
            self._light(level)

    def set_awake(self, awake: bool) -> None:
        self._bus.send(sitronix.DISPON if awake else sitronix.DISPOFF, b"")
        self._light(self._level if awake else 0)

    def _light(self, level: int) -> None:
        if self._wiring.BACKLIGHT is not None:
            self._panel.brightness = sitronix.BRIGHTNESS[level] / 65535


def _open_bus(wiring: "Wiring") -> fourwire.FourWire:
    """Some builds have started the display in their own way. The Sprig's keeps the bus when it lets go."""
    displayio.release_displays()
    try:
        spi = busio.SPI(pin(wiring.SCK), pin(wiring.MOSI))
    except ValueError:
        spi = board.SPI()
    return fourwire.FourWire(
        spi,
        command=pin(wiring.DC),
        chip_select=None if wiring.CS is None else pin(wiring.CS),
        reset=None if wiring.RESET is None else pin(wiring.RESET),
        baudrate=int(wiring.SPI_MHZ * 1000) * 1000,
        polarity=wiring.SPI_MODE & 1,
        phase=wiring.SPI_MODE & 1,
    )


def _start_panel(bus: fourwire.FourWire, wiring: "Wiring") -> busdisplay.BusDisplay:
    if wiring.RESET is None:
        bus.send(sitronix.SWRESET, b"")
    time.sleep((sitronix.RESET_MS + 5) / 1000)
    sequence = bytes((sitronix.SLPOUT, _THEN_WAIT, sitronix.waking_ms(wiring) + 5))
    for setting in sitronix.settings(wiring):
        sequence += bytes([setting[0], len(setting) - 1] + setting[1:])
    return busdisplay.BusDisplay(
        bus,
        sequence,
        width=wiring.WIDTH,
        height=wiring.HEIGHT,
        colstart=wiring.OFFSET[0],
        rowstart=wiring.OFFSET[1],
        backlight_pin=None if wiring.BACKLIGHT is None else pin(wiring.BACKLIGHT),
        brightness=0.0,
        auto_refresh=False,
        backlight_pwm_frequency=wiring.BACKLIGHT_HZ,  # type: ignore[call-arg]
    )
