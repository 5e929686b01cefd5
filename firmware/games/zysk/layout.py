"""Fits a Zysk map to the screen. That is done once for a match, so this module is an overlay."""

import json
from array import array

from engine.const import const
from engine.zysk.constants import NORTH
from firmware.games.zysk.coast_mask import CoastMask
from firmware.ui.cursor import between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.chart import Chart
    from firmware.games.zysk.measures import Measures
    from firmware.ui.cursor import Point
    from firmware.ui.stage import Edges, Stage

_SHEET = (240, 200)
_MOST_DOTS = const(3)  # between two fields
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
        map_data: bytes,
        top: int,
        height: int,
    ) -> None:
        self.top, self.width, self.height = top, stage.width, height
        self._chart = chart
        self._gap = measures.gap
        self._boxes: list[Edges] = []  # the signs so far
        corners = [port.at for port in chart.ports] + [bend for route in chart.routes for bend in route.via]
        self._bounds = [(min(at[axis] for at in corners), max(at[axis] for at in corners)) for axis in (0, 1)]
        self._padding = (stage.width // 8, measures.sea_margin)
        ports = [self._project(*port.at) for port in chart.ports]
        places = list(ports)
        self.dots = array("H")  # along the routes: x, y, x, y...
        for route in chart.routes:
            path = [ports[route.origin]] + [self._project(*bend) for bend in route.via] + [ports[route.end]]
            fields = _evenly_along(path, route.length)
            places += fields
            for origin, target in zip(path[:1] + fields, fields + path[-1:]):
                self._add_dots(origin, target, measures.rim)
        self.points = [(x, y + top) for x, y in places]
        self.equator = self._find_equator()
        land = CoastMask(self.width, height)
        coasts = json.loads(map_data)["land"]
        for coast in coasts:
            land.polygon([self._project_coast(coast[n], coast[n + 1]) for n in range(0, len(coast), 2)])
        if not coasts:
            for x, y in ports:
                land.polygon(_island(x, y, measures.island))
        self.land = land.bits

    def find_room(self, port: int, width: int, height: int, roof: int) -> "Edges":
        """The nearest spot where a sign hides nothing, or else least. Things stand on its `roof`."""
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

    def _add_dots(self, origin: "Point", target: "Point", clearance: int) -> None:
        length = _distance(origin, target) // 8
        room = length - 2 * clearance
        count = min(_MOST_DOTS, room // 4) or 1
        for dot in range(1, count + 1):
            x, y = between(origin, target, clearance + room * dot // (count + 1), max(1, length))
            self.dots.append(max(0, x))
            self.dots.append(max(0, y + self.top))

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
        """The southern sea is darker, if a level line parts the zones. The fields' shapes always tell."""
        rows = [(self._chart.zones[place] == NORTH, y - self.top) for place, (_, y) in enumerate(self.points)]
        last_north = max([y for north, y in rows if north] or [0])
        first_south = min([y for north, y in rows if not north] or [self.height])
        return (last_north + first_south + 1) // 2 if last_north < first_south else self.height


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
    """Nearly, in eighths of a pixel, and never 0. Whole numbers come out the same on every machine."""
    short, long = sorted((abs(target[0] - origin[0]), abs(target[1] - origin[1])))
    return 8 * long + 3 * short + 1


def _island(x: int, y: int, unit: int) -> "list[Point]":
    """For a map without coastlines, so that a port has some land to stand on."""
    outline = ((-5, -1), (-3, -3), (0, -3), (2, -4), (4, -2), (5, 1), (3, 2), (2, 4), (-1, 3), (-4, 2))
    flip = -1 if (x + y) % 2 else 1
    return [(x + flip * right * unit, y + down * unit) for right, down in outline]
