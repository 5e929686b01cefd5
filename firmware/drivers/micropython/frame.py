"""Draws into the frame buffer, in viper. It touches no pin, so it also runs on MicroPython's unix port.

Reading an attribute is slow in viper, so one buffer holds all that drawing needs: a few words of state,
a table, and then the pixels. A pixel has 4 bits, so a word holds 8, with the leftmost in the lowest bits.
"""

# Viper cannot compile `-> None`, and knows no type of object but `object`.
# mypy: disable-error-code="no-untyped-def, no-untyped-call, arg-type, attr-defined"

import micropython
from micropython import const

_LEFT = const(0)  # These four words are the clip. Its right and bottom lie just outside it.
_TOP = const(1)
_RIGHT = const(2)
_BOTTOM = const(3)
_STRIDE = const(4)  # words in a row
_ORIGIN = const(5)  # where the screen's first row would start
_SPREAD = const(6)  # for each byte of a mask, a word with 0xF in the pixels that it sets
_PIXELS = const(262)

PIXELS_START = const(4 * _PIXELS)  # in bytes


class Frame:
    def __init__(self, width: int, height: int, rows: int = 0) -> None:
        """The width is a multiple of 8. With fewer `rows` than the height, it holds one band at a time."""
        self.width, self.height = width, height
        self.rows = rows or height
        self.memory = bytearray(PIXELS_START + width * self.rows // 2)
        self._prepare()
        self.clip(0, 0, width, height)

    @micropython.viper
    def _prepare(self):
        words = ptr32(self.memory)
        words[_STRIDE] = int(self.width) >> 3
        for byte in range(1, 256):
            words[_SPREAD + byte] = words[_SPREAD + (byte >> 1)] >> 4 & 0x0FFFFFFF | (byte & 1) * 15 << 28

    @micropython.viper
    def clip(self, x: int, y: int, width: int, height: int):
        """The box is cut off at the end of the band in which it begins, since viper checks no bounds."""
        words = ptr32(self.memory)
        right, rows, bottom = int(self.width), int(self.rows), 0
        while bottom <= y or not bottom:
            bottom += rows
        words[_ORIGIN] = _PIXELS - (bottom - rows) * words[_STRIDE]
        if bottom > int(self.height):
            bottom = int(self.height)
        words[_LEFT] = x if x > 0 else 0
        words[_TOP] = y if y > 0 else 0
        words[_RIGHT] = x + width if x + width < right else right
        words[_BOTTOM] = y + height if y + height < bottom else bottom

    @micropython.viper
    def rect(self, x: int, y: int, width: int, height: int, colour: int):
        words = ptr32(self.memory)
        left = x if x > words[_LEFT] else words[_LEFT]
        top = y if y > words[_TOP] else words[_TOP]
        right = x + width if x + width < words[_RIGHT] else words[_RIGHT]
        bottom = y + height if y + height < words[_BOTTOM] else words[_BOTTOM]
        ink = 0x11111111 * (colour & 15)
        stride = words[_STRIDE]
        while left < right:  # a column of words at a time
            covered = 255 >> (left & 7)
            if right <= left | 7:
                covered &= 0xFF00 >> (right & 7)
            pixels = words[_SPREAD + covered]
            # From here on x and y are places in `words`: viper keeps only the first three names in registers.
            x = words[_ORIGIN] + top * stride + (left >> 3)
            y = words[_ORIGIN] + bottom * stride
            if covered == 255:
                while x < y:
                    words[x] = ink
                    x += stride
            while x < y:
                words[x] ^= (words[x] ^ ink) & pixels
                x += stride
            left = (left | 7) + 1

    @micropython.viper
    def mask(self, bits: ptr8, start: int, x: int, y: int, width: int, height: int, colour: int):
        words = ptr32(self.memory)
        left = x if x > words[_LEFT] else words[_LEFT]
        top = y if y > words[_TOP] else words[_TOP]
        right = x + width if x + width < words[_RIGHT] else words[_RIGHT]
        bottom = y + height if y + height < words[_BOTTOM] else words[_BOTTOM]
        ink = 0x11111111 * (colour & 15)
        stride, row_bytes, shift = words[_STRIDE], width + 7 >> 3, (x & 7) << 2
        first = start + (top - y) * row_bytes + (left - x >> 3)
        x += (left - x) & -8
        while left < right:  # a column of the mask's bytes at a time; each straddles two words
            covered = 255 >> left - x
            if right < x + 8:
                covered &= 0xFF00 >> right - x
            at = words[_ORIGIN] + top * stride + (x >> 3)
            start, end = first, first + (bottom - top) * row_bytes
            while start < end:
                byte = bits[start] & covered
                if byte:
                    pixels = words[_SPREAD + byte]
                    words[at] ^= (words[at] ^ ink) & pixels << shift
                    pixels = (pixels >> 4 & 0x0FFFFFFF) >> 28 - shift
                    if pixels:
                        words[at + 1] ^= (words[at + 1] ^ ink) & pixels
                start += row_bytes
                at += stride
            first += 1
            left = x = x + 8

    @micropython.viper
    def text(self, font: object, words: object, x: int, y: int, colour: int):
        """This decodes UTF-8 itself, because taking a string apart would search all interned strings."""
        clip = ptr32(self.memory)
        width, height = int(font.width), int(font.height)
        if y >= clip[_BOTTOM] or y + height <= clip[_TOP]:
            return
        mask, glyphs = self.mask, font.bits
        utf8, at = ptr8(words), 0
        for _ in range(int(len(words))):
            code = utf8[at]
            if code < 0x80:
                at += 1
            elif code < 0xE0:
                code = (code & 31) << 6 | utf8[at + 1] & 63
                at += 2
            else:
                at += 3 if code < 0xF0 else 4
                code = 0
            if code < 32 or code > 383:
                code = 63  # "?"
            if x < clip[_RIGHT] and x + width > clip[_LEFT]:
                mask(glyphs, (code - 32) * height, x, y, width, height, colour)
            x += width
