"""Lays a Zysk map out for one screen. firmware/games/zysk/sea.py describes the tables."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

from engine.zysk.chart import Chart, Route
from firmware.games.zysk.coast_mask import CoastMask
from firmware.games.zysk.layout_parts import equator, island, kind_of, sea_stamps
from firmware.games.zysk.measures import Measures, SmallMeasures, chart_rows
from firmware.ui.geometry import between
from host_sim.formats.messages.phrases import Phrase
from host_sim.games.easing import far_corner, largest_scale, near_corner, pixel
from host_sim.games.places import scaled_to_sheet
from host_sim.games.screen import Layout, Screen
from host_sim.games.stamping import numbers_table, stamp
from host_sim.games.zysk.map_format import SHEET, say
from host_sim.games.zysk.placing import Projection, pairs, place_all
from host_sim.games.zysk.sign_room import Point, Sign, SignRoom, faults, nearest_point

_SHRINKING = (1, 0.94, 0.85, 0.75)  # A smaller map may leave its signs the room that they need.
_OVERLAP = 0.75  # Two places that are closer than this share of their size hide much of each other.


@dataclass(frozen=True)
class _Frame:
    """A part of the chart, from its top left to its bottom right, and how the map is put into it."""

    start: complex
    end: complex
    centre: complex  # where the map's middle goes
    scale: complex  # across and down


@dataclass(frozen=True)
class _Attempt:
    project: Projection  # from the map to the chart
    points: list[Point]
    signs: list[Sign]
    crowded: list[int]  # the places that overlap another

    @property
    def faults(self) -> tuple[int, ...]:
        return (len(self.crowded) // 8, *faults(self.signs))


def lay_out(data: bytes, screen: Screen, is_built_in: bool = False) -> Layout:
    """A map keeps its proportions, but for the built-in one, which was drawn to be stretched."""
    chart, measures = (
        Chart(data if is_built_in else _on_whole_sheet(data)),
        Measures if screen.big else SmallMeasures,
    )
    top, bottom = chart_rows(screen.height, screen.measures, measures)
    size, attempts = (screen.width, bottom - top), []
    for attempt in _attempts(chart, size, measures, is_built_in):
        attempts.append(attempt)
        if not any(faults(attempt.signs)):
            break
    best = min(attempts, key=lambda attempt: attempt.faults)
    points = [(x, y + top) for x, y in best.points]
    numbers = [equator(chart, points, top, size[1])]
    for sign in best.signs:
        left, above, right, below = sign.area
        rivals = sum(1 << port for port, other in enumerate(best.signs) if sign.touches(other))
        numbers += [left, top + above, right, top + below - 1, rivals]
    tables = [_land(chart, best, size, measures), sea_stamps(chart, points, measures), numbers_table(numbers)]
    leaders = [_leader(chart, best, port, top, measures) for port in range(chart.port_count)]
    return Layout([tables + leaders], _flaws(chart, best, measures))


def _on_whole_sheet(data: bytes) -> bytes:
    """The same map, scaled so that neither its unit nor its origin can change a pixel."""
    compiled = json.loads(data)
    rows = [port["at"] for port in compiled["ports"]] + compiled["land"]
    rows += [bend for route in compiled["routes"] for bend in route["via"]]
    scaled = iter(scaled_to_sheet([pixel(place) for row in rows for place in pairs(row)], SHEET))
    for row in rows:
        row[:] = [number for _ in row[::2] for number in next(scaled)]
    return json.dumps(compiled).encode()


def _attempts(chart: Chart, size: Point, measures: type[Measures], is_built_in: bool) -> Iterator[_Attempt]:
    """The ways of laying the map out that leave room for each sign, the largest first."""
    drawn = [complex(*port.at) for port in chart.ports] + [
        at for route in chart.routes for at in pairs(route.via)
    ]
    span, middle = far_corner(drawn) - near_corner(drawn), (far_corner(drawn) + near_corner(drawn)) / 2
    edge, whole = (1 + 1j) * (measures.place_sizes[-1] // 2 + 1), complex(*size)
    frames = _stretched_frames(span, whole, measures) if is_built_in else _frames(span, whole, measures)
    for frame in frames:
        start, project = frame.start + edge, partial(_project, frame, middle)
        places = place_all(chart, project, start, frame.end - edge - 1 - 1j, measures)
        points = [pixel(place) for place in places]
        if signs := SignRoom(chart, points, size, measures).signs():
            yield _Attempt(project, points, signs, _crowded(chart, points, measures))


def _frames(span: complex, whole: complex, measures: type[Measures]) -> Iterator[_Frame]:
    """First all the chart. Then all but two bands, or a strip at the right, which are kept for signs."""
    margins, band = (2 + 2j) * measures.sea_margin, (measures.sign[1] + 2) * 1j
    parts = [(0j, whole, share) for share in _SHRINKING]
    bands = [(rows * band, whole - band, 1) for rows in (1, 2)]
    parts += [(start, end, share) for start, end, share in bands if (end - start).imag > 2 * margins.imag]
    for start, end, share in [*parts, (0j, whole - measures.sign[0] - measures.gap, 1)]:
        yield _Frame(
            start, end, (start + end) / 2, (1 + 1j) * share * largest_scale(span, end - start - margins)
        )


def _stretched_frames(span: complex, whole: complex, measures: type[Measures]) -> Iterator[_Frame]:
    room = whole.imag - 2 * measures.sea_margin
    for down, across, rise in product((1, 0.95, 0.9), (0.75, 0.8, 0.85, 0.7), (0, 0.5)):
        scale = complex(across * whole.real / span.real, down * room / span.imag)
        yield _Frame(0j, whole, whole / 2 - 1j * rise * room * (1 - down), scale)


def _project(frame: _Frame, middle: complex, at: complex) -> complex:
    return frame.centre + complex(
        (at - middle).real * frame.scale.real, (at - middle).imag * frame.scale.imag
    )


def _crowded(chart: Chart, points: list[Point], measures: type[Measures]) -> list[int]:
    sizes = [measures.place_sizes[kind_of(chart, place)] for place in range(len(points))]
    return [
        one
        for one, point in enumerate(points)
        if any(
            other != one and math.dist(point, at) < _OVERLAP * (sizes[one] + sizes[other]) / 2
            for other, at in enumerate(points)
        )
    ]


def _land(chart: Chart, attempt: _Attempt, size: Point, measures: type[Measures]) -> bytes:
    mask, coasts = CoastMask(*size), [pairs(coast) for coast in chart.land]
    everything = [at for coast in coasts for at in coast] + [complex(*port.at) for port in chart.ports]
    low, high = pixel(near_corner(everything)), pixel(far_corner(everything))
    for coast in coasts:
        corners = []
        for before, at, after in zip(coast[-1:] + coast, coast, coast[1:] + coast[:1], strict=False):
            corner = list(pixel(attempt.project(at)))
            for axis in (0, 1):  # Land that runs along the map's edge goes on to the screen's.
                if pixel(at)[axis] in (pixel(before)[axis], pixel(after)[axis]):
                    corner[axis] = min(corner[axis], 0) if pixel(at)[axis] == low[axis] else corner[axis]
                    corner[axis] = (
                        max(corner[axis], size[axis]) if pixel(at)[axis] == high[axis] else corner[axis]
                    )
            corners.append((corner[0], corner[1]))
        mask.polygon(corners)
    for x, y in () if coasts else attempt.points[: chart.port_count]:
        mask.polygon(island(x, y, measures.island))
    return bytes(mask.bits)


def _leader(chart: Chart, attempt: _Attempt, port: int, top: int, measures: type[Measures]) -> bytes:
    """The stamps of the line from a port to a distant sign. The line passes under the places on its way."""
    sign, start = attempt.signs[port], attempt.points[port]
    end = nearest_point(sign.area, start)
    steps = 0 if sign.is_beside else math.ceil(math.dist(start, end) / measures.leader)
    return b"".join(
        stamp(x, y + top, 0, 0)
        for x, y in (between(start, end, step, steps) for step in range(steps))
        if all(
            max(abs(x + 0.5 - at[0]), abs(y + 0.5 - at[1]))
            > measures.place_sizes[kind_of(chart, place)] / 2 + 0.5
            for place, at in enumerate(attempt.points)
        )
    )


def _is_tangled(route: Route, attempt: _Attempt, measures: type[Measures]) -> bool:
    """Whether one of its fields overlaps a place, or half of them touch more than their two neighbours."""
    fields, reach = range(route.first, route.first + route.length), measures.place_sizes[0] + 2.5
    touched = [
        sum(0 < math.dist(attempt.points[field], at) < reach for at in attempt.points) for field in fields
    ]
    return any(field in attempt.crowded for field in fields) or 2 * sum(n > 2 for n in touched) >= len(fields)


def _flaws(chart: Chart, attempt: _Attempt, measures: type[Measures]) -> list[Phrase]:
    signs = attempt.signs
    hidden = [
        port.id for port, sign in zip(chart.ports, signs, strict=True) if sum(map(sign.touches, signs)) > 1
    ]
    routes = [route for route in chart.routes if _is_tangled(route, attempt, measures)]
    crowded = [f"{chart.ports[route.origin].id}-{chart.ports[route.end].id}" for route in routes]
    flaws = [
        (say("signs-take-turns", ports=hidden), hidden),
        (say("crowded-routes", routes=crowded), crowded),
    ]
    return [flaw for flaw, names in flaws if names]
