"""Draws a Gonitwa map large and with its names, so that an owner can compare it with the cardboard."""

from PIL import Image

from host_sim.games.drawing.map_sheet import INK, LEADER, WHITE, KeyEntry, MapSheet
from host_sim.games.gonitwa.map_picture_plan import SHAPES, plan_picture
from host_sim.games.host_game import CompiledMap

_FILLS = {"g": "#9fd39a", "v": "#c9a8e4", "n": WHITE}
_LINE = "#4a463e"  # paler than the heads, so that they stand out among many lines

WORDS = {
    "en": {
        "legend": "A pawn moves the way an arrow points. A two-way arrow has a head at each end.",
        "beside": "Where a field has no room for its id, a red line leads to it.",
        "cramped": "Some fields are too close together for their arrows to show: check the places (at).",
        "g": "green: white sets up here",
        "v": "violet: black sets up here",
        "n": "neutral",
    },
    "pl": {
        "legend": "Pionek idzie zgodnie ze strzałką. Strzałka dwukierunkowa ma grot na obu końcach.",
        "beside": "Jeśli nazwa nie mieści się na polu, prowadzi do niej czerwona linia.",
        "cramped": "Niektóre pola leżą tak blisko siebie, że nie widać strzałek: sprawdź położenia (at).",
        "g": "pole zielone (green): tu stają białe",
        "v": "pole fioletowe (violet): tu stają czarne",
        "n": "pole neutralne (neutral)",
    },
}


def map_picture(compiled: CompiledMap, language: str) -> Image.Image:
    plan, words = plan_picture(compiled), WORDS[language]
    labels = [field.label for field in plan.fields if field.label]
    notes = {"legend": True, "beside": bool(labels), "cramped": plan.cramped}
    legend = " ".join(words[note] for note, applies in notes.items() if applies)
    key = [KeyEntry(SHAPES[zone], fill, words[zone]) for zone, fill in _FILLS.items()]
    frame = plan.frame
    sheet = MapSheet(frame.width, frame.height, compiled["name"], legend, key, (frame.left, frame.top))
    for label in labels:
        sheet.line(label.leader, LEADER, 1.5)
    for link in plan.links:
        sheet.line(link.line, _LINE)
    for field, zone in zip(plan.fields, compiled["zones"], strict=True):
        sheet.mark(field.mark, _FILLS[zone])
        if field.label:
            sheet.card(field.label.box)
        sheet.text(field.label.box.centre if field.label else field.mark.at, field.id, field.type_size)
    for link in plan.links:
        for head in link.heads.values():
            sheet.polygon(head, INK)
    return sheet.finished()
