"""Puts scenes on the canvas, repainting and sending only where one differs from the last.

So a screen never says what changed. It describes all of itself each time, as a Scene.
"""

from engine.const import const
from firmware.ui.measures import Measures, SmallMeasures, is_big

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.platform import Canvas
    from firmware.ui.font import Font
    from firmware.ui.sprites import Sprites

    Item = tuple[Any, ...]  # a painter, then x, y, width, height, then whatever else the painter takes
    Edges = tuple[int, int, int, int]  # left, top, right, bottom

_PIXELS_A_BOX = const(1500)  # on the chip, a further box costs as much as so many further pixels
_MOST_CHANGES = const(32)  # beyond these, one box round them all is quicker than sorting them out


def paint_box(stage: "Stage", x: int, y: int, width: int, height: int, colour: int) -> None:
    stage.canvas.rect(x, y, width, height, colour)


class Stage:
    def __init__(self, canvas: "Canvas", font: "Font", sprites: "Sprites") -> None:
        self.canvas = canvas
        self.font = font
        self.sprites = sprites
        self.width, self.height = canvas.width, canvas.height
        self.big = is_big(canvas.width, canvas.height)
        self.measures = measures = Measures if self.big else SmallMeasures
        self.margin, self.line, self.bar = measures.margin, measures.line, measures.bar  # the most used
        self.columns = (self.width - 2 * self.margin) // self.font.width
        self.clip: Edges = (0, 0, 0, 0)  # the part being repainted
        self.layers: list[list[Item]] = []  # what is on the screen

    def show(self, layers: "list[list[Item]]") -> None:
        """Layers go bottom first. One that was shown last time must not have been changed since."""
        before, self.layers = self.layers, layers
        changed: list[Item] = [] if before else [(None, 0, 0, self.width, self.height)]
        for depth in range(max(len(before), len(layers))):
            old = before[depth] if depth < len(before) else ()
            new = layers[depth] if depth < len(layers) else ()
            if old is not new:
                changed.extend(set(old) ^ set(new))
        damage, rows = _cover(changed), self.canvas.rows
        for first_row in range(0, self.height, rows):
            boxes = []
            for left, top, right, bottom in damage:
                left, right = max(left, 0), min(right, self.width)
                top, bottom = max(top, first_row), min(bottom, first_row + rows, self.height)
                if left < right and top < bottom:
                    self._repaint(left, top, right, bottom)
                    boxes.append((left, top, right - left, bottom - top))
            if boxes:
                self.canvas.send(boxes)

    def _repaint(self, left: int, top: int, right: int, bottom: int) -> None:
        visible: list[Item] = []
        for layer in self.layers:
            for item in layer:
                y = item[2]
                if y < bottom and y + item[4] > top:
                    x = item[1]
                    if x < right and x + item[3] > left:
                        covers = x <= left and y <= top and x + item[3] >= right and y + item[4] >= bottom
                        if covers and item[0] is paint_box:
                            visible = []
                        visible.append(item)
        self.clip = (left, top, right, bottom)
        self.canvas.clip(left, top, right - left, bottom - top)
        for item in visible:
            item[0](self, *item[1:])


def _cover(items: "list[Item]") -> "list[Edges]":
    """A few boxes that hold all these items."""
    boxes: list[Edges] = []
    join_all = len(items) > _MOST_CHANGES
    for item in items:
        left, top = item[1], item[2]
        right, bottom = left + item[3], top + item[4]
        index = 0
        while index < len(boxes):
            x0, y0, x1, y1 = boxes[index]  # no tuples in here: on the chip, allocating is slow
            apart = (right - left) * (bottom - top) + (x1 - x0) * (y1 - y0)
            x0, y0 = min(left, x0), min(top, y0)
            x1, y1 = max(right, x1), max(bottom, y1)
            if join_all or (x1 - x0) * (y1 - y0) < apart + _PIXELS_A_BOX:
                left, top = x0, y0
                right, bottom = x1, y1
                boxes.pop(index)
                index = 0
            else:
                index += 1
        boxes.append((left, top, right, bottom))
    return boxes
