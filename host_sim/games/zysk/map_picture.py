"""Draws a Zysk map large and with its names, so that an owner can compare it with the cardboard."""

import math
from itertools import pairwise
from typing import Any

from PIL import Image

from host_sim.drawing.map_sheet import WHITE, MapSheet, Point, toward
from host_sim.games.host_game import CompiledMap
from host_sim.games.zysk.map_format import SHEET, coast_points

_SEA, _LAND = "#cfe4ea", "#e6d8ae"
_ZONES = {"n": WHITE, "s": "#f4b878"}
_GOODS = ("R", "#e8705f"), ("Y", "#f3d250"), ("B", "#7fb0ea")


def map_picture(compiled: CompiledMap, language: str) -> Image.Image:
    scale, margin = 6, 110

    def place(point: "list[int] | tuple[int, int]") -> Point:
        return point[0] * scale + margin, point[1] * scale + margin

    legend = (
        "Circles are north, squares south. A field's number counts from its route's first port; "
        "i marks an information field. R, Y and B are slots."
    )
    width, height = SHEET
    sheet = MapSheet(width * scale + 2 * margin, height * scale + 2 * margin, compiled["name"], legend)
    sheet.polygon([place(corner) for corner in ((0, 0), (width, 0), (width, height), (0, height))], _SEA)
    for coast in compiled["land"]:
        sheet.polygon([place(point) for point in coast_points(coast)], _LAND)
    ports = compiled["ports"]
    ways = [
        [place(point) for point in (ports[route["from"]]["at"], *route["via"], ports[route["to"]]["at"])]
        for route in compiled["routes"]
    ]
    for way in ways:
        sheet.line(way)
    for way, route in zip(ways, compiled["routes"], strict=True):
        for number, letter in enumerate(route["fields"], 1):
            at, zone = _along(way, number / (len(route["fields"]) + 1)), letter.lower()
            label, radius = (f"{number} i", 23) if letter.isupper() else (str(number), 15)
            sheet.piece(at, radius, _ZONES[zone], label, 18, square=zone == "s")
    for port in ports:
        _port(sheet, place(port["at"]), port)
    return sheet.finished()


def _along(way: list[Point], share: float) -> Point:
    distance = share * sum(math.dist(*leg) for leg in pairwise(way))
    for start, end in pairwise(way):
        if distance <= math.dist(start, end):
            return toward(start, end, distance)
        distance -= math.dist(start, end)
    return way[-1]


def _port(sheet: MapSheet, at: Point, port: dict[str, Any]) -> None:
    x, y = at
    zone = port["zone"][0]
    sheet.piece(at, 30, _ZONES[zone], "port", 16, square=zone == "s")
    sheet.text((x, y - 68), port["name"], 24, halo=3)
    sheet.text((x, y - 44), port["id"], 15, halo=3)
    slots = [goods for goods, count in zip(_GOODS, port["slots"], strict=True) for _ in range(count)]
    for index, (letter, fill) in enumerate(slots):
        sheet.piece((x + (index - (len(slots) - 1) / 2) * 21, y + 46), 10, fill, letter, 11)
    sheet.text((x, y + 68), f"offices: {port['offices']}", 14, halo=3)
    sheet.text((x, y + 86), f"cards: {', '.join(port['cards']) or 'none'}", 14, halo=3)
