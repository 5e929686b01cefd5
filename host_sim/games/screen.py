"""What drawing for a screen, and laying a map out on it, need to know of it, and what comes of that."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import TypeVar

from firmware.ui import measures as shared
from host_sim.formats.messages.phrases import Phrase

Choice = TypeVar("Choice")

PICTURE_UNITS = 240, 104  # the part of a title picture that always shows


class Size(IntEnum):
    """Type and sprites come in four sizes."""

    SMALL, MEDIUM, BIG, LARGE = range(4)


# The least screen on which each size has 29 columns and over 13 lines. The texts are written for so many.
_LEAST = {Size.MEDIUM: (192, 135), Size.BIG: (240, 208), Size.LARGE: (320, 320)}
_FINGER = 28  # the least row of a menu in the largest size, which is the one that a phone shows


def table(measures: dict[int, int]) -> bytes:
    """Measures as a handheld reads them: each is a byte, at the place that its name gives."""
    return bytes(measures[place] for place in range(len(measures)))


@dataclass(frozen=True)
class Screen:
    width: int
    height: int

    @property
    def size(self) -> Size:
        fitting = (
            size for size, (width, height) in _LEAST.items() if self.width >= width and self.height >= height
        )
        return max(fitting, default=Size.SMALL)

    @property
    def small_print(self) -> Size:
        """The size of type for details."""
        return self.pick(Size.SMALL, Size.MEDIUM, Size.SMALL, Size.BIG)

    def pick(self, small: Choice, medium: Choice, big: Choice, large: Choice) -> Choice:
        """The one for this screen's size."""
        return (small, medium, big, large)[self.size]

    @property
    def measures(self) -> bytes:
        """Those that firmware/ui/measures.py names. Rows and the picture grow with the screen."""
        pick, line = self.pick, self.pick(9, 10, 14, 20)
        across, down = PICTURE_UNITS
        picture = min(int(self.height * pick(0.41, 0.4, 0.435, 0.36)), self.width * down // across)
        least_row = pick(10, 11, 18, max(_FINGER, self.height * 3 // 40))
        return table(
            {
                shared.MARGIN: pick(2, 2, 4, 6),
                shared.LINE: line,
                shared.BAR: pick(9, 11, 16, 24),
                shared.TEXT_TOP: pick(1, 1, 2, 3),
                shared.PEN: pick(1, 1, 2, 3),
                shared.PICTURE: picture,
                shared.LEAST_ROW: least_row,
                shared.MOST_ROW: min(max(round(self.height / 10), least_row * 4 // 3), line * 12 // 5),
                shared.BUTTON: pick(12, 13, 17, 36),
                shared.CONFETTI: pick(4, 4, 6, 9),
                shared.FACE: pick(24, min(28, self.height * 8 // 45), 40, 56),
                shared.CACHED_KB: pick(3, 3, 3, 5),
            }
        )


@dataclass(frozen=True)
class Layout:
    views: list[list[bytes]]  # for each view, the tables that firmware/ui/layouts.py reads
    flaws: list[Phrase] = field(default_factory=list)  # what will look poor
    unweighed: int = 0  # so many of a view's first tables are pictures, as large for one map as for another

    @property
    def weight(self) -> int:
        """The bytes that grow with a map's fields, arrows and routes."""
        return max((sum(map(len, view[self.unweighed :])) for view in self.views), default=0)
