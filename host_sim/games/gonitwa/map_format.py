"""Compiles a typed Gonitwa map into the form that engine/gonitwa/board.py reads, and writes it back."""

import re

from engine.gonitwa.board import MOST_ARROWS, MOST_FIELDS
from engine.gonitwa.rules import FULL_ARMY
from host_sim.games.graph import reachable
from host_sim.games.host_game import CompiledMap
from host_sim.typed_toml.value import Value, as_toml
from host_sim.wording import counted, quoted

REQUIRED: tuple[str, ...] = ("fields",)
OPTIONAL: tuple[str, ...] = ()
LAST_PLACE = 999
ZONES = {"g": "green", "v": "violet", "n": "neutral"}

GUIDE = f"""\
# A Gonitwa map. It starts as a copy of the built-in one: change it to match your board.
#   prl-pocket map check THIS.toml                  lists every fault
#   prl-pocket map show THIS.toml --out map.png     draws it, to compare with the cardboard
#   prl-pocket --map THIS.toml                      plays on it
#
# Each field has one line, and there may be {MOST_FIELDS} of them:
#   its id    1 to 8 letters or digits, without x; plain numbers will do
#   at        [column, row], from [0, 0] at the top left; no two fields in one place
#   zone      "green" (white sets up here), "violet" (black) or "neutral";
#             at least {FULL_ARMY} green fields and {FULL_ARMY} violet ones
#   to        the 1 to {MOST_ARROWS} fields to which its arrows lead; a two-way arrow stands at both its ends
"""


def compile_map(top: dict[str, Value]) -> CompiledMap:
    typed = top["fields"].entries("a [fields] table")
    if typed is None:
        return {}
    top["fields"].count(len(typed), "fields", 2 * FULL_ARMY, MOST_FIELDS)
    numbers = {field_id: number for number, field_id in enumerate(typed)}
    zones, places, arrows = [], [], []
    taken: dict[tuple[int, ...], str] = {}
    for field_id, value in typed.items():
        if not re.fullmatch(r"[a-wyzA-WYZ0-9]{1,8}", field_id):
            value.fault("an id is 1 to 8 letters (a to z) or digits, without x, which marks a capture")
        field = value.table(("at", "zone", "to"))
        place = field["at"].point("column, row", LAST_PLACE, LAST_PLACE)
        if place and taken.setdefault(tuple(place), field_id) != field_id:
            field["at"].fault(f"{place} is already the place of {quoted(taken[tuple(place)])}")
        places.append(place or [0, 0])
        zones.append(field["zone"].choice(ZONES.values(), "zone"))
        arrows.append(_arrows(field["to"], field_id, numbers))
    for zone in ("green", "violet"):
        if zones.count(zone) + zones.count(None) < FULL_ARMY:
            top["fields"].fault(f"needs at least {FULL_ARMY} {zone} fields, and has {zones.count(zone)}")
    top["fields"].source.stop_if_faulty()
    _warn_of_unreachable(top["fields"], list(typed), arrows)
    return {
        "ids": " ".join(typed),
        "zones": "".join(zone[0] for zone in zones if zone),
        "columns": [place[0] for place in places],
        "rows": [place[1] for place in places],
        "arrows": arrows,
    }


def _arrows(to: Value, origin: str, numbers: dict[str, int]) -> list[int]:
    targets: list[int] = []
    for item in to.items("arrows", 1, MOST_ARROWS) or []:
        target = item.choice(numbers, "field")
        if target == origin:
            to.fault("an arrow cannot lead to its own field")
        elif target is not None and numbers[target] in targets:
            to.fault(f"{quoted(target)} is named twice")
        elif target is not None:
            targets.append(numbers[target])
    return targets


def _warn_of_unreachable(fields: Value, ids: list[str], arrows: list[list[int]]) -> None:
    """Warn of the fields that lie outside the largest group of fields that can all reach each other."""
    reach = [reachable(field, arrows) for field in range(len(ids))]
    parts = [{other for other in reach[field] if field in reach[other]} for field in range(len(ids))]
    largest = max(parts, key=len)
    hub = min(largest)
    cut_off = [ids[field] for field in range(len(ids)) if field not in reach[hub]]
    trapped = [ids[field] for field in range(len(ids)) if hub not in reach[field]]
    if cut_off:
        fields.warn(f"{', '.join(cut_off)} cannot be reached from {ids[hub]}; is an arrow missing?")
    if trapped:
        fields.warn(f"{ids[hub]} cannot be reached from {', '.join(trapped)}; is an arrow missing?")


def typed_lines(compiled: CompiledMap) -> list[str]:
    ids = compiled["ids"].split()
    lines = ["", "[fields]"]
    for field, field_id in enumerate(ids):
        at = as_toml([compiled["columns"][field], compiled["rows"][field]])
        zone = as_toml(ZONES[compiled["zones"][field]])
        to = as_toml([ids[target] for target in compiled["arrows"][field]])
        lines.append(f"{field_id} = {{ at = {at}, zone = {zone}, to = {to} }}")
    return lines


def summary(compiled: CompiledMap) -> list[str]:
    zones = ", ".join(f"{compiled['zones'].count(letter)} {zone}" for letter, zone in ZONES.items())
    arrows = sum(map(len, compiled["arrows"]))
    return [f"{counted(len(compiled['zones']), 'field')} ({zones}), {counted(arrows, 'arrow')}"]
