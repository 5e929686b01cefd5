"""Sends what canvas.py has drawn to the panel, which stays dark until it holds a whole frame."""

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
from firmware.ui import palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Wiring

_THEN_WAIT = const(0x80)  # Added to a command's count of parameters, it says that milliseconds follow them.
_STRIP = const(8)  # pixels. The band is shown as upright strips of this width, each one word of a row.
_STRIP_BYTES = const(4)


class Display(BitmapCanvas):
    def __init__(self, wiring: "Wiring") -> None:
        super().__init__(wiring.WIDTH, wiring.HEIGHT)
        self._wiring = wiring
        self._row = bytearray(2 * wiring.WIDTH)  # one row of pixels, as RGB565
        self._range = bytearray(4)
        self._level = 5
        self._started = False
        self._bus = _open_bus(wiring)
        self._panel = _start_panel(self._bus, wiring)
        inks = displayio.Palette(len(palette.RGB))
        for colour, rgb in enumerate(palette.RGB):
            inks[colour] = rgb
        self._strips = displayio.TileGrid(
            self.band, pixel_shader=inks, width=self.width // _STRIP, tile_width=_STRIP, tile_height=self.rows
        )
        group = displayio.Group()
        group.append(self._strips)
        self._panel.root_group = group

    def send(self, boxes: "list[tuple[int, int, int, int]]") -> None:
        for x, y, width, height in boxes:
            self._send_box(x, y, width, height)
            if not self._started and y + height == self.height:
                self._started = True
                self.set_awake(True)

    def _send_box(self, x: int, y: int, width: int, height: int) -> None:
        """Send the box row by row. displayio's own `refresh` would paint over the other bands.

        `fill_row` converts a row to RGB565, and takes 5 microseconds for each pixel that is on the screen.
        So only the strips under the box are put there, at its right edge, and a row that equals the one
        above it is not converted again.
        """
        first, count = x // _STRIP, (x % _STRIP + width + _STRIP - 1) // _STRIP
        for place in range(count):
            self._strips[place] = first + place
        self._strips.x = self.width - count * _STRIP
        start = 2 * (self._strips.x + x % _STRIP)
        pixels = memoryview(self._row)[start : start + 2 * width]

        band, stride = memoryview(self.band), self.width // 2  # type: ignore[arg-type]
        send, span = self._bus.send, self._range
        left, top = self._wiring.OFFSET
        struct.pack_into(">HH", span, 0, left + x, left + x + width - 1)
        send(sitronix.CASET, span)
        above = None
        for row in range(y, y + height):
            start = row % self.rows * stride + first * _STRIP_BYTES
            source = band[start : start + count * _STRIP_BYTES]
            if source != above:
                self._panel.fill_row(row % self.rows, self._row)  # type: ignore[arg-type]
                above = source
            struct.pack_into(">HH", span, 0, top + row, top + row)
            send(sitronix.RASET, span)
            send(sitronix.RAMWR, pixels)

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
