"""Makes the lists of points that shapes and strokes are drawn through."""

import math

Point = tuple[float, float]


def arc(x: float, y: float, radius: float, start: int, end: int) -> list[Point]:
    """Points on a circle. Degrees run clockwise from three o'clock."""
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def pairs(*numbers: float) -> list[Point]:
    """The points for the numbers x, y, x, y and so on."""
    return list(zip(numbers[::2], numbers[1::2], strict=True))
