"""Draws into a band of the frame, whose pixels are as the panel takes them. display.py sends it.

displayio takes 600 cycles to turn a pixel of a palette into a colour, and `blit` as many to draw one of a
mask, set or not. Plain Python that visits only the set pixels is quicker. It must not allocate: among a
game's objects, that takes as long as drawing a glyph.
"""

from array import array

from bitmaptools import fill_region

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

    from firmware.platform import Font

_FULL = const(255)  # a byte of a mask
_LAST_SET = bytes(10 - len(bin(byte & -byte)) for byte in range(256))  # the rightmost pixel that each sets


class BitmapCanvas:
    def __init__(self, width: int, height: int, band: "Bitmap", inks: "list[int]") -> None:
        """The band is one long row, in which the rows of each clip lie end to end."""
        self.width, self.height, self.rows = width, height, band.width // width
        self._band, self._pixels, self._inks = band, memoryview(band), array("H", inks)  # type: ignore[arg-type]
        self._clip = (0, 0, 0, 0)

    def clip(self, x: int, y: int, width: int, height: int) -> int:
        left, top, right = max(x, 0), max(y, 0), min(x + width, self.width)
        bottom = min(y + height, self.height, top + self._band.width // max(1, right - left))
        self._clip = (left, top, right, bottom)
        return bottom - y

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, top, right, bottom = self._clip
        stride, rows, band, ink = right - left, bottom - top, self._band, self._inks[colour]
        width = x + width if x + width < right else right
        height = y + height if y + height < bottom else bottom
        x, y = x if x > left else left, y if y > top else top
        width, height = width - x, height - y
        if width == stride and height == rows:
            band.fill(ink)  # This is ten times as quick.
        elif width > 0 and height > 0:
            at = (y - top) * stride + x - left
            if width == stride:
                width, height = width * height, 1
            while height:
                fill_region(band, at, 0, at + width, 1, ink)
                at, height = at + stride, height - 1

    def mask(
        self, bits: "bytes | bytearray", start: int, x: int, y: int, width: int, height: int, colour: int
    ) -> None:
        left, top, right, bottom = self._clip
        pixels, ink, stride, row_bytes = self._pixels, self._inks[colour], right - left, width + 7 >> 3
        if y < top:
            start, height, y = start + (top - y) * row_bytes, height - top + y, top
        length = (height if y + height < bottom else bottom - y) * row_bytes
        row, last_set = (y - top) * stride - left, _LAST_SET
        if x + width < right:
            right = x + width
        if x < left:
            start, x = start + (left - x >> 3), x + (left - x & -8)
        while x < right and length > 0:  # a column of the mask's bytes at a time
            covered = _FULL if x >= left else _FULL >> left - x
            if right < x + 8:
                covered &= 0xFF00 >> right - x
            at, source, end = row + x, start, start + length
            while source < end:
                byte = bits[source] & covered
                if byte:
                    if byte == _FULL:
                        fill_region(self._band, at, 0, at + 8, 1, ink)
                    else:
                        while byte:
                            pixels[at + last_set[byte]] = ink
                            byte &= byte - 1
                source += row_bytes
                at += stride
            start, x = start + 1, x + 8

    def text(self, font: "Font", words: str, x: int, y: int, colour: int) -> None:
        """This decodes UTF-8 itself, because taking a string apart would search all interned strings."""
        left, top, right, bottom = self._clip
        if y >= bottom or y + font.height <= top:
            return
        code = to_come = 0
        for byte in words.encode():
            if to_come:
                code, to_come = code << 6 | byte & 63, to_come - 1
            elif byte < 0x80:
                code = byte
            else:
                code, to_come = byte & 31, 1 + (byte >= 0xE0) + (byte >= 0xF0)
            if not to_come:
                if code != 32 and left - 8 < x < right:
                    self.mask(font.bits, font.find(code), x, y, 8, font.height, colour)
                x += font.width
