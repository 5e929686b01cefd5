"""The sea, coasts, routes and fields behind everything on Zysk's chart."""

from firmware.ui.palette import GREY, NAVY, SAND, SEA, SKY
from firmware.ui.sprites import HEIGHT, WIDTH, draw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.chart import Chart
    from firmware.games.zysk.layout import Layout
    from firmware.platform import Canvas
    from firmware.ui.stage import Edges, Stage


class Sea:
    def __init__(self, stage: "Stage", chart: "Chart", layout: "Layout") -> None:
        self.top, self.width, self.height = layout.top, layout.width, layout.height
        self.points = layout.points  # the centre of each place
        self._chart, self._land, self._dots, self._equator = chart, layout.land, layout.dots, layout.equator
        self._dot = stage.measures.pen
        self._sprites = [stage.sprites[name] for name in ("field-0", "field-1", "info-0", "info-1", "port")]

    def paint(self, canvas: "Canvas", left: int, top: int, clip: "Edges") -> None:
        width, height, chart, dots = self.width, self.height, self._chart, self._dots
        canvas.rect(0, top, width, self._equator, SKY)
        canvas.rect(0, top + self._equator, width, height - self._equator, SEA)
        canvas.mask(self._land, 0, 1, top + 1, width - 1, height - 1, GREY)
        canvas.mask(self._land, 0, 0, top, width, height, SAND)
        reach = self._sprites[-1][WIDTH] // 2 + 1
        least_x, least_y, most_x, most_y = clip[0] - reach, clip[1] - reach, clip[2] + reach, clip[3] + reach
        for at in range(0, len(dots), 2):
            if least_x < dots[at] < most_x and least_y < dots[at + 1] < most_y:
                canvas.rect(dots[at], dots[at + 1], self._dot, self._dot, NAVY)
        for place, (x, y) in enumerate(self.points):
            if least_x < x < most_x and least_y < y < most_y:
                kind = 4 if place < chart.port_count else 2 * chart.is_information[place] + chart.zones[place]
                sprite = self._sprites[kind]
                draw(canvas, sprite, x - sprite[WIDTH] // 2, y - sprite[HEIGHT] // 2)
