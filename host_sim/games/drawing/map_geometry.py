"""The boxes, marks and lines of a map's picture, measured in pixels."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from host_sim.games.drawing.points import Point

Shape = Literal["circle", "square", "diamond"]

_SHORTEST, _LONGEST = 1300, 7600  # the map's longer side, in pixels
_LARGEST_SQUARE = 3200  # the side of a square with the greatest area that a map may cover
_CIRCLE = 0.86  # a circle of this share of its reach looks as large as the other shapes
_CELL = 48


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def meets(self, other: "Box") -> bool:
        left, top, right, bottom = other
        return self.left < right and left < self.right and self.top < bottom and top < self.bottom

    def covers(self, start: Point, end: Point) -> float:
        """The length of the part of a straight line that lies in the box."""
        enters, leaves = 0.0, 1.0
        for axis in 0, 1:
            run = end[axis] - start[axis] or 1e-9
            one, other = (self[axis] - start[axis]) / run, (self[axis + 2] - start[axis]) / run
            enters, leaves = max(enters, min(one, other)), min(leaves, max(one, other))
        return max(0, leaves - enters) * math.dist(start, end)

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)


def box_at(centre: Point, width: float, height: float) -> Box:
    x, y = centre
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def box_round(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


class Mark(NamedTuple):
    """The outline of a field or a port. No part of it is further than `reach` from `at`."""

    at: Point
    reach: float
    shape: Shape

    def edge(self, angle: float) -> float:
        """The distance from the centre to the outline in one direction."""
        across, down = abs(math.cos(angle)), abs(math.sin(angle))
        if self.shape == "square":
            return self.reach * math.sqrt(0.5) / max(across, down)
        return self.reach / (across + down) if self.shape == "diamond" else self.reach * _CIRCLE

    @property
    def box(self) -> Box:
        return box_at(self.at, 2 * self.edge(0), 2 * self.edge(0))

    def holds(self, width: float, height: float) -> bool:
        """Whether a box of this size fits inside the outline."""
        return math.hypot(width, height) / 2 <= self.edge(math.atan2(height, width))


class Scatter:
    """Points, sorted into cells so that those near a place are found quickly."""

    def __init__(self, points: Iterable[Point] = ()) -> None:
        self._cells: dict[tuple[int, int], set[Point]] = defaultdict(set)
        self.add(points)

    def add(self, points: Iterable[Point]) -> None:
        for x, y in points:
            self._cells[int(x // _CELL), int(y // _CELL)].add((x, y))

    def inside(self, box: Box) -> Iterator[Point]:
        left, top, right, bottom = box
        for column in range(int(left // _CELL), int(right // _CELL) + 1):
            for row in range(int(top // _CELL), int(bottom // _CELL) + 1):
                for point in self._cells.get((column, row), ()):
                    if left <= point[0] <= right and top <= point[1] <= bottom:
                        yield point

    def near(self, at: Point, distance: float) -> bool:
        for point in self.inside(box_at(at, 2 * distance, 2 * distance)):
            if math.dist(point, at) < distance:
                return True
        return False


def scale_limits(extent: Box) -> tuple[float, float]:
    """The fewest and the most pixels for one unit of a map that covers `extent`."""
    longer = max(extent.width, extent.height, 1)
    area = longer * max(min(extent.width, extent.height), 1)
    return _SHORTEST / longer, min(_LONGEST / longer, _LARGEST_SQUARE / math.sqrt(area))


def bearing(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def polar(centre: Point, angle: float, distance: float) -> Point:
    return centre[0] + distance * math.cos(angle), centre[1] + distance * math.sin(angle)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def toward(start: Point, end: Point, distance: float, aside: float = 0) -> Point:
    """The point that lies `distance` from `start` toward `end`, and `aside` to the side of that line."""
    angle = bearing(start, end)
    return polar(polar(start, angle, distance), angle + math.pi / 2, aside)


def nearest_on(start: Point, end: Point, point: Point) -> Point:
    """The point between `start` and `end` that is nearest to `point`."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    return between(start, end, min(1, max(0, share)))


def length_of(line: Sequence[Point]) -> float:
    return sum(math.dist(*leg) for leg in pairwise(line))


def steps_along(line: Sequence[Point], step: float) -> list[Point]:
    """Evenly spaced points from one end of a line to the other, at most `step` apart."""
    length = length_of(line)
    step = length / max(1, math.ceil(length / step))
    points, walked = [line[0]], 0.0
    for start, end in pairwise(line):
        leg = math.dist(start, end)
        while leg and len(points) * step <= min(walked + leg, length - step / 2):
            points.append(between(start, end, (len(points) * step - walked) / leg))
        walked += leg
    return [*points, line[-1]]
