"""Brings places that were measured in any unit onto the sheet of whole numbers that a compiled map uses."""

from collections.abc import Sequence
from fractions import Fraction

Place = tuple[Fraction | int, Fraction | int]
Sheet = tuple[int, int]  # the greatest x and y


def scaled_to_sheet(places: Sequence[Place], sheet: Sheet) -> list[tuple[int, int]]:
    """Move and scale the places, in proportion, until they just fill the sheet across or down.

    The result depends on neither the unit nor the origin, and scaling it again changes nothing.
    """
    left, top = (min(place[axis] for place in places) for axis in (0, 1))
    spans = max(x for x, _ in places) - left, max(y for _, y in places) - top
    scale = min((Fraction(most) / span for most, span in zip(sheet, spans, strict=True) if span), default=1)
    return [(round((x - left) * scale), round((y - top) * scale)) for x, y in places]


def on_sheet(places: Sequence[Place], sheet: Sheet) -> list[tuple[int, int]]:
    """The places as a compiled map stores them. Whole numbers that fit the sheet stay as they were typed."""
    if all(x == int(x) and y == int(y) and 0 <= x <= sheet[0] and 0 <= y <= sheet[1] for x, y in places):
        return [(int(x), int(y)) for x, y in places]
    return scaled_to_sheet(places, sheet)


def within_sheet(place: Sequence[float], sheet: Sheet) -> list[int]:
    """One place, cut to whole numbers and moved onto the sheet."""
    return [min(max(0, int(number)), most) for number, most in zip(place, sheet, strict=True)]
