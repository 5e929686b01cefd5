"""Lays out a Zysk map whose layout is missing. Nothing is eased apart, and one sign shows at a time."""

from array import array
from io import BytesIO

from firmware.games.zysk.coast_mask import CoastMask
from firmware.games.zysk.layout_parts import equator, evenly_along, island, sea_stamps
from firmware.games.zysk.measures import Measures, SmallMeasures, chart_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.chart import Chart
    from firmware.games.zysk.sea import Layout
    from firmware.ui.geometry import Point
    from firmware.ui.stage import Stage


class _Projection:
    """Scales the ports and bends, in proportion, into a box at the top left of the chart."""

    def __init__(self, chart: "Chart", width: int, height: int, margin: int) -> None:
        corners = b"".join([bytes(port.at) for port in chart.ports] + [route.via for route in chart.routes])
        xs, ys = (bytes(corners[at] for at in range(axis, len(corners), 2)) for axis in (0, 1))
        across, down = max(1, max(xs) - min(xs)), max(1, max(ys) - min(ys))
        self._scale = min(256 * (width - 2 * margin) // across, 256 * (height - 2 * margin) // down)
        self._left = 128 * width - (min(xs) + max(xs)) * self._scale // 2
        self._top = 128 * height - (min(ys) + max(ys)) * self._scale // 2

    def points(self, numbers: bytes, top: int = 0) -> "list[Point]":
        """Project a row of x, y, x, y..."""
        return [
            (
                self._left + numbers[at] * self._scale >> 8,
                top + (self._top + numbers[at + 1] * self._scale >> 8),
            )
            for at in range(0, len(numbers), 2)
        ]


def plain_layout(
    chart: "Chart", measures: "type[Measures]", width: int, top: int, height: int
) -> "list[bytes]":
    """The signs take turns in a strip at the right, which the map leaves free."""
    left = width - measures.sign[0] - 1
    projection = _Projection(chart, left, height, measures.sea_margin)
    land, ports = CoastMask(width, height), b"".join([bytes(port.at) for port in chart.ports])
    for coast in chart.land:
        land.polygon(projection.points(coast))
    for x, y in () if chart.land else projection.points(ports):
        land.polygon(island(x, y, measures.island))
    points = projection.points(ports, top)
    for route in chart.routes:
        path = [points[route.origin]] + projection.points(route.via, top) + [points[route.end]]
        points += evenly_along(path, route.length)
    numbers = [equator(chart, points, top, height)]
    numbers += [
        left,
        top + 1,
        width - 1,
        top + measures.sign[1],
        (1 << chart.port_count) - 1,
    ] * chart.port_count
    leaders = [b""] * chart.port_count
    return [bytes(land.bits), sea_stamps(chart, points, measures), bytes(array("H", numbers))] + leaders


def plain_layout_on(stage: "Stage", chart: "Chart") -> "Layout":
    measures = Measures if stage.big else SmallMeasures
    top, bottom = chart_rows(stage.height, stage.measures, measures)
    tables = plain_layout(chart, measures, stage.width, top, bottom - top)
    return tables, BytesIO(tables[0]), 0
