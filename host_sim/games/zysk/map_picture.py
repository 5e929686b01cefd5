"""Draws a Zysk map large and with its names, so that an owner can compare it with the cardboard."""

from PIL import Image

from host_sim.games.drawing.map_geometry import steps_along
from host_sim.games.drawing.map_sheet import LEADER, WHITE, KeyEntry, MapSheet
from host_sim.games.drawing.map_type import SMALLEST_TYPE
from host_sim.games.host_game import CompiledMap
from host_sim.games.zysk.map_picture_card import SLOT_RADIUS
from host_sim.games.zysk.map_picture_plan import SHAPES, Plan, Port, plan_picture
from host_sim.games.zysk.map_picture_words import WORDS

_SEA, _LAND, _INFORMATION = "#cfe4ea", "#e6d8ae", "#cdb0ea"
_ZONES = {"n": WHITE, "s": "#f4b878"}
_GOODS = "#ee8575", "#f3d250", "#7fb0ea"
_DASH = 7


def map_picture(compiled: CompiledMap, language: str) -> Image.Image:
    plan, words = plan_picture(compiled, language), WORDS[language]
    sheet = _sheet(plan, compiled["name"], language)
    sheet.polygon(plan.sea.corners, _SEA)
    for coast in plan.land:
        sheet.polygon(coast, _LAND)
    for route in plan.routes:
        if route.bent:
            points = steps_along(route.line, _DASH)
            for start in range(0, len(points) - 1, 3):
                sheet.line(points[start : start + 3], width=2.5)
        else:
            sheet.line(route.line, width=2.5)
    for port in plan.ports:
        sheet.line(port.label.leader, LEADER)
    for fields, typed in zip(plan.fields, compiled["routes"], strict=True):
        for number, (mark, letter) in enumerate(zip(fields, typed["fields"], strict=True), 1):
            sheet.mark(mark, _INFORMATION if letter.isupper() else _ZONES[letter])
            sheet.text(mark.at, f"{number}i" if letter.isupper() else str(number), plan.type_size)
    for port, typed in zip(plan.ports, compiled["ports"], strict=True):
        sheet.mark(port.mark, _ZONES[typed["zone"][0]])
        sheet.text(port.mark.at, words["port"], 17)
        _card(sheet, port, words["letters"])
    return sheet.finished()


def _sheet(plan: Plan, title: str, language: str) -> MapSheet:
    words = WORDS[language]
    legend = [words["legend"]]
    if any(route.bent for route in plan.routes):
        legend.append(words["bent"])
    if any(port.moved for port in plan.ports):
        legend.append(words["moved"])
    key = [KeyEntry(SHAPES[zone], fill, words[zone]) for zone, fill in _ZONES.items()]
    key.append(KeyEntry("circle", _INFORMATION, words["information"], "i"))
    for fill, colour, letter in zip(_GOODS, ("red", "yellow", "blue"), words["letters"], strict=True):
        key.append(KeyEntry("circle", fill, words[colour], letter))
    frame = plan.frame
    return MapSheet(frame.width, frame.height, title, " ".join(legend), key, (frame.left, frame.top))


def _card(sheet: MapSheet, port: Port, letters: str) -> None:
    box = port.label.box
    middle = box.centre[0]
    sheet.card(box)
    for y, words, size in port.card.lines:
        sheet.text((middle, box.top + y), words, size)
    for (x, y), colour in port.card.slots:
        sheet.piece((middle + x, box.top + y), SLOT_RADIUS, _GOODS[colour], letters[colour], SMALLEST_TYPE)
