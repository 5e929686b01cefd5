"""Draws into a band of the frame with CircuitPython's bitmaptools. display.py sends the band to the panel.

Among a game's objects, allocating takes longer than drawing a glyph does, so this code avoids it.
"""

from io import BytesIO

import bitmaptools
import displayio

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Font

_COLOURS = const(16)
_BATCH = const(64)  # bytes of a mask that are taken at a time. Drawing needs four times as many in one piece.
_SMALL_MASK = const(32)  # bytes. The bitmaps for such a mask are kept for the next one of its size.


class BitmapCanvas:
    def __init__(self, band: displayio.Bitmap, height: int) -> None:
        self.width, self.height, self.rows = band.width, height, band.height
        self._band = band
        self._spare = displayio.Bitmap(1, 1, 2), displayio.Bitmap(1, 1, _COLOURS)
        self.clip(0, 0, self.width, height)

    def clip(self, x: int, y: int, width: int, height: int) -> int:
        """The box is cut off at the end of the band in which it begins."""
        self._clip = (x, y, x + width, min(y + height, y - y % self.rows + self.rows))
        return self._clip[3] - y

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, top, right, bottom = self._clip
        left, right = x if x > left else left, x + width if x + width < right else right
        top, bottom = y if y > top else top, y + height if y + height < bottom else bottom
        if right - left == self.width and bottom - top == self.rows:
            self._band.fill(colour)  # This sets eight pixels at a time.
        elif left < right and top < bottom:
            bitmaptools.fill_region(
                self._band, left, top % self.rows, right, (bottom - 1) % self.rows + 1, colour
            )

    def mask(
        self, bits: "bytes | bytearray", start: int, x: int, y: int, width: int, height: int, colour: int
    ) -> None:
        left, top, right, bottom = self._clip
        left, right = x if x > left else left, x + width if x + width < right else right
        top, bottom = y if y > top else top, y + height if y + height < bottom else bottom
        if left >= right:
            return
        stride, skipped = width + 7 >> 3, left - x & 7
        end = skipped + right - left
        row_bytes = end + 7 >> 3  # those that the clip touches
        start += (top - y) * stride + (left - x >> 3)
        while top < bottom:
            rows = min(_BATCH // row_bytes, bottom - top)
            data = _crop(bits, start, row_bytes, stride, rows)
            if any(data):
                self._stamp(data, rows, left, top % self.rows, skipped, end, colour)
            top, start = top + rows, start + rows * stride

    def text(self, font: "Font", words: str, x: int, y: int, colour: int) -> None:
        left, top, right, bottom = self._clip
        width, height = font.width, font.height
        if y >= bottom or y + height <= top:
            return
        for letter in words:
            if left - width < x < right:
                self.mask(font.bits, font.find(ord(letter)), x, y, width, height, colour)
            x += width

    def _stamp(self, data: bytes, rows: int, x: int, y: int, first: int, end: int, colour: int) -> None:
        """Colour the set bits of a mask, from its column `first` up to `end`, at a place in the band.

        `blit` can skip one value but cannot recolour. So the mask is read into a stencil of two values, and
        its clear pixels are cut out of a stamp of the colour. For colours 0 and 1 the stencil is the stamp.
        """
        width = len(data) // rows * 8
        stencil, stamp = self._spare
        if stencil.width != width or stencil.height != rows:
            stencil, stamp = displayio.Bitmap(width, rows, 2), displayio.Bitmap(width, rows, _COLOURS)
            if len(data) <= _SMALL_MASK:
                self._spare = stencil, stamp
        if colour == 0:
            data = bytes([255 - byte for byte in data])
        bitmaptools.readinto(stencil, BytesIO(data), 1, reverse_pixels_in_element=True)
        if colour <= 1:
            stamp = stencil
        else:
            stamp.fill(colour)
            bitmaptools.blit(stamp, stencil, first, 0, x1=first, x2=end, skip_source_index=1)
        bitmaptools.blit(self._band, stamp, x, y, x1=first, x2=end, skip_source_index=0 if colour else 1)


def _crop(bits: "bytes | bytearray", start: int, length: int, stride: int, rows: int) -> bytes:
    if length == stride:
        return bytes(bits[start : start + rows * stride])
    return b"".join([bytes(bits[at : at + length]) for at in range(start, start + rows * stride, stride)])
