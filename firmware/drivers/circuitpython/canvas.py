"""The drawing half of the Canvas, on displayio. Python only rearranges bytes; bitmaptools sets pixels."""

from io import BytesIO

import bitmaptools
import displayio

from engine.const import const
from firmware.ui import palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Font

_ROWS = const(48)  # held at a time: compiling on the chip leaves no room for a whole frame
_BATCH = const(256)  # bytes of a mask taken at a time, which bounds the heap that drawing needs


class BitmapCanvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.rows = width, height, _ROWS
        self._bitmap = displayio.Bitmap(width, _ROWS, len(palette.RGB))
        inks = displayio.Palette(len(palette.RGB))
        for colour, rgb in enumerate(palette.RGB):
            inks[colour] = rgb
        self.group = displayio.Group()
        self.group.append(displayio.TileGrid(self._bitmap, pixel_shader=inks))
        self.clip(0, 0, width, height)

    def clip(self, x: int, y: int, width: int, height: int) -> None:
        """Held to the band of rows where it begins."""
        self._clip = (x, y, x + width, min(y + height, y - y % _ROWS + _ROWS))

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, top, right, bottom = self._visible(x, y, width, height)
        if left < right and top < bottom:
            bitmaptools.fill_region(self._bitmap, left, top % _ROWS, right, (bottom - 1) % _ROWS + 1, colour)

    def mask(
        self, bits: "bytes | bytearray", start: int, x: int, y: int, width: int, height: int, colour: int
    ) -> None:
        left, top, right, bottom = self._visible(x, y, width, height)
        if left >= right:
            return
        stride, skipped = (width + 7) // 8, (left - x) % 8
        row_bytes = (skipped + right - left + 7) // 8  # those that the clip touches
        batch = _BATCH // row_bytes
        for row in range(top, bottom, batch):
            rows = min(batch, bottom - row)
            data = _crop(bits, start + (row - y) * stride + (left - x) // 8, row_bytes, stride, rows)
            if any(data):
                stamp, clear = _stamp(data, 8 * row_bytes, rows, colour)
                end = skipped + right - left
                bitmaptools.blit(
                    self._bitmap, stamp, left, row % _ROWS, x1=skipped, x2=end, skip_source_index=clear
                )

    def text(self, font: "Font", words: str, x: int, y: int, colour: int) -> None:
        if y >= self._clip[3] or y + font.height <= self._clip[1]:
            return
        for letter in words:
            code = ord(letter) if 32 <= ord(letter) <= 383 else ord("?")
            self.mask(font.bits, (code - 32) * font.height, x, y, font.width, font.height, colour)
            x += font.width

    def _visible(self, x: int, y: int, width: int, height: int) -> "tuple[int, int, int, int]":
        left, top, right, bottom = self._clip
        return max(left, x), max(top, y), min(right, x + width), min(bottom, y + height)


def _crop(bits: "bytes | bytearray", start: int, length: int, stride: int, rows: int) -> bytes:
    if length == stride:
        return bytes(bits[start : start + rows * stride])
    return b"".join([bytes(bits[at : at + length]) for at in range(start, start + rows * stride, stride)])


def _stamp(data: bytes, width: int, height: int, colour: int) -> "tuple[displayio.Bitmap, int]":
    """A mask as a bitmap in its colour, and the value of its clear pixels. `blit` cannot recolour."""
    if colour == 0:
        data = bytes([255 - byte for byte in data])
    stencil = displayio.Bitmap(width, height, 2)
    bitmaptools.readinto(stencil, BytesIO(data), 1, reverse_pixels_in_element=True)
    if colour <= 1:
        return stencil, 1 - colour
    stamp = displayio.Bitmap(width, height, len(palette.RGB))
    stamp.fill(colour)
    bitmaptools.blit(stamp, stencil, 0, 0, skip_source_index=1)
    return stamp, 0
