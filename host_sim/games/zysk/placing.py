"""Finds where a Zysk map's ports and sea fields lie on a chart. A place is a complex number, x + yj."""

import cmath
import math
from collections.abc import Callable
from itertools import pairwise

from engine.zysk.chart import Chart
from firmware.games.zysk.layout_parts import kind_of
from firmware.games.zysk.measures import Measures
from host_sim.games.easing import ease_apart, within

Projection = Callable[[complex], complex]

_BOW_STEP = 2  # pixels
_BOW_POINTS = 24


def pairs(numbers: bytes | list[int]) -> list[complex]:
    return [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def place_all(
    chart: Chart, project: Projection, start: complex, end: complex, measures: type[Measures]
) -> list[complex]:
    """Every place, between the corners `start` and `end`. They are eased apart as far as there is room."""
    corner = end - start
    sizes = [measures.place_sizes[kind_of(chart, place)] + 0.5 for place in range(len(chart.zones))]
    ports = [project(complex(*port.at)) - start for port in chart.ports]
    ports, _ = ease_apart(ports, [1.4 * sizes[0]] * len(ports), corner)
    places = list(ports)
    for route in chart.routes:
        path = [ports[route.origin], *(project(bend) - start for bend in pairs(route.via)), ports[route.end]]
        along = [sizes[0], *sizes[route.first : route.first + route.length], sizes[0]]
        gaps = [(one + other) / 2 + 0.5 for one, other in pairwise(along)]
        ways = [_fields_along(_bowed(path, sum(gaps), side, corner), gaps) for side in (-1, 1)]
        typed = _fields_along(path, gaps)
        places += min(ways, key=lambda way: round(_crowding(way, places, gaps[0]) + _shift(way, typed), 3))
    return [start + place for place in ease_apart(places, sizes, corner, fixed=len(ports))[0]]


def _length(path: list[complex]) -> float:
    return sum(abs(end - start) for start, end in pairwise(path))


def _at(path: list[complex], distance: float) -> complex:
    for start, end in pairwise(path):
        if distance < abs(end - start):
            return start + (end - start) * distance / abs(end - start)
        distance -= abs(end - start)
    return path[-1]


def _bowed(path: list[complex], least_length: float, side: int, corner: complex) -> list[complex]:
    """Bend a route that is too short for its fields to one side, as far as is needed and possible."""
    outward = cmath.rect(side, cmath.phase(path[-1] - path[0]) + math.pi / 2)
    shares = [number / _BOW_POINTS for number in range(_BOW_POINTS + 1)]
    straight, bowed = [_at(path, _length(path) * share) for share in shares], path
    for depth in range(_BOW_STEP, round(abs(corner)), _BOW_STEP):
        if _length(bowed) >= least_length:
            break
        bowed = [
            within(place + outward * depth * math.sin(math.pi * share), corner)
            for place, share in zip(straight, shares, strict=True)
        ]
    return bowed


def _fields_along(path: list[complex], gaps: list[float]) -> list[complex]:
    """Space the fields evenly, but for any that would then be closer than its gap allows."""
    length, even = _length(path), max(gaps)
    while sum(max(gap, even) for gap in gaps) > length and even > min(gaps):
        even -= 0.25
    steps = [max(gap, even) for gap in gaps]
    return [_at(path, length * sum(steps[:count]) / sum(steps)) for count in range(1, len(steps))]


def _crowding(fields: list[complex], others: list[complex], reach: float) -> float:
    """How much these fields lie on the others, and on each other."""
    near = [(field, other) for at, field in enumerate(fields) for other in others + fields[: max(0, at - 1)]]
    return sum(max(0, 1.5 * reach - abs(field - other)) for field, other in near)


def _shift(fields: list[complex], typed: list[complex]) -> float:
    return sum(abs(field - place) for field, place in zip(fields, typed, strict=True))
