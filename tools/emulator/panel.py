"""A model of an ST7789 or ST7735 panel. It lists in `faults` each rule that a driver breaks."""

import struct
from collections.abc import Callable

from PIL import Image

from host_sim.formats.board_file import PANEL_MEMORY, TURNED, Board

SWRESET, SLPOUT, INVOFF, INVON, DISPOFF, DISPON = 0x01, 0x11, 0x20, 0x21, 0x28, 0x29
CASET, RASET, RAMWR, MADCTL, COLMOD = 0x2A, 0x2B, 0x2C, 0x36, 0x3A

_RESET_PULSE_MS = 0.01
_RESET_TO_SLPOUT_MS = 120
_RESET_TO_COMMAND_MS = _SLPOUT_TO_COMMAND_MS = {"st7789": 5, "st7735": 120}
_PARAMETER_COUNTS = {CASET: 4, RASET: 4, MADCTL: 1, COLMOD: 1}
_RGB565 = 5


class Panel:
    def __init__(self, board: Board, now: Callable[[], float]) -> None:
        """`now()` is in milliseconds."""
        self.faults: list[str] = []
        self.lit_at: float | None = None  # when a picture could first be seen
        self.writing_since = 0.0  # when the latest RAMWR came
        self.settings: dict[int, bytes] = {}  # the parameters of each command since the last reset
        self._board, self._now = board, now
        self._kind: str = board.facts["PANEL"]
        self._columns, self._rows = PANEL_MEMORY[self._kind][:: -1 if board.facts["MADCTL"] & TURNED else 1]
        self._memory = bytearray(2 * self._columns * self._rows)
        self._written = bytearray(len(self._memory))
        self._backlight = not board.has_backlight
        self._reset_at: float | None = None
        self._held_since: float | None = None  # while the reset pin is low
        self._forget()

    @property
    def is_lit(self) -> bool:
        return self._backlight and self._awake and self._on

    def picture(self) -> Image.Image:
        """The picture in the panel's memory, whether or not it is lit."""
        red, green, blue = Image.frombytes("RGB", self._size, self._swapped(), "raw", "BGR;16").split()
        five, six = [v & 0xF8 | v >> 5 for v in range(256)], [v & 0xFC | v >> 6 for v in range(256)]
        return Image.merge("RGB", (red.point(five), green.point(six), blue.point(five)))

    def set_reset_pin(self, high: bool) -> None:
        if not high and self._held_since is None:
            self._held_since = self._now()
        elif high and self._held_since is not None:
            self.require(self._now() - self._held_since >= _RESET_PULSE_MS, "the reset pulse was too short")
            self._held_since = None
            self._reset()

    def set_backlight(self, on: bool) -> None:
        if on and not self._backlight:
            self.require(self._is_whole(), "the light came on before a whole frame")
        self._backlight = on
        self._notice_light()

    def receive(self, data: bytes, is_command: bool, mhz: float) -> None:
        self.require(mhz <= self._board.facts["SPI_MHZ"], f"the clock ran at {mhz} MHz")
        self.require(self._held_since is None, "bytes came during a reset")
        if is_command:
            for command in data:
                self._begin(command)
        elif self._command == RAMWR:
            self._store(data)
        else:
            self._parameters += data
            if len(self._parameters) == _PARAMETER_COUNTS.get(self._command, len(self._parameters)):
                self.settings[self._command] = self._parameters

    def require(self, holds: bool, fault: str) -> None:
        if not holds and fault not in self.faults:
            self.faults.append(fault)

    @property
    def _size(self) -> tuple[int, int]:
        return self._board.width, self._board.height

    def _forget(self) -> None:
        self._awake = self._on = self._inverted = False
        self.settings = {}
        self._command, self._parameters = 0, b""
        self._busy_until = 0.0
        self._position = 0  # bytes since RAMWR

    def _reset(self) -> None:
        self._forget()
        self._written = bytearray(len(self._memory))
        self._reset_at = self._now()
        self._busy_until = self._now() + _RESET_TO_COMMAND_MS[self._kind]

    def _begin(self, command: int) -> None:
        wanted = _PARAMETER_COUNTS.get(self._command, len(self._parameters))
        self.require(len(self._parameters) == wanted, f"command {self._command:#04x} had the wrong length")
        self.require(self._position % 2 == 0, "half a pixel was sent")
        self.require(self._now() >= self._busy_until, f"command {command:#04x} came too soon")
        self.require(self._reset_at is not None or command == SWRESET, "the panel was never reset")
        self._command, self._parameters, self._position = command, b"", 0
        if command == SWRESET:
            self._reset()
        elif command == SLPOUT:
            waited = self._now() - (self._reset_at or 0)
            self.require(waited >= _RESET_TO_SLPOUT_MS, "SLPOUT came too soon after the reset")
            self._awake, self._busy_until = True, self._now() + _SLPOUT_TO_COMMAND_MS[self._kind]
        elif command == RAMWR:
            self.writing_since = self._now()
            wanted_setup = {setup[0]: bytes(setup[1:]) for setup in self._board.facts["PANEL_SETUP"]}
            is_tuned = all(self.settings.get(code, b"") == data for code, data in wanted_setup.items())
            self.require(is_tuned, "the voltages or the gamma curves are not the board's")
        elif command in (INVOFF, INVON):
            self._inverted = command == INVON
        elif command in (DISPOFF, DISPON):
            self._on = command == DISPON
        self._notice_light()

    def _store(self, data: bytes) -> None:
        facts, settings = self._board.facts, self.settings
        self.require(settings.get(MADCTL) == bytes([facts["MADCTL"]]), "the picture is turned wrongly")
        self.require(settings.get(COLMOD, b"\0")[0] & 7 == _RGB565, "the pixels are not taken as RGB565")
        self.require(self._inverted == facts["INVERTED"], "the colours are inverted wrongly")
        left, right = struct.unpack(">HH", settings.get(CASET, b"\0\1\0\0"))
        top, bottom = struct.unpack(">HH", settings.get(RASET, b"\0\1\0\0"))
        row_bytes = 2 * (right - left + 1)
        if not (left <= right < self._columns and top <= bottom < self._rows):
            return self.require(False, "the window lies outside the panel's memory")
        if self._position + len(data) > row_bytes * (bottom - top + 1):
            return self.require(False, "more pixels came than the window holds")
        while data:
            row, offset = divmod(self._position, row_bytes)
            piece, data = data[: row_bytes - offset], data[row_bytes - offset :]
            start = 2 * ((top + row) * self._columns + left) + offset
            self._memory[start : start + len(piece)] = piece
            self._written[start : start + len(piece)] = b"\1" * len(piece)
            self._position += len(piece)
        return None

    def _visible(self, memory: bytearray) -> bytearray:
        left, top = self._board.facts["OFFSET"]
        starts = (2 * (row * self._columns + left) for row in range(top, top + self._board.height))
        return bytearray().join(memory[start : start + 2 * self._board.width] for start in starts)

    def _swapped(self) -> bytes:
        pixels = self._visible(self._memory)
        pixels[::2], pixels[1::2] = pixels[1::2], pixels[::2]
        return bytes(pixels)

    def _is_whole(self) -> bool:
        return 0 not in self._visible(self._written)

    def _notice_light(self) -> None:
        if self.is_lit and self.lit_at is None:
            self.require(self._is_whole(), "the light came on before a whole frame")
            self.lit_at = self._now()
