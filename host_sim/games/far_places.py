"""Finds the places that lie far from all the others, as one does that has lost its decimal point."""

from collections.abc import Sequence
from fractions import Fraction
from statistics import median_low

from host_sim.games.places import Place

_TIMES_FARTHER = 4  # than three quarters of the places lie from the middle


def far_off(places: Sequence[Place]) -> list[int]:
    """The numbers of those places."""
    middle_x, middle_y = (median_low(Fraction(place[axis]) for place in places) for axis in (0, 1))
    distances = [max(abs(x - middle_x), abs(y - middle_y)) for x, y in places]
    usual = sorted(distances)[len(places) * 3 // 4]
    return [number for number, distance in enumerate(distances) if distance > _TIMES_FARTHER * usual > 0]
