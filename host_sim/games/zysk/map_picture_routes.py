"""Finds room in a Zysk map's picture for each route, and for each field along it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from host_sim.games.drawing.map_geometry import Scatter, bearing, length_of, polar, steps_along
from host_sim.games.drawing.points import Point

PORT_REACH = 36
_FINE, _COARSE = 3, 12  # pixels between the points that stand for a line
_BOWS = 50, 90, 140, 200, 280, 380, 500, 650, 850


class Course(NamedTuple):
    """A route as the map gives it."""

    line: list[Point]
    fields: int


class Route(NamedTuple):
    line: list[Point]
    fields: int
    bent: bool  # aside from its course


def lay_routes(courses: list[Course], ports: list[Point], reach: float) -> list[Route]:
    """Keep each route on its course, unless it would run over a port or has no room for its fields there."""
    routes: dict[int, Route] = {}
    laid = Scatter()
    for index in sorted(range(len(courses)), key=lambda index: length_of(courses[index].line)):
        course, tries = courses[index], []
        others = [port for port in ports if port not in (course.line[0], course.line[-1])]
        for line in _bows(course.line, ports):
            points = steps_along(line, _COARSE)
            faults = sum(any(math.dist(point, port) < PORT_REACH for point in points) for port in others)
            # A route that must bend may as well stand clear.
            berth = reach * (2 if line is course.line else 3)
            free = [point for point in _off_ports(points, ports, reach) if not laid.near(point, berth)]
            faults += max(0, course.fields - _room(free, reach, length_of(line) / (len(points) - 1)))
            tries.append((faults, line))
            if not faults:
                break
        line = min(tries, key=lambda tried: tried[0])[1]
        routes[index] = Route(line, course.fields, line is not course.line)
        laid.add(steps_along(line, _COARSE))
    return [routes[index] for index in range(len(courses))]


def _bows(line: list[Point], ports: list[Point]) -> Iterator[list[Point]]:
    """The line itself, and then ever wider bows of it: first on the side away from the other ports."""
    yield line
    start, ahead, chord = line[0], bearing(line[0], line[-1]), math.dist(line[0], line[-1])
    crowd = sum(math.dist(start, port) * math.sin(bearing(start, port) - ahead) for port in ports)
    points = steps_along(line, length_of(line) / 96)
    for bow in _BOWS:
        bulge = max(0, bow - chord / 2) / 2  # a short route needs a loop
        for side in (-1, 1) if crowd > 0 else (1, -1):
            bowed = []
            for index, point in enumerate(points):
                phase = math.pi * index / (len(points) - 1)
                aside = polar(point, ahead + side * math.pi / 2, bow * math.sin(phase))
                bowed.append(polar(aside, ahead, -bulge * math.sin(2 * phase)))
            yield bowed


def _off_ports(points: list[Point], ports: list[Point], reach: float) -> list[Point]:
    return [point for point in points if all(math.dist(point, port) >= PORT_REACH + reach for port in ports)]


def _room(free: list[Point], reach: float, step: float) -> int:
    """How many fields fit on the free points of a line, which are `step` apart."""
    fields = Scatter()
    count = 0
    for point in free:
        if not fields.near(point, 2 * reach - step / 4):
            fields.add([point])
            count += 1
    return count


def place_fields(routes: list[Route], ports: list[Point], reach: float) -> list[list[Point]]:
    """Space the fields evenly, but slide them along their route to get off other fields and routes."""
    lines = [steps_along(route.line, _COARSE / 2) for route in routes]
    placed = Scatter()
    fields: dict[int, list[Point]] = {}
    for index in sorted(range(len(routes)), key=lambda index: length_of(routes[index].line)):
        route = routes[index]
        points = steps_along(route.line, _FINE)
        rim = min((PORT_REACH - reach) / _FINE, len(points) / 4)
        pitch = (len(points) - 1 - 2 * rim) / (route.fields + 1)
        even = [round(rim + pitch * number) for number in range(1, route.fields + 1)]
        others = Scatter(point for other, line in enumerate(lines) if other != index for point in line)
        off_ports = set(_off_ports(points, ports, reach))
        found = None
        for apart, off_lines in (2, 1.3), (2, 0), (1.8, 0), (1.5, 0):  # as multiples of the reach
            free = [
                step
                for step, point in enumerate(points)
                if point in off_ports
                and not placed.near(point, apart * reach)
                and not others.near(point, off_lines * reach)
            ]
            if found := _slid(points, free, even, apart * reach):
                break
        fields[index] = found or [points[step] for step in even]
        placed.add(fields[index])
    return [fields[index] for index in range(len(routes))]


def _slid(points: list[Point], free: list[int], even: list[int], apart: float) -> list[Point] | None:
    """Take a free point near each of the even ones, in order. None means that they do not all fit."""
    latest: list[int] = []  # the last point that each field can take and still leave room for those after it
    for step in reversed(free):
        if len(latest) < len(even) and all(math.dist(points[step], points[at]) >= apart for at in latest):
            latest.insert(0, step)
    if len(latest) < len(even):
        return None
    chosen = latest
    for field, wanted in enumerate(even):
        before = chosen[field - 1] if field else -1
        others = [points[step] for step in chosen[:field] + chosen[field + 1 :]]
        choices = sorted(
            (step for step in free if before < step <= chosen[field]), key=lambda step: abs(step - wanted)
        )
        chosen[field] = next(
            step for step in choices if all(math.dist(points[step], other) >= apart for other in others)
        )
    return [points[step] for step in chosen]
