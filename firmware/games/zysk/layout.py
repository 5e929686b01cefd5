"""Fits a Zysk map to the screen. That is done once for a match, so this module is an overlay."""

from engine.const import const
from engine.zysk.constants import NORTH
from firmware.games.zysk.coast_mask import CoastMask
from firmware.ui.cursor import between
from firmware.ui.sprites import HEIGHT, WIDTH, new_stamps, put_stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

    from engine.zysk.chart import Chart
    from firmware.games.zysk.measures import Measures
    from firmware.ui.cursor import Point
    from firmware.ui.stage import Edges, Stage

_SHEET = (240, 200)
_MOST_DOTS = const(3)  # between two fields
_MOST_DOTS_IN_ALL = const(400)  # a map that would have more gets only one between two fields
_PORT = const(4)  # places in the list of sprites
_DOT = const(5)
# Round a port, in half steps, the best first.
_BESIDE = ((2, 0), (-2, 0), (0, -2), (0, 2), (2, -1), (-2, -1), (2, 1), (-2, 1))
_SPOTS = _BESIDE + ((1, -2), (-1, -2), (1, 2), (-1, 2), (2, -2), (-2, -2), (2, 2), (-2, 2))


class Layout:
    """Stretches a map to fill a box. `points` has the centre of each place on the screen."""

    def __init__(
        self,
        stage: "Stage",
        measures: "type[Measures]",
        chart: "Chart",
        top: int,
        height: int,
    ) -> None:
        self.top, self.width, self.height = top, stage.width, height
        self._chart = chart
        self._gap = measures.gap
        self._boxes: list[Edges] = []  # the signs so far

        corners = b"".join([bytes(port.at) for port in chart.ports] + [route.via for route in chart.routes])
        self._bounds = [_range_of(corners, axis) for axis in (0, 1)]
        self._padding = (stage.width // 8, measures.sea_margin)
        self.land = self._draw_land(measures.island)
        ports = [self._project(*port.at) for port in chart.ports]
        self.points = [(x, y + top) for x, y in ports]
        for route in chart.routes:
            bends = [self._project(route.via[at], route.via[at + 1]) for at in range(0, len(route.via), 2)]
            path = [ports[route.origin]] + bends + [ports[route.end]]
            self.points += [(x, y + top) for x, y in _evenly_along(path, route.length)]
        self.equator = self._find_equator()

    def stamps(self, sprites: "list[bytes]", clearance: int) -> "array[int]":
        """List what is stamped on the sea: the routes' dots, then the places. sea.py has the `sprites`."""
        chart = self._chart
        dots = sum(_dots_on(length, clearance) for _, _, length in self._gaps())
        thinned = dots > _MOST_DOTS_IN_ALL
        if thinned:
            dots = len(self.points) - chart.port_count + len(chart.routes)  # one for each gap
        stamps, index = new_stamps(dots + len(self.points)), 0
        for origin, target, length in self._gaps():
            count, room = 1 if thinned else _dots_on(length, clearance), length - 2 * clearance
            for dot in range(1, count + 1):
                x, y = between(origin, target, clearance + room * dot // (count + 1), max(1, length))
                put_stamp(stamps, index, max(0, x), max(0, y), _DOT)
                index += 1
        for place, (x, y) in enumerate(self.points):
            kind = _PORT if place < chart.port_count else 2 * chart.is_information[place] + chart.zones[place]
            put_stamp(
                stamps, index + place, x - sprites[kind][WIDTH] // 2, y - sprites[kind][HEIGHT] // 2, kind
            )
        return stamps

    def find_room(self, port: int, width: int, height: int, roof: int) -> "Edges":
        """Find the nearest spot where a port's sign hides least. `roof` is the room needed above it."""
        gap, (x, y) = self._gap, self.points[port]
        near = [
            (gap if place < self._chart.port_count else gap // 2, point)
            for place, point in enumerate(self.points)
            if abs(point[0] - x) < width + 3 * gap and abs(point[1] - y) < height + 4 * gap
        ]
        options = []
        for order, (right, down, away) in enumerate(
            spot + (away,) for away in (gap, 2 * gap) for spot in _SPOTS
        ):
            left = max(0, min(self.width - width, x - width // 2 + right * (width // 2 + away + 1) // 2))
            top = y - height // 2 + down * (height // 2 + away + 1) // 2
            top = max(self.top + roof, min(self.top + self.height - height - 1, top))
            box = (left, top, left + width, top + height)
            harm = sum([999 for other in self._boxes if _touch(box, other, roof)]) + (away > gap)
            for reach, (field_x, field_y) in near:
                if left - reach < field_x < box[2] + reach and top - roof < field_y < box[3] + reach:
                    harm += reach * reach if field_y > top - reach else 2
            options.append((harm, order, box))
            if harm <= (away > gap):
                break
        self._boxes.append(min(options)[2])
        return self._boxes[-1]

    def _gaps(self) -> "Iterator[tuple[Point, Point, int]]":
        """Yield each two places that follow each other on a route, and the pixels between them."""
        for route in self._chart.routes:
            origin = self.points[route.origin]
            for place in self._chart.ahead(route.origin, route.end):
                yield origin, self.points[place], _distance(origin, self.points[place]) // 8
                origin = self.points[place]

    def _draw_land(self, island_unit: int) -> bytearray:
        land = CoastMask(self.width, self.height)
        for coast in self._chart.land:
            land.polygon([self._project_coast(coast[at], coast[at + 1]) for at in range(0, len(coast), 2)])
        for port in () if self._chart.land else self._chart.ports:
            x, y = self._project(*port.at)
            land.polygon(_island(x, y, island_unit))
        return land.bits

    def _project(self, x: int, y: int) -> "Point":
        return self._stretch(x, 0, self.width), self._stretch(y, 1, self.height)

    def _stretch(self, value: int, axis: int, size: int) -> int:
        (low, high), padding = self._bounds[axis], self._padding[axis]
        return padding + (value - low) * (size - 2 * padding) // (high - low) if high > low else size // 2

    def _project_coast(self, x: int, y: int) -> "Point":
        """Land that touches the sheet's edge runs on to the screen's."""
        left, top = self._project(x, y)
        left = min(left, 0) if x <= 0 else max(left, self.width) if x >= _SHEET[0] - 1 else left
        return left, min(top, 0) if y <= 0 else max(top, self.height) if y >= _SHEET[1] - 1 else top

    def _find_equator(self) -> int:
        """Find the row of pixels that parts the two zones, if one does. The sea below it is darker."""
        last_north, first_south = 0, self.height
        for zone, (_, y) in zip(self._chart.zones, self.points):
            if zone == NORTH:
                last_north = max(last_north, y - self.top)
            else:
                first_south = min(first_south, y - self.top)
        return (last_north + first_south + 1) // 2 if last_north < first_south else self.height


def _range_of(corners: bytes, axis: int) -> "tuple[int, int]":
    values = bytes(corners[at] for at in range(axis, len(corners), 2))
    return min(values), max(values)


def _dots_on(length: int, clearance: int) -> int:
    return max(0, min(_MOST_DOTS, (length - 2 * clearance) // 4) or 1)


def _touch(box: "Edges", other: "Edges", roof: int) -> bool:
    return (
        box[0] <= other[2] and other[0] <= box[2] and box[1] - roof <= other[3] and other[1] - roof <= box[3]
    )


def _evenly_along(path: "list[Point]", count: int) -> "list[Point]":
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


def _distance(origin: "Point", target: "Point") -> int:
    """Estimate a distance in eighths of a pixel, never as 0. Whole numbers agree on every machine."""
    short, long = sorted((abs(target[0] - origin[0]), abs(target[1] - origin[1])))
    return 8 * long + 3 * short + 1


def _island(x: int, y: int, unit: int) -> "list[Point]":
    """Return an island's outline. On a map without coastlines, each port stands on one."""
    outline = ((-5, -1), (-3, -3), (0, -3), (2, -4), (4, -2), (5, 1), (3, 2), (2, 4), (-1, 3), (-4, 2))
    flip = -1 if (x + y) % 2 else 1
    return [(x + flip * right * unit, y + down * unit) for right, down in outline]
