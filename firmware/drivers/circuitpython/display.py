"""Sends what canvas.py has drawn to the panel, which stays dark until it holds a whole frame."""

import struct

from engine.const import const
from firmware.drivers.circuitpython.canvas import BitmapCanvas
from firmware.drivers.sitronix import BRIGHTNESS, CASET, DISPOFF, DISPON, RAMWR, RASET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from displayio import Bitmap, TileGrid
    from fourwire import FourWire

    from firmware.device import Wiring

STRIP = const(8)  # pixels. displayio shows the band as upright strips of this width.
_STRIP_BYTES = const(4)  # in one row of the band


class Display(BitmapCanvas):
    spi: object  # CircuitPython 10.0 would collect the bus as garbage if only its FourWire knew of it

    def __init__(
        self, wiring: "Wiring", band: "Bitmap", strips: "TileGrid", bus: "FourWire", panel: "BusDisplay"
    ) -> None:
        super().__init__(band, wiring.HEIGHT)
        self._strips, self._bus, self._panel = strips, bus, panel
        self._offset, self._has_light = wiring.OFFSET, wiring.BACKLIGHT is not None
        self._row = bytearray(2 * wiring.WIDTH)  # one row of pixels, as RGB565
        self._range = bytearray(4)
        self._level = 5
        self._started = False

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
        first, count = x // STRIP, (x % STRIP + width + STRIP - 1) // STRIP
        for place in range(count):
            self._strips[place] = first + place
        self._strips.x = self.width - count * STRIP
        start = 2 * (self._strips.x + x % STRIP)
        pixels = memoryview(self._row)[start : start + 2 * width]

        band, stride = memoryview(self._band), self.width // 2  # type: ignore[arg-type]
        send, span = self._bus.send, self._range
        left, top = self._offset
        struct.pack_into(">HH", span, 0, left + x, left + x + width - 1)
        send(CASET, span)
        above = None
        for row in range(y, y + height):
            start = row % self.rows * stride + first * _STRIP_BYTES
            source = band[start : start + count * _STRIP_BYTES]
            if source != above:
                self._panel.fill_row(row % self.rows, self._row)
                above = source
            struct.pack_into(">HH", span, 0, top + row, top + row)
            send(RASET, span)
            send(RAMWR, pixels)

    def set_brightness(self, level: int) -> None:
        self._level = level
        if self._started:
            self._light(level)

    def set_awake(self, awake: bool) -> None:
        self._bus.send(DISPON if awake else DISPOFF, b"")
        self._light(self._level if awake else 0)

    def _light(self, level: int) -> None:
        if self._has_light:
            self._panel.brightness = BRIGHTNESS[level] / 65535
