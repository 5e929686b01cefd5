"""Lays a Zysk map out for one screen. firmware/games/zysk/sea.py describes the tables.

The chart is the owner's drawing, scaled. It is as large as the screen can show whole. If that leaves too
little room for the fields or the ports' marks, it grows until there is enough, and is shown a part at a time.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from engine.zysk.chart import Chart
from firmware.games.zysk.plain_layout import equator, kind_of
from firmware.ui.sprites import STAMP_OFFSET
from host_sim.formats.messages.phrases import Phrase
from host_sim.games.easing import far_corner, largest_scale, near_corner, pixel
from host_sim.games.places import scaled_to_sheet
from host_sim.games.screen import Layout, Screen
from host_sim.games.stamping import numbers_table, stamp
from host_sim.games.zysk.chart_picture import island, picture, tile_count
from host_sim.games.zysk.chart_sizes import Sizes, sizes_on
from host_sim.games.zysk.map_format import SHEET, say
from host_sim.games.zysk.measures import chart_height
from host_sim.games.zysk.placing import TIGHTEST, Path, Placing, distance_to, length_of, pairs, snapped
from host_sim.games.zysk.sign_room import berths, most_marks, spots

# A smaller map may leave the ports at its edge room for their marks.
_SHRINKING = (
    1,
    0.96,
    0.92,
    0.88,
    0.84,
)
_SIDES = (0j, -1j, 1j, -1 + 0j, 1 + 0j)  # that get all of the room that is so won, if any
_GROWTH = 1.15
_MOST_STEPS = 16
_ROOMY = 1.2  # A map that cannot be shown whole anyway has its fields so much further apart.
_STRETCHES = (2.2, 2, 1.8, 1.6, 1.4, 1.2, 1)  # of a built-in map
_TOUCHING = 3  # What is closer than this on a map's sheet touches on the owner's board too.


@dataclass(frozen=True)
class _Frame:
    """How a map is put on a sheet."""

    corner: complex  # the sheet's width and height
    middle: complex  # the point of the map that goes to the sheet's middle
    scale: complex  # across and down

    def project(self, at: complex) -> complex:
        away = at - self.middle
        centre = (self.corner - 1 - 1j) / 2
        return centre + complex(away.real * self.scale.real, away.imag * self.scale.imag)


@dataclass(frozen=True)
class Plan:
    """Where everything lies on the sheet."""

    frame: _Frame
    placing: Placing
    berths: list[list[int]]
    spots: list[Path]
    crowded: list[int]  # the routes whose fields touch something

    @property
    def equator(self) -> int:
        points = [pixel(place) for place in self.placing.places]
        return equator(self.placing.chart, points, round(self.frame.corner.imag))

    @property
    def cramped(self) -> list[int]:
        """The ports that lack room for some of their marks."""
        return [
            port for port, marks in enumerate(self.spots) if len(marks) < most_marks(self.placing.chart, port)
        ]


def lay_out(data: bytes, screen: Screen, may_stretch: bool = False) -> Layout:
    plan = plan_for(data, screen, may_stretch)
    placing, corner = plan.placing, plan.frame.corner
    chart, points = placing.chart, [pixel(place) for place in placing.places]
    kinds = [kind_of(chart, place) for place in range(len(points))]
    halves = [placing.sizes.places[kind] // 2 for kind in kinds]
    tables = [
        picture(corner, _coasts(plan), placing.paths, placing.sizes.pen),
        b"".join(
            stamp(x - half, y - half, kind, 0)
            for (x, y), half, kind in zip(points, halves, kinds, strict=True)
        ),
        numbers_table([*pixel(corner), plan.equator]),
        b"".join(map(bytes, plan.berths)),
    ]
    for port, marks in zip(placing.places, plan.spots, strict=False):
        tables.append(bytes(STAMP_OFFSET + number for at in marks for number in pixel(at - port)))
    return Layout([tables], _flaws(plan, screen), unweighed=1)


def room_on(screen: Screen) -> complex:
    """The width and height of the chart."""
    return complex(screen.width, chart_height(screen))


def plan_for(data: bytes, screen: Screen, may_stretch: bool = False) -> Plan:
    """A map keeps its proportions, but for a built-in one that may be stretched.

    Stretching moves the fields along their routes, so it goes only as far as leaves a line between the zones.
    """
    if not may_stretch:
        return _plan(Chart(_on_whole_sheet(data)), screen, None)
    for stretch in _STRETCHES:
        plan = _plan(Chart(data), screen, stretch)
        if plan.equator < plan.frame.corner.imag:
            break
    return plan


def _plan(chart: Chart, screen: Screen, stretch: float | None) -> Plan:
    sizes, room = sizes_on(screen), room_on(screen)
    ports = [complex(*port.at) for port in chart.ports]
    paths = [[ports[route.origin], *pairs(route.via), ports[route.end]] for route in chart.routes]
    frames, least = list(_frames(paths, room, sizes, stretch)), _least_scale(ports, paths, sizes)
    for frame in frames:
        spacing = 1 if frame.corner == room else _ROOMY
        is_apart = min(frame.scale.real, frame.scale.imag) >= least
        if is_apart and (plan := _attempt(chart, ports, paths, frame, sizes, spacing)):
            return plan
    return _last_resort(chart, ports, paths, frames[-1], sizes)


def _on_whole_sheet(data: bytes) -> bytes:
    """The same map, scaled so that neither its unit nor its origin can change a pixel."""
    compiled = json.loads(data)
    rows = [port["at"] for port in compiled["ports"]] + compiled["land"]
    rows += [bend for route in compiled["routes"] for bend in route["via"]]
    scaled = iter(scaled_to_sheet([pixel(place) for row in rows for place in pairs(row)], SHEET))
    for row in rows:
        row[:] = [number for _ in row[::2] for number in next(scaled)]
    return json.dumps(compiled).encode()


def _frames(paths: list[Path], room: complex, sizes: Sizes, stretch: float | None) -> Iterator[_Frame]:
    """First those that show the map whole, from the largest. Then ever larger sheets."""
    drawn = [at for path in paths for at in path]
    span, middle = far_corner(drawn) - near_corner(drawn), (far_corner(drawn) + near_corner(drawn)) / 2
    inner = room - (1 + 1j) * (2 * sizes.margin + 1)
    whole = largest_scale(span, inner)
    filling = whole * (1 + 1j)
    if stretch:  # Its coasts get some of the width.
        across, down = 0.88 * inner.real / span.real, inner.imag / span.imag
        filling = complex(min(across, stretch * down), min(down, stretch * across))
    for share in _SHRINKING:
        for side in _SIDES if share < 1 else _SIDES[:1]:
            aside = complex(side.real * span.real, side.imag * span.imag) * (1 / share - 1) / 2
            yield _Frame(room, middle + aside, share * filling)
    one_way = max(largest_scale(span.real, inner), largest_scale(span.imag * 1j, inner))
    scales = [whole * _GROWTH**step for step in range(1, _MOST_STEPS)]
    if scales[0] < one_way < 2 * whole:  # It is easiest to follow a chart that moves only one way.
        scales = [one_way * share for share in _SHRINKING] + scales

    def sheet(scale: float) -> complex:
        """Along a side that does not fit, it has room for the marks of the outermost ports."""
        width, height = (
            side
            if scale * extent <= most + 1e-6
            else round(scale * extent) + 2 * sizes.margin + 4 * sizes.mark
            for extent, most, side in ((span.real, inner.real, room.real), (span.imag, inner.imag, room.imag))
        )
        return complex(width, height)

    largest = scales[-1]
    while tile_count(sheet(largest)) > sizes.most_tiles and largest > whole:
        largest *= 0.99
    for scale in [*(scale for scale in scales if scale < largest), largest]:
        yield _Frame(sheet(scale), middle, scale * (1 + 1j))


def _least_scale(ports: Path, paths: list[Path], sizes: Sizes) -> float:
    """The scale below which a route would touch a port or a route that it does not touch on the map."""
    gaps = [(abs(port - other), sizes.port + sizes.pitch) for port in ports for other in ports]
    for path in paths:
        gaps += [(distance_to(path, port), sizes.port / 2 + sizes.pen + 2) for port in ports]
        for other in paths:
            shared = [port for port in (path[0], path[-1]) if port in (other[0], other[-1])]
            gaps += [
                (distance_to(path, bend), sizes.pen + 2)
                for bend in other[1:-1]
                if all(abs(bend - port) > 4 * _TOUCHING for port in shared)
            ]
    return max((needed / gap for gap, needed in gaps if gap >= _TOUCHING), default=0)


def _placing(
    chart: Chart, ports: Path, paths: list[Path], frame: _Frame, sizes: Sizes
) -> tuple[Placing, list[int]]:
    """With it come the routes' numbers. The most crowded is first, so that it has the first choice."""
    scaled = [[snapped(frame.project(at)) for at in path] for path in paths]
    order = sorted(range(len(paths)), key=lambda at: length_of(scaled[at]) / (chart.routes[at].length + 1))
    return Placing(chart, [snapped(frame.project(at)) for at in ports], scaled, sizes), order


def _attempt(
    chart: Chart, ports: Path, paths: list[Path], frame: _Frame, sizes: Sizes, spacing: float
) -> Plan | None:
    placing, order = _placing(chart, ports, paths, frame, sizes)
    if not all(placing.fit(number, spacing) for number in order):
        return None
    plan = _furnished(frame, placing, [])
    return None if plan.cramped else plan


def _last_resort(chart: Chart, ports: Path, paths: list[Path], frame: _Frame, sizes: Sizes) -> Plan:
    """No sheet is large enough. So a short route may bow, and fields may come close, or even touch."""
    (placing, order), crowded = _placing(chart, ports, paths, frame, sizes), []
    for number in order:
        placing.bow(number, frame.corner)
    placing = Placing(chart, placing.places[: len(ports)], placing.paths, sizes)
    for number in order:
        if not any(placing.fit(number, spacing) for spacing in (1, (1 + TIGHTEST) / 2, TIGHTEST)):
            placing.squeeze(number)
            crowded.append(number)
    return _furnished(frame, placing, sorted(crowded))


def _furnished(frame: _Frame, placing: Placing, crowded: list[int]) -> Plan:
    beside = berths(placing, frame.corner)
    marks = [spots(placing, port, frame.corner, beside[port][0]) for port in range(placing.chart.port_count)]
    return Plan(frame, placing, beside, marks, crowded)


def _coasts(plan: Plan) -> list[Path]:
    """Land that runs along the map's edge goes on to the sheet's."""
    chart, size = plan.placing.chart, pixel(plan.frame.corner)
    coasts = [pairs(coast) for coast in chart.land]
    if not coasts:
        return [island(port, plan.placing.sizes.island) for port in plan.placing.places[: chart.port_count]]
    everything = [at for coast in coasts for at in coast] + [complex(*port.at) for port in chart.ports]
    low, high = pixel(near_corner(everything)), pixel(far_corner(everything))

    def moved(before: complex, at: complex, after: complex) -> complex:
        corner = list(pixel(plan.frame.project(at)))
        for axis, number in enumerate(pixel(at)):
            if number in (pixel(before)[axis], pixel(after)[axis]):
                corner[axis] = min(corner[axis], 0) if number == low[axis] else corner[axis]
                corner[axis] = max(corner[axis], size[axis]) if number == high[axis] else corner[axis]
        return complex(*corner)

    return [list(map(moved, coast[-1:] + coast, coast, coast[1:] + coast[:1])) for coast in coasts]


def _flaws(plan: Plan, screen: Screen) -> list[Phrase]:
    chart = plan.placing.chart
    ids, routes = [port.id for port in chart.ports], [chart.routes[number] for number in plan.crowded]
    crowded = [f"{ids[route.origin]}-{ids[route.end]}" for route in routes]
    cramped = [ids[port] for port in plan.cramped]
    flaws = [
        (say("shown-in-parts"), plan.frame.corner != room_on(screen)),
        (say("crowded-routes", routes=crowded), crowded),
        (say("marks-left-out", ports=cramped), cramped),
    ]
    return [flaw for flaw, is_so in flaws if is_so]
