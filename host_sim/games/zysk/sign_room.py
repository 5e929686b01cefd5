"""Finds room on a chart for each port's sign, where it covers no port and no field."""

import math
from dataclasses import dataclass
from functools import lru_cache
from operator import or_

from engine.zysk.chart import Chart
from firmware.games.zysk.layout_parts import gaps, kind_of
from firmware.games.zysk.measures import Measures
from firmware.ui.geometry import between

Point = tuple[int, int]
Edges = tuple[int, int, int, int]  # left, top, right and bottom. The last two lie just outside.

_OFF_CENTRE = 0.2  # what the distance to a sign's centre costs, beside the distance to its edge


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
    """What is taken is kept as a number for each row, with a bit for each corner that no sign may have."""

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
        wanted = max(0, min(x - round(width * lean), self._width - width))
        on_the_chart = (1 << self._width - width + 1) - 1
        best: tuple[float, float, Edges] | None = None
        for least_cost, top in _tops_by_distance(y, height, self._height):
            if best and least_cost > best[0]:
                break
            free = ~taken[top] & on_the_chart
            for left in _nearest_bits(free, wanted) if free else ():
                area = (left, top, left + width, top + height)
                gap = math.dist((x, y), nearest_point(area, (x, y)))
                option = (
                    gap + _OFF_CENTRE * math.dist((x, y), (left + width / 2, top + height / 2)),
                    gap,
                    area,
                )
                best = min(best or option, option)
        if not best:
            return None
        _, gap, area = best
        is_nearest = all(
            math.dist(at, nearest_point(area, at)) > gap + 2 for at in self._ports if at != (x, y)
        )
        is_cramped = bool(self._routes[area[1]] >> area[0] & 1)
        return Sign(area, gap <= self._beside and is_nearest, is_cramped)

    def _take(self, rows: list[int], area: Edges) -> None:
        """Mark each top left corner from which a sign would reach into the area."""
        left, top = max(0, area[0] - self._sign[0] + 1), max(0, area[1] - self._sign[1] + 1)
        bits = (1 << max(0, area[2] - left)) - 1 << left
        for row in range(top, min(self._height, area[3])):
            rows[row] |= bits


def faults(signs: list[Sign]) -> tuple[int, int, int]:
    """How many signs are in another's way, how many are not beside their ports, and how many are cramped."""
    in_the_way = sum(any(sign is not other and sign.touches(other) for other in signs) for sign in signs)
    return in_the_way, sum(not sign.is_beside for sign in signs), sum(sign.is_cramped for sign in signs)


@lru_cache(maxsize=256)
def _tops_by_distance(y: int, height: int, limit: int) -> list[tuple[float, int]]:
    """Each row at which a sign can begin, after the least that it can cost there for a port in row `y`."""
    return sorted(
        (max(0, top - y, y - (top + height - 1)) + _OFF_CENTRE * abs(top + height / 2 - y), top)
        for top in range(1, limit - height)
    )


def _joined(rows: list[int], others: list[int]) -> list[int]:
    return list(map(or_, rows, others))


def _nearest_bits(free: int, wanted: int) -> list[int]:
    """The nearest set bits, to the left of `wanted` and to its right."""
    left, right = free & (1 << wanted) - 1, free >> wanted
    return [left.bit_length() - 1] * bool(left) + [wanted + (right & -right).bit_length() - 1] * bool(right)
