"""Works out how large a Gonitwa map's picture is, and where its fields and their ids go."""

import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from host_sim.games.drawing.map_geometry import Box, Mark, Shape, box_round, scale_limits
from host_sim.games.drawing.map_labels import Label, LabelPlacer
from host_sim.games.drawing.map_type import SMALLEST_TYPE, text_width
from host_sim.games.drawing.points import Point
from host_sim.games.gonitwa.map_format import LAST_PLACE
from host_sim.games.gonitwa.map_picture_links import Link, Yard, draw_links, reach_for_links
from host_sim.games.host_game import CompiledMap
from host_sim.games.places import scaled_to_sheet

SHAPES: dict[str, Shape] = {"g": "square", "v": "diamond", "n": "circle"}

_MARGIN = 30
_SMALL_REACH, _SHORT_HEAD = 10, 13  # of a field whose id stands beside it
_PLAIN_HEAD = 7  # the shortest that can be made out
# The share of the way between two neighbours that their yards take, at best and at worst.
_ROOMY, _TIGHT = 0.68, 0.88


class Field(NamedTuple):
    id: str
    mark: Mark
    type_size: int
    label: Label | None  # None if the id is inside the mark


class Plan(NamedTuple):
    fields: list[Field]
    links: list[Link]
    frame: Box
    cramped: bool  # some heads are too small to make out


def plan_picture(compiled: CompiledMap) -> Plan:
    ids, arrows = compiled["ids"].split(), compiled["arrows"]
    typed = list(zip(compiled["columns"], compiled["rows"], strict=True))
    places = scaled_to_sheet(typed, (LAST_PLACE, LAST_PLACE))
    type_size = 22 if max(map(len, ids)) <= 4 else 17
    reach = max(28, max(text_width(name, type_size) for name in ids) * 0.6 + 0.5 * type_size)
    head = max(19, 0.4 * reach)
    wanted = [max(reach, reach_for_links(field, arrows, head)) + head for field in range(len(ids))]
    rooms = _rooms(places, wanted)
    least, most = scale_limits(box_round(places))
    scale = min(most, max(least, 1 / (_ROOMY * median(rooms)), 1 / (_TIGHT * min(rooms))))
    yards = []
    for (x, y), zone, radius, room in zip(places, compiled["zones"], wanted, rooms, strict=True):
        share = min(1, _TIGHT * room * scale)
        length = min(max(_SHORT_HEAD, head * share), 0.6 * radius * share)
        yards.append(Yard(Mark((x * scale, y * scale), radius * share - length, SHAPES[zone]), length))
    sizes = [_type_inside(yard.mark, name, type_size) for yard, name in zip(yards, ids, strict=True)]
    for field, size in enumerate(sizes):
        if not size:
            yards[field] = _without_id(yards[field], field, arrows)
    links = draw_links(yards, arrows)
    fields = _named(ids, yards, sizes, links)
    boxes = [field.mark.box for field in fields] + [field.label.box for field in fields if field.label]
    points = [point for box in boxes for point in box.corners]
    points += [point for link in links for point in link.line]
    cramped = any(yard.head < _PLAIN_HEAD for yard in yards)
    return Plan(fields, links, box_round(points).grown(_MARGIN), cramped)


def _rooms(places: Sequence[Point], radii: list[float]) -> list[float]:
    """For each field, the factor by which its radius and another's may grow before the two touch."""
    return [
        min(
            math.dist(place, places[other]) / (radii[field] + radii[other])
            for other in range(len(places))
            if other != field
        )
        for field, place in enumerate(places)
    ]


def _type_inside(mark: Mark, name: str, largest: int) -> int | None:
    sizes = range(largest, SMALLEST_TYPE - 1, -1)
    return next((size for size in sizes if mark.holds(text_width(name, size) + 4, 0.8 * size + 2)), None)


def _without_id(yard: Yard, field: int, arrows: list[list[int]]) -> Yard:
    """A mark that holds no id is kept small, which leaves room for the label."""
    head = min(yard.head, _SHORT_HEAD + 2)
    reach = min(yard.mark.reach, max(_SMALL_REACH, reach_for_links(field, arrows, head)))
    return Yard(yard.mark._replace(reach=reach), head)


def _named(ids: list[str], yards: list[Yard], sizes: list[int | None], links: list[Link]) -> list[Field]:
    solids = [yard.mark.box for yard in yards]
    solids += [box_round(head) for link in links for head in link.heads.values()]
    placer = LabelPlacer(solids, [] if all(sizes) else [link.line for link in links])
    fields = []
    for name, yard, size in zip(ids, yards, sizes, strict=True):
        width, height = text_width(name, SMALLEST_TYPE) + 8, SMALLEST_TYPE + 6
        label = None if size else placer.place(yard.mark, width, height, 7)
        fields.append(Field(name, yard.mark, size or SMALLEST_TYPE, label))
    return fields
