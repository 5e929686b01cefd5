"""Finds room on a chart for each port's sign, where it covers no port and no field."""

import math
from dataclasses import dataclass

from engine.zysk.chart import Chart
from firmware.games.zysk.layout_parts import gaps, kind_of
from firmware.games.zysk.measures import Measures
from firmware.ui.geometry import between

Point = tuple[int, int]
Edges = tuple[int, int, int, int]  # left, top, right and bottom. The last two lie just outside.


@dataclass(frozen=True)
class Sign:
    area: Edges
    is_beside: bool  # whether it is plainly its port's. If not, a line joins the two.
    is_cramped: bool  # whether it may hide some of a craft, of the cursor or of a route's dots

    def touches(self, other: "Sign") -> bool:
        (left, top, right, bottom), its = self.area, other.area
        return left <= its[2] and its[0] <= right and top <= its[3] and its[1] <= bottom


def nearest_point(area: Edges, point: Point) -> Point:
    return min(max(point[0], area[0]), area[2] - 1), min(max(point[1], area[1]), area[3] - 1)


class SignRoom:
    """What is taken is kept as a number for each row of pixels, with a bit for each pixel."""

    def __init__(self, chart: Chart, points: list[Point], size: Point, measures: type[Measures]) -> None:
        self._ports, (self._width, self._height) = points[: chart.port_count], size
        self._sign, self._beside = measures.sign, 2 * measures.gap + measures.rim
        self._places = [0] * self._height
        for place, (x, y) in enumerate(points):
            reach = measures.place_sizes[kind_of(chart, place)] // 2
            reach += measures.port_clearance if place < chart.port_count else 0
            self._take(self._places, (x - reach, y - reach, x + reach + 1, y + reach + 1))
        self._routes = [0] * self._height  # with room for a craft or the cursor on every place
        for x, y in points:
            self._take(
                self._routes, (x - measures.gap, y - measures.gap, x + measures.gap + 1, y + measures.gap + 1)
            )
        for origin, target, length in gaps(chart, points):
            for x, y in (between(origin, target, step, length) for step in range(length)):
                self._take(self._routes, (x, y, x + 2, y + 2))

    def signs(self) -> list[Sign] | None:
        """A sign for each port, as few as can be in another's way. None if one has no room even alone."""
        best: list[Sign] | None = None
        from_left = sorted(range(len(self._ports)), key=lambda port: self._ports[port])
        tries = [(from_left[first:] + from_left[:first], 0.5) for first in range(len(from_left))]
        for order, lean in [*tries, (from_left, 1.0), (from_left, 2.0)]:
            signs = self._in_order(order, lean)
            if not signs or not any(faults(signs)):
                return signs
            best = min(best or signs, signs, key=faults)
        return best

    def _in_order(self, order: list[int], lean: float) -> list[Sign] | None:
        """`lean` is how many of its widths a sign would like to begin to the left of its port."""
        placed: dict[int, Sign] = {}
        others = [0] * self._height
        for port in order:
            sign = self._nearest(port, _joined(self._routes, others), lean)
            if not (sign and sign.is_beside):
                sign = self._nearest(port, _joined(self._places, others), lean)
                sign = sign or self._nearest(port, self._places, 0.5)
            if not sign:
                return None
            placed[port] = sign
            left, top, right, bottom = sign.area
            self._take(others, (left - 1, top - 1, right + 1, bottom + 1))
        return [placed[port] for port in sorted(placed)]

    def _nearest(self, port: int, taken: list[int], lean: float) -> Sign | None:
        (width, height), (x, y) = self._sign, self._ports[port]
        wanted, options = max(0, min(x - round(width * lean), self._width - width)), []
        for top in range(1, self._height - height):
            blocked = 0
            for row in taken[top : top + height]:
                blocked |= row
            for left in _nearest_free(blocked, width, wanted, self._width):
                area = (left, top, left + width, top + height)
                gap = math.dist((x, y), nearest_point(area, (x, y)))
                options.append(
                    (gap + 0.2 * math.dist((x, y), (left + width / 2, top + height / 2)), gap, area)
                )
        if not options:
            return None
        _, gap, area = min(options)
        is_nearest = all(
            math.dist(at, nearest_point(area, at)) > gap + 2 for at in self._ports if at != (x, y)
        )
        is_cramped = any(row >> area[0] & (1 << width) - 1 for row in self._routes[area[1] : area[3]])
        return Sign(area, gap <= self._beside and is_nearest, is_cramped)

    def _take(self, rows: list[int], area: Edges) -> None:
        left = max(0, area[0])
        for row in range(max(0, area[1]), min(self._height, area[3])):
            rows[row] |= (1 << max(0, area[2] - left)) - 1 << left


def faults(signs: list[Sign]) -> tuple[int, int, int]:
    """How many signs are in another's way, how many are not beside their ports, and how many are cramped."""
    in_the_way = sum(any(sign is not other and sign.touches(other) for other in signs) for sign in signs)
    return in_the_way, sum(not sign.is_beside for sign in signs), sum(sign.is_cramped for sign in signs)


def _joined(rows: list[int], others: list[int]) -> list[int]:
    return [row | other for row, other in zip(rows, others, strict=True)]


def _nearest_free(blocked: int, width: int, wanted: int, limit: int) -> list[int]:
    """The nearest starts of `width` free bits, to the left of `wanted` and to its right."""
    covered = 1
    while covered < width:
        step = min(covered, width - covered)
        blocked, covered = blocked | blocked >> step, covered + step
    free = ~blocked & (1 << limit - width + 1) - 1
    left, right = free & (1 << wanted) - 1, free >> wanted
    return [left.bit_length() - 1] * bool(left) + [wanted + (right & -right).bit_length() - 1] * bool(right)
