"""Makes the parts of a Zysk map's layout, for the PC and for a plain layout. sea.py describes the tables."""

from engine.const import const
from engine.zysk.constants import NORTH
from firmware.ui.geometry import between
from firmware.ui.sprites import new_stamps, put_stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.zysk.chart import Chart
    from firmware.games.zysk.measures import Measures
    from firmware.ui.geometry import Point

_MOST_DOTS = const(3)  # between two fields
_MOST_DOTS_IN_ALL = const(400)  # a map that would have more gets only one between two fields
_PORT = const(4)  # places in the list of sprites
_DOT = const(5)


def kind_of(chart: "Chart", place: int) -> int:
    """A place's sprite, and its entry in `Measures.place_sizes`."""
    return _PORT if place < chart.port_count else 2 * chart.is_information[place] + chart.zones[place]


def sea_stamps(chart: "Chart", points: "list[Point]", measures: "type[Measures]") -> bytes:
    """The routes' dots, and then the places."""
    clearance = measures.rim
    dots = sum(_dots_on(length, clearance) for _, _, length in gaps(chart, points))
    thinned = dots > _MOST_DOTS_IN_ALL
    if thinned:
        dots = len(points) - chart.port_count + len(chart.routes)  # one for each gap
    stamps, index = new_stamps(dots + len(points)), 0
    for origin, target, length in gaps(chart, points):
        count, room = 1 if thinned else _dots_on(length, clearance), length - 2 * clearance
        for dot in range(1, count + 1):
            x, y = between(origin, target, clearance + room * dot // (count + 1), max(1, length))
            put_stamp(stamps, index, max(0, x), max(0, y), _DOT)
            index += 1
    for place, (x, y) in enumerate(points):
        kind = kind_of(chart, place)
        half = measures.place_sizes[kind] // 2
        put_stamp(stamps, index + place, x - half, y - half, kind)
    return bytes(stamps)


def gaps(chart: "Chart", points: "list[Point]") -> "Iterator[tuple[Point, Point, int]]":
    """Yield each two places that follow each other on a route, and the pixels between them."""
    for route in chart.routes:
        origin = points[route.origin]
        for place in chart.ahead(route.origin, route.end):
            yield origin, points[place], _distance(origin, points[place]) // 8
            origin = points[place]


def equator(chart: "Chart", points: "list[Point]", top: int, height: int) -> int:
    """The row of the chart that parts the two zones, or its height if none does."""
    last_north, first_south = 0, height
    for zone, (_, y) in zip(chart.zones, points):
        if zone == NORTH:
            last_north = max(last_north, y - top)
        else:
            first_south = min(first_south, y - top)
    return (last_north + first_south + 1) // 2 if last_north < first_south else height


def island(x: int, y: int, unit: int) -> "list[Point]":
    """Return an island's outline. On a map without coastlines, each port stands on one."""
    outline = ((-5, -1), (-3, -3), (0, -3), (2, -4), (4, -2), (5, 1), (3, 2), (2, 4), (-1, 3), (-4, 2))
    flip = -1 if (x + y) % 2 else 1
    return [(x + flip * right * unit, y + down * unit) for right, down in outline]


def evenly_along(path: "list[Point]", count: int) -> "list[Point]":
    """So many points on a path, which cut it into equal parts."""
    legs = [(origin, target, _distance(origin, target)) for origin, target in zip(path, path[1:])]
    total = sum(leg[2] for leg in legs)
    points = []
    for number in range(1, count + 1):
        way = total * number // (count + 1)
        for origin, target, length in legs:
            if way < length:
                points.append(between(origin, target, way, length))
                break
            way -= length
    return points


def _dots_on(length: int, clearance: int) -> int:
    return max(0, min(_MOST_DOTS, (length - 2 * clearance) // 4) or 1)


def _distance(origin: "Point", target: "Point") -> int:
    """Estimate a distance in eighths of a pixel, never as 0. Whole numbers agree on every machine."""
    short, long = sorted((abs(target[0] - origin[0]), abs(target[1] - origin[1])))
    return 8 * long + 3 * short + 1
