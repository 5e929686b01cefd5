"""The sending half of the Canvas: an ST7789 or ST7735 on SPI, and its backlight."""

# Viper cannot compile `-> None`, and takes any buffer for a pointer.
# mypy: disable-error-code="no-untyped-def, arg-type"

import gc
import struct
from time import sleep_ms, sleep_us, ticks_add, ticks_diff, ticks_ms

import machine
import micropython
import rp2
from machine import PWM, SPI, Pin, Timer
from micropython import const

from firmware.drivers import sitronix
from firmware.drivers.micropython.frame import PIXELS_START, Frame
from firmware.ui import palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.drivers.protocols import Wiring

_CLOCK_HZ = const(125_000_000)
_BACKLIGHT_HZ = const(20_000)  # above hearing

# A whole frame appears at once, but a wide one, or a Pico W's smaller heap, leaves the games too little.
_ROOMY = const(185_000)  # free bytes, once the drivers are loaded
_MOST_PIXELS = const(240 * 240)
_FEW_PIXELS = const(160 * 128)
_BAND = const(40)  # rows

# Registers, as indices of words, and their bits.
_SPI_STATUS = const(3)
_SPI_BUSY = const(1 << 4)
_DMA_CONTROL = const(4)
_DMA_BUSY = const(1 << 24)
_DMA_COUNT = const(14)
_DMA_READ_AND_START = const(15)


class Display(Frame):
    """Starts in three stages, so that the panel's waits pass while the screens load: creation resets it,
    a timer wakes it, and the first frame sets it up and lights it."""

    def __init__(self, wiring: "Wiring") -> None:
        gc.collect()
        whole = (_MOST_PIXELS if gc.mem_free() > _ROOMY else _FEW_PIXELS) >= wiring.WIDTH * wiring.HEIGHT
        super().__init__(wiring.WIDTH, wiring.HEIGHT, 0 if whole else _BAND)
        self._wiring = wiring
        self._level = 5
        self._ready_at: Any = None  # for its settings; known once it is woken
        self._set_up = self._started = False

        # Or the peripherals stay at 48 MHz, and SPI at 24.
        machine.freq(_CLOCK_HZ, _CLOCK_HZ)  # type: ignore[call-overload]
        bus, idle = wiring.SCK >> 3 & 1, wiring.SPI_MODE & 1
        # The bus comes first: it claims a pin for MISO, which may be one of those below.
        hertz = int(wiring.SPI_MHZ * 1000) * 1000
        self._spi = SPI(bus, hertz, polarity=idle, phase=idle, sck=Pin(wiring.SCK), mosi=Pin(wiring.MOSI))
        self._spi_address = 0x4003C000 + 0x4000 * bus
        self._light = None
        if wiring.BACKLIGHT is not None:
            self._light = PWM(Pin(wiring.BACKLIGHT), freq=_BACKLIGHT_HZ, duty_u16=0)
        for number in wiring.HOLD_HIGH:
            Pin(number, Pin.OUT, value=1)
        self._dc = Pin(wiring.DC, Pin.OUT, value=1)
        self._cs: Any = (lambda level: None) if wiring.CS is None else Pin(wiring.CS, Pin.OUT, value=1)

        if wiring.RESET is None:
            self._command(sitronix.SWRESET)
        else:
            reset = Pin(wiring.RESET, Pin.OUT, value=0)
            sleep_us(20)
            reset.on()
        self._timer = Timer(-1, mode=Timer.ONE_SHOT, period=sitronix.RESET_MS + 1, callback=self._leave_sleep)

        # The channel raises no interrupt, and is idle between frames, so a soft reset is always safe.
        self._dma = rp2.DMA()
        control = self._dma.pack_ctrl(size=0, inc_write=False, treq_sel=16 + 2 * bus, irq_quiet=True)
        self._dma.config(write=self._spi, ctrl=control)
        self._channel = self._dma.registers  # type: ignore[attr-defined]
        self._rows = bytearray(4 * wiring.WIDTH)  # two, as RGB565
        self._range = bytearray(4)
        self._pairs = bytearray(4 * 256)  # for each byte of the frame, its two pixels as RGB565
        inks = [rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F for rgb in palette.RGB]
        _pair_up(self._pairs, struct.pack(">16H", *inks))

    def send(self, boxes: "list[tuple[int, int, int, int]]") -> None:
        if not self._set_up:
            while self._ready_at is None or ticks_diff(self._ready_at, ticks_ms()) > 0:
                sleep_ms(1)
            for setting in sitronix.settings(self._wiring):
                self._command(setting[:1], setting[1:])
            self._set_up = True
        for x, y, width, height in boxes:
            self._send_box(x, y, width, height)
            if not self._started and y + height >= self.height:
                self._started = True
                self.set_awake(True)

    def set_brightness(self, level: int) -> None:
        self._level = level
        if self._light and self._started:
            self._light.duty_u16(sitronix.BRIGHTNESS[level])

    def set_awake(self, awake: bool) -> None:
        self._command(sitronix.DISPON if awake else sitronix.DISPOFF)
        if self._light:
            self._light.duty_u16(sitronix.BRIGHTNESS[self._level if awake else 0])

    def _leave_sleep(self, timer: Timer) -> None:
        self._command(sitronix.SLPOUT)
        self._ready_at = ticks_add(ticks_ms(), sitronix.SLPOUT_MS[self._wiring.PANEL] + 1)

    def _command(self, command: bytes, parameters: "bytes | bytearray" = b"") -> None:
        """Deselecting first puts the panel back in step, should a stray clock edge have reached it."""
        self._cs(1)
        self._dc(0)
        self._cs(0)
        self._spi.write(command)
        self._dc(1)
        self._spi.write(parameters)

    def _send_box(self, x: int, y: int, width: int, height: int) -> None:
        """Cut off at the screen's edges, and at the end of its band."""
        left, right = max(x, 0), min(x + width, self.width)
        top, bottom = max(y, 0), min(y + height, self.height, (y // self.rows + 1) * self.rows)
        if left >= right or top >= bottom:
            return
        columns, rows = self._wiring.OFFSET
        struct.pack_into(">HH", self._range, 0, columns + left, columns + right - 1)
        self._command(sitronix.CASET, self._range)
        struct.pack_into(">HH", self._range, 0, rows + top, rows + bottom - 1)
        self._command(sitronix.RASET, self._range)
        self._command(sitronix.RAMWR)
        self._stream(top % self.rows * self.width + left, right - left, bottom - top)

    @micropython.viper
    def _stream(self, first: int, width: int, height: int):
        """Widen each row while DMA sends the one before. Nothing interrupts viper, not even Ctrl-C."""
        frame, pairs = ptr8(self.memory), ptr32(self._pairs)
        dma, spi = ptr32(self._channel), ptr32(self._spi_address)
        stride = int(self.width) >> 1
        row = ptr32(self._rows)
        other = ptr32(int(row) + 4 * stride)
        odd = first & 1  # pixels are widened in pairs, so a row may begin with one that is not sent
        start, row_bytes = int(PIXELS_START) + (first >> 1), odd + width + 1 >> 1
        dma[_DMA_COUNT] = 2 * width
        for _ in range(height):
            at = 0
            while at < row_bytes:
                row[at] = pairs[frame[start + at]]
                at += 1
            while dma[_DMA_CONTROL] & _DMA_BUSY:
                pass
            dma[_DMA_READ_AND_START] = int(row) + 2 * odd
            row, other = other, row
            start += stride
        # DMA ends before the wire does. What the bus received is drained by the next command's write.
        while dma[_DMA_CONTROL] & _DMA_BUSY:
            pass
        while spi[_SPI_STATUS] & _SPI_BUSY:
            pass


@micropython.viper
def _pair_up(pairs: ptr32, inks: ptr16):
    for byte in range(256):
        pairs[byte] = inks[byte & 15] | inks[byte >> 4] << 16
