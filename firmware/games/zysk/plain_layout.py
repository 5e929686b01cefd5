"""Lays out a Zysk map whose layout is missing. It gets no coasts, and nothing looks for room."""

from array import array
from io import BytesIO

from engine.zysk.constants import NORTH
from firmware.games.zysk.measures import CRAFT_HEIGHT, PANEL, STRIP
from firmware.games.zysk.sea import STAMPED
from firmware.ui.geometry import between
from firmware.ui.sprites import STAMP_OFFSET, WIDTH, new_stamps, put_stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.chart import Chart
    from firmware.ui.context import AppContext
    from firmware.ui.geometry import Point
    from firmware.ui.layouts import Layout


def kind_of(chart: "Chart", place: int) -> int:
    """Which of `STAMPED` is a place's sprite."""
    return 4 if place < chart.port_count else 2 * chart.is_information[place] + chart.zones[place]


def equator(chart: "Chart", points: "list[Point]", height: int) -> int:
    """The row of the sheet that parts the two zones, or its height if none does."""
    last_north, first_south = 0, height
    for zone, (_, y) in zip(chart.zones, points):
        if zone == NORTH:
            last_north = max(last_north, y)
        else:
            first_south = min(first_south, y)
    return (last_north + first_south + 1) // 2 if last_north < first_south else height


def plain_layout_on(app: "AppContext", chart: "Chart") -> "Layout":
    """The map fills the chart, or is as large as its most crowded route needs. Marks go over each port."""
    stage, measures = app.stage, app.pack.read("measures/zysk")
    top, bottom = stage.bar + measures[STRIP], stage.height - measures[PANEL]
    step, ports = measures[CRAFT_HEIGHT], [bytes(port.at) for port in chart.ports]
    paths = [ports[route.origin] + route.via + ports[route.end] for route in chart.routes]
    xs, ys = zip(*_scaled(b"".join(paths), 256, 0, 0))
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    scale = min(256 * (stage.width - 4 * step) // across, 256 * (bottom - top - 4 * step) // down)
    for route, path in zip(chart.routes, paths):
        needed = 256 * 6 * step * (route.length + 1) // sum(_legs(_scaled(path, 256, 0, 0)))
        scale = max(scale, min(needed, 1024))
    width = max(stage.width, (across * scale >> 8) + 4 * step)
    height = max(bottom - top, (down * scale >> 8) + 4 * step)
    x = (width - ((min(xs) + max(xs)) * scale >> 8)) // 2
    y = (height - ((min(ys) + max(ys)) * scale >> 8)) // 2
    points, dots = _scaled(b"".join(ports), scale, x, y), []
    for route, path in zip(chart.routes, paths):
        along = _evenly_along(_scaled(path, scale, x, y), 2 * route.length + 1)
        points += along[1::2]
        dots += along[::2]
    stamps = new_stamps(len(dots) + len(points))
    for at, (x, y) in enumerate(dots + points):
        kind = 5 if at < len(dots) else kind_of(chart, at - len(dots))
        half = stage.sprites[STAMPED[kind]][WIDTH] // 2
        put_stamp(stamps, at, x - half, y - half, kind)
    spots = bytes([STAMP_OFFSET + step * each for each in (0, -1, 1, -1, -1, -1, 0, 1, 1, 1, -1, 1)])
    numbers = bytes(array("H", (width, height, equator(chart, points, height))))
    return [b"", bytes(stamps), numbers, b"\x00\x04\x02\x06" * len(points)] + [spots] * len(ports), BytesIO()


def _scaled(numbers: bytes, scale: int, x: int, y: int) -> "list[Point]":
    """Turn a row of x, y, x, y... into points. The scale is in 256ths."""
    return [
        (x + (numbers[at] * scale >> 8), y + (numbers[at + 1] * scale >> 8))
        for at in range(0, len(numbers), 2)
    ]


def _legs(path: "list[Point]") -> "list[int]":
    """Estimate each leg's length in eighths of a pixel, never as 0. Whole numbers agree on every machine."""
    sides = [
        (abs(target[0] - origin[0]), abs(target[1] - origin[1])) for origin, target in zip(path, path[1:])
    ]
    return [8 * max(side) + 3 * min(side) + 1 for side in sides]


def _evenly_along(path: "list[Point]", count: int) -> "list[Point]":
    """So many points on a path, which cut it into equal parts."""
    legs, points = _legs(path), []
    for number in range(1, count + 1):
        way, leg = sum(legs) * number // (count + 1), 0
        while way >= legs[leg]:
            way, leg = way - legs[leg], leg + 1
        points.append(between(path[leg], path[leg + 1], way, legs[leg]))
    return points
