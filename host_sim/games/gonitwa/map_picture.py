"""Draws a Gonitwa map large and with its names, so that an owner can compare it with the cardboard."""

import math
from itertools import pairwise

from PIL import Image

from host_sim.drawing.map_sheet import INK, WHITE, MapSheet, Point, toward
from host_sim.games.host_game import CompiledMap

_FIELDS = {"g": "#9fd39a", "v": "#c9a8e4", "n": WHITE}


def map_picture(compiled: CompiledMap, language: str) -> Image.Image:
    xs, ys = _spread(compiled["columns"]), _spread(compiled["rows"])
    pitch = min(110, math.sqrt(12e6 / ((max(xs) + 1) * (max(ys) + 1))))  # keeps the picture to 12 megapixels
    radius = pitch * 0.29
    centres = [((x + 0.5) * pitch, (y + 0.5) * pitch) for x, y in zip(xs, ys, strict=True)]
    legend = "Under each id is its zone: green (white sets up), violet (black sets up) or neutral."
    sheet = MapSheet((max(xs) + 1) * pitch, (max(ys) + 1) * pitch, compiled["name"], legend)
    for origin, targets in zip(centres, compiled["arrows"], strict=True):
        for end in (centres[target] for target in targets):
            _arrow(sheet, origin, end, radius, bowed=math.dist(origin, end) > 1.9 * pitch)
    for centre, field_id, zone in zip(centres, compiled["ids"].split(), compiled["zones"], strict=True):
        sheet.piece(
            centre, radius, _FIELDS[zone], field_id, max(6, round(radius * 2.6 / max(4, len(field_id))))
        )
        word = {"g": "green", "v": "violet", "n": "neutral"}[zone]
        sheet.text((centre[0], centre[1] + radius * 0.55), word, max(4, round(radius * 0.3)))
    return sheet.finished()


def _spread(places: list[int]) -> list[float]:
    """Renumber columns or rows from 0, so that neighbours are at least 1 and at most 2 apart."""
    used = sorted(set(places))
    step = min((after - before for before, after in pairwise(used)), default=1)
    spread = {used[0]: 0.0}
    for before, after in pairwise(used):
        spread[after] = spread[before] + min(2, (after - before) / step)
    return [spread[place] for place in places]


def _arrow(sheet: MapSheet, origin: Point, end: Point, radius: float, bowed: bool) -> None:
    """Draw an arrow. A long one is bowed, so that the fields between its ends do not hide it."""
    length = math.dist(origin, end)
    way = [toward(origin, end, length * part, 1.5 * radius) for part in (0.2, 0.8) if bowed]
    tip, astern = toward(end, (way or [origin])[-1], radius), (way or [origin])[-1]
    sheet.line([origin, *way, toward(tip, astern, radius * 0.3)])
    sheet.polygon([tip, *(toward(tip, astern, radius * 0.5, radius * aside) for aside in (-0.2, 0.2))], INK)
