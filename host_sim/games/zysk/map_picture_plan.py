"""Works out how large a Zysk map's picture is, and where its land, ports and labels go."""

import math
from itertools import count, islice, pairwise
from typing import NamedTuple

from host_sim.games.drawing.map_geometry import Box, Mark, Shape, box_round, length_of, polar, scale_limits
from host_sim.games.drawing.map_labels import Label, LabelPlacer
from host_sim.games.drawing.map_type import SMALLEST_TYPE
from host_sim.games.drawing.points import Point
from host_sim.games.host_game import CompiledMap
from host_sim.games.places import scaled_to_sheet
from host_sim.games.zysk.map_format import SHEET, coast_points
from host_sim.games.zysk.map_picture_card import Card, port_card
from host_sim.games.zysk.map_picture_routes import PORT_REACH, Course, Route, lay_routes, place_fields

SHAPES: dict[str, Shape] = {"n": "circle", "s": "square"}

_MARGIN = 30
_PITCH = 52  # pixels from one field to the next, where there is room
_LARGE, _SMALL = (22, 17), (18, SMALLEST_TYPE)  # a field's reach, and the size of its number
_PORTS_APART = 2 * PORT_REACH + 4


class Port(NamedTuple):
    mark: Mark
    moved: bool  # off another port
    card: Card
    label: Label


class Plan(NamedTuple):
    ports: list[Port]
    routes: list[Route]
    fields: list[list[Mark]]  # of each route
    type_size: int  # of a field's number
    land: list[list[Point]]
    sea: Box
    frame: Box


def plan_picture(compiled: CompiledMap, language: str) -> Plan:
    places, bends, coasts = _on_the_sheet(compiled)
    extent = box_round(point for points in (places, *bends, *coasts) for point in points)
    scale, (reach, type_size), centres, routes = _fitted(compiled, places, bends, extent)
    fields = [
        [Mark(at, reach, SHAPES[letter.lower()]) for at, letter in zip(points, typed["fields"], strict=True)]
        for points, typed in zip(place_fields(routes, centres, reach), compiled["routes"], strict=True)
    ]
    marks = [
        Mark(at, PORT_REACH, SHAPES[port["zone"][0]])
        for at, port in zip(centres, compiled["ports"], strict=True)
    ]
    solids = [mark.box for group in (marks, *fields) for mark in group]
    placer = LabelPlacer(solids, [route.line for route in routes])
    ports = []
    for mark, place, port in zip(marks, _times(scale, places), compiled["ports"], strict=True):
        card = port_card(port, language)
        ports.append(Port(mark, mark.at != place, card, placer.place(mark, card.width, card.height, 14)))
    land = [_times(scale, coast) for coast in coasts]
    outlines = [box.corners for box in solids + [port.label.box for port in ports]]
    outlines += [route.line for route in routes] + land
    frame = box_round(point for outline in outlines for point in outline).grown(_MARGIN)
    return Plan(ports, routes, fields, type_size, land, _sea(frame, extent, coasts, scale), frame)


def _on_the_sheet(compiled: CompiledMap) -> tuple[list[Point], list[list[Point]], list[list[Point]]]:
    """The ports, each route's bends and each coast, freed of the unit and origin in which they were typed."""
    groups = [[port["at"] for port in compiled["ports"]]]
    groups += [route["via"] for route in compiled["routes"]]
    groups += [coast_points(coast) for coast in compiled["land"]]
    points = iter(scaled_to_sheet([(x, y) for group in groups for x, y in group], SHEET))
    scaled: list[list[Point]] = [list(islice(points, len(group))) for group in groups]
    first_coast = 1 + len(compiled["routes"])
    return scaled[0], scaled[1:first_coast], scaled[first_coast:]


def _times(scale: float, points: list[Point]) -> list[Point]:
    return [(x * scale, y * scale) for x, y in points]


def _fitted(
    compiled: CompiledMap, places: list[Point], bends: list[list[Point]], extent: Box
) -> tuple[float, tuple[int, int], list[Point], list[Route]]:
    """Grow the picture, and then shrink the fields, for as long as fewer routes must be bent aside."""
    least, most = scale_limits(extent)
    needs = [_PORTS_APART / math.dist(one, other) for one in places for other in places if one != other]
    for route, via in zip(compiled["routes"], bends, strict=True):
        if length := length_of([places[route["from"]], *via, places[route["to"]]]):
            needs.append((len(route["fields"]) * _PITCH + _PORTS_APART) / length)
    first = min(most, max([least, *needs]))
    larger = min(most, 1.6 * first)
    tries = []
    for scale, size in dict.fromkeys([(first, _LARGE), (larger, _LARGE), (larger, _SMALL)]):
        centres = _apart(_times(scale, places))
        courses = [
            Course([centres[route["from"]], *_times(scale, via), centres[route["to"]]], len(route["fields"]))
            for route, via in zip(compiled["routes"], bends, strict=True)
        ]
        routes = lay_routes(courses, centres, size[0])
        tries.append((scale, size, centres, routes))
        if not any(route.bent for route in routes):
            break
    return min(tries, key=lambda tried: sum(route.bent for route in tried[3]))


def _apart(places: list[Point]) -> list[Point]:
    """Move each port that would cover an earlier one to the nearest free place."""
    centres: list[Point] = []
    for index, place in enumerate(places):
        spots = (polar(place, turn * math.tau / 12, gap) for gap in count(0, 6) for turn in range(12))
        taken = centres + [later for later in places[index + 1 :] if math.dist(later, place) > _PORTS_APART]
        centres.append(
            next(spot for spot in spots if all(math.dist(spot, other) > _PORTS_APART - 1 for other in taken))
        )
    return centres


def _sea(frame: Box, extent: Box, coasts: list[list[Point]], scale: float) -> Box:
    """The sea fills the picture, but ends on a side where the land is cut off by the board's edge."""
    sides = []
    shores = [shore for coast in coasts for shore in pairwise([*coast, coast[0]])]
    for side, (limit, edge) in enumerate(zip(extent, frame, strict=True)):
        cut = any(start[side % 2] == end[side % 2] == limit for start, end in shores)
        sides.append(limit * scale if cut else edge)
    return Box(*sides)
