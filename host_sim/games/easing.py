"""Eases crowded places apart, moving them no more than is needed. A place is a complex number, x + yj."""

import cmath
from collections.abc import Sequence

_SWEEPS = 300
_SWEEPS_A_SEARCH = 10  # The search for close pairs is the slow part, so its result serves for a while.
_ENOUGH = 0.2  # pixels of overlap, which rounding hides


def ease_apart(
    places: Sequence[complex], sizes: Sequence[float], corner: complex, fixed: int = 0
) -> tuple[list[complex], bool]:
    """Move discs of these `sizes` until none overlaps another, and tell whether that has succeeded.

    Their centres stay between 0 and `corner`, and the first `fixed` ones stay where they are. At first two
    discs part along the line on which they lay, so that the map keeps its shape. Later they part as they can.
    """
    eased = list(places)
    for sweep in range(_SWEEPS):
        if sweep % _SWEEPS_A_SEARCH == 0:
            pairs = _close_pairs(eased, sizes, fixed)
            if all(abs(eased[other] - eased[one]) > least - _ENOUGH for one, other, least in pairs):
                return eased, True
        lines = places if sweep < _SWEEPS // 2 else eased
        for one, other, least in pairs:
            overlap = least - abs(eased[other] - eased[one])
            if overlap > 0:
                line = lines[other] - lines[one] or cmath.rect(1, other)
                push = line / abs(line) * overlap * 0.6
                eased[one] -= 0 if one < fixed else push
                eased[other] += push
        eased[:] = [within(place, corner) for place in eased]
    return eased, False


def within(place: complex, corner: complex) -> complex:
    if 0 <= place.real <= corner.real and 0 <= place.imag <= corner.imag:  # as most are
        return place
    return complex(min(max(place.real, 0), corner.real), min(max(place.imag, 0), corner.imag))


def far_corner(places: Sequence[complex]) -> complex:
    return complex(max(place.real for place in places), max(place.imag for place in places))


def near_corner(places: Sequence[complex]) -> complex:
    return complex(min(place.real for place in places), min(place.imag for place in places))


def largest_scale(span: complex, room: complex) -> float:
    """The scale at which something of this width and height just fits the room."""
    scales = [most / size for size, most in ((span.real, room.real), (span.imag, room.imag)) if size]
    return min(scales, default=1)


def pixel(place: complex) -> tuple[int, int]:
    return round(place.real), round(place.imag)


def _close_pairs(places: list[complex], sizes: Sequence[float], fixed: int) -> list[tuple[int, int, float]]:
    """Each two discs that may soon touch, and the least distance between their centres."""
    return [
        (one, other, (sizes[one] + sizes[other]) / 2)
        for other, place in enumerate(places[fixed:], fixed)
        for one, earlier in enumerate(places[:other])
        if abs(place - earlier) < sizes[one] + sizes[other]
    ]
