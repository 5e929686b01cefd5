"""Drawing in flat inks, at any size, with round pens and the letters of the title pictures."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PIL import Image, ImageChops, ImageDraw

from firmware.ui.palette import INK

CLEAR = 255  # the value of a pixel that is not drawn

Point = tuple[float, float]
_FINE = 4  # drawn this much larger and then sampled, which centres shapes between pixels


def arc(x: float, y: float, radius: float, start: int, end: int) -> list[Point]:
    """Points on a circle. Degrees run clockwise from three o'clock."""
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def pairs(*numbers: float) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


# Each letter is its width and its strokes, on a line 10 high.
LETTERS: dict[str, tuple[float, list[list[Point]]]] = {
    " ": (0, []),
    "A": (7, [[(0, 10), *arc(3.5, 3.5, 3.5, 180, 360), (7, 10)], pairs(0, 6.5, 7, 6.5)]),
    "C": (6.5, [[(6.5, 0), *arc(4, 4, 4, 270, 180), *arc(4, 6, 4, 180, 90), (6.5, 10)]]),
    "E": (6, [pairs(6, 0, 0, 0, 0, 10, 6, 10), pairs(0, 5, 5, 5)]),
    "G": (
        7.5,
        [[(6.5, 0), *arc(4, 4, 4, 270, 180), *arc(4, 6, 4, 180, 90), *pairs(7.5, 10, 7.5, 5, 4.5, 5)]],
    ),
    "I": (0, [pairs(0, 0, 0, 10)]),
    "K": (7, [pairs(0, 0, 0, 10), pairs(7, 0, 2, 5, 7, 10), pairs(0, 5, 2, 5)]),
    "L": (5.5, [pairs(0, 0, 0, 10, 5.5, 10)]),
    "N": (7, [pairs(0, 10, 0, 0, 7, 10, 7, 0)]),
    "O": (7.5, [[*arc(3.75, 3.75, 3.75, 180, 360), *arc(3.75, 6.25, 3.75, 0, 180), (0, 3.75)]]),
    "P": (6.5, [[(0, 10), (0, 0), *arc(3.5, 3, 3, 270, 450), (0, 6)]]),
    "R": (6.5, [[(0, 10), (0, 0), *arc(3.5, 3, 3, 270, 450), (0, 6)], pairs(3.5, 6, 6.5, 10)]),
    "S": (7, [[(6.5, 0), *arc(2.5, 2.5, 2.5, 270, 90), *arc(4.5, 7.5, 2.5, 270, 450), (0.5, 10)]]),
    "T": (7, [pairs(0, 0, 7, 0), pairs(3.5, 0, 3.5, 10)]),
    "W": (10, [[(0, 0), *arc(2.5, 7.5, 2.5, 180, 0), (5, 3), *arc(7.5, 7.5, 2.5, 180, 0), (10, 0)]]),
    "Y": (7, [[(0, 0), *arc(3.5, 2.5, 3.5, 180, 0), (7, 0)], pairs(3.5, 6, 3.5, 10)]),
    "Z": (7, [pairs(0, 0, 7, 0, 0, 10, 7, 10)]),
    "0": (6.5, [[*arc(3.25, 3.25, 3.25, 180, 360), *arc(3.25, 6.75, 3.25, 0, 180), (0, 3.25)]]),
    "1": (2.5, [pairs(0, 2, 2.5, 0, 2.5, 10)]),
    "2": (6, [[*arc(3, 3, 3, 180, 400), (0, 10), (6, 10)]]),
}
_LETTER_GAP = 4


class Sketch:
    """A sheet of `width` x `height` pixels, on which one unit is `scale` pixels."""

    def __init__(self, width: int, height: int, scale: float = 1, ground: int = CLEAR) -> None:
        self._size = (width, height)
        self._image = Image.new("L", (width * _FINE, height * _FINE), ground)
        self._draw = ImageDraw.Draw(self._image)
        self._origin, self._unit = 0j, complex(scale * _FINE)

    @contextmanager
    def placed(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        """Meanwhile, draw from another origin, at another size and slant."""
        outer = self._origin, self._unit
        self._origin += complex(x, y) * self._unit
        self._unit *= scale * complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
        yield
        self._origin, self._unit = outer

    def shape(self, colour: int, points: Sequence[Point]) -> None:
        self._draw.polygon(self._pixels(points), colour)

    def polygon(self, colour: int, *numbers: float) -> None:
        self.shape(colour, pairs(*numbers))

    def box(self, colour: int, x: float, y: float, width: float, height: float) -> None:
        self.polygon(colour, x, y, x + width, y, x + width, y + height, x, y + height)

    def rounded(self, colour: int, x: float, y: float, width: float, height: float, radius: float) -> None:
        left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
        corners = ((right, bottom), (left, bottom), (left, top), (right, top))
        self.shape(
            colour,
            [at for n, centre in enumerate(corners) for at in arc(*centre, radius, 90 * n, 90 * n + 90)],
        )

    def disc(self, colour: int, x: float, y: float, radius: float) -> None:
        ((x, y),), radius = self._pixels([(x, y)]), radius * abs(self._unit)
        self._draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)

    def stroke(self, colour: int, width: float, points: Sequence[Point]) -> None:
        self._draw.line(self._pixels(points), colour, max(1, round(width * abs(self._unit))))
        for x, y in points:
            self.disc(colour, x, y, width / 2)

    def line(self, colour: int, width: float, *numbers: float) -> None:
        self.stroke(colour, width, pairs(*numbers))

    def lettering(self, text: str, middle: float, top: float, height: float, inks: Sequence[int]) -> None:
        """Centred. The last ink is the face, and the others are shadows that step away from it."""
        length = sum(LETTERS[letter][0] + _LETTER_GAP for letter in text) - _LETTER_GAP
        with self.placed(middle, top, height / 10):
            for depth, ink in zip(range(len(inks) - 1, -1, -1), inks, strict=True):
                for shift in (depth * 0.55, depth * 0.55 - 0.28) if depth else (0,):
                    x = shift - length / 2
                    for width, strokes in (LETTERS[letter] for letter in text):
                        for stroke in strokes:
                            self.stroke(ink, 2.5, [(x + right, shift + down) for right, down in stroke])
                        x += width + _LETTER_GAP

    def image(self) -> Image.Image:
        return self._image.resize(self._size, Image.Resampling.NEAREST)

    def outlined(self, colour: int = INK) -> Image.Image:
        """With a line one pixel wide round all that is drawn. Leave a pixel clear at the edges."""
        image = self.image()
        drawn = image.point([255 * (value != CLEAR) for value in range(256)])
        result = Image.new("L", image.size, CLEAR)
        for right, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            result.paste(colour, mask=ImageChops.offset(drawn, right, down))
        result.paste(image, mask=drawn)
        return result

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        placed = (self._origin + complex(x, y) * self._unit for x, y in points)
        return [(point.real, point.imag) for point in placed]
