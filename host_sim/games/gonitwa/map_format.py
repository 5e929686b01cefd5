"""Compiles a typed Gonitwa map into the form that engine/gonitwa/board.py reads, and writes it back."""

import re
from pathlib import Path

from engine.gonitwa.board import MOST_ARROWS, MOST_FIELDS
from engine.gonitwa.rules import FULL_ARMY
from host_sim.formats.messages.phrases import Catalogue, Phrase, quote
from host_sim.formats.typed_toml.value import Value, as_key, as_toml
from host_sim.games.far_places import far_off
from host_sim.games.graph import reachable
from host_sim.games.host_game import CompiledMap
from host_sim.games.places import Place, on_sheet

REQUIRED: tuple[str, ...] = ("fields",)
OPTIONAL: tuple[str, ...] = ()
LAST_PLACE = 999
ZONES = {"g": "green", "v": "violet", "n": "neutral"}

_FIELD_ID = re.compile("[a-wyzA-WYZ0-9À-ÖØ-öø-ſ]{1,8}")  # The handheld's font ends at ſ.

say = Catalogue(Path(__file__).with_name("map_phrases.toml"))
GUIDE = say("guide", most_fields=MOST_FIELDS, army=FULL_ARMY, most_arrows=MOST_ARROWS)


def compile_map(top: dict[str, Value]) -> CompiledMap:
    typed = top["fields"].entries(say("a-fields-table"))
    if typed is None:
        return {}
    top["fields"].count(len(typed), say("fields"), 2 * FULL_ARMY, MOST_FIELDS)
    numbers = {field_id: number for number, field_id in enumerate(typed)}
    zones, arrows, at = [], [], {}
    for field_id, value in typed.items():
        if not _FIELD_ID.fullmatch(field_id):
            value.fault(say("bad-id"))
        field = value.table(("at", "zone", "to"))
        at[field_id] = field["at"]
        zones.append(field["zone"].choice(ZONES.values(), say("zone")))
        arrows.append(_arrows(field["to"], field_id, numbers))
    places = _places(at)
    for zone, named in (("green", say("green")), ("violet", say("violet"))):
        if zones.count(zone) + zones.count(None) < FULL_ARMY:
            top["fields"].fault(say("small-zone", zone=named, least=FULL_ARMY, count=zones.count(zone)))
    top["fields"].source.stop_if_faulty()
    _warn_of_unreachable(top["fields"], list(typed), arrows)
    for place in (list(at.values())[field] for field in far_off(places)):
        place.warn(say("lies-apart", place=place.found()))
    return {
        "ids": " ".join(typed),
        "zones": "".join(zone[0] for zone in zones if zone),
        "columns": [place[0] for place in places],
        "rows": [place[1] for place in places],
        "arrows": arrows,
    }


def _places(at: dict[str, Value]) -> list[tuple[int, int]]:
    """The fields' places on the sheet, on which no two may be the same."""
    owners: dict[Place, str] = {}
    for field_id, value in at.items():
        place = value.place()
        if place and owners.setdefault(place, field_id) != field_id:
            value.fault(say("place-taken", place=value.found(), other=quote(owners[place])))
    places = {field_id: place for place, field_id in owners.items()}
    if merged := _merged(places):
        far = [list(places)[number] for number in far_off(list(places.values()))]
        too_close = _merged({field_id: place for field_id, place in places.items() if field_id not in far})
        if parted := [pair for pair in merged if pair not in too_close and far]:
            second, first = map(quote, parted[0])
            for field_id in far:
                at[field_id].fault(say("far-off", place=at[field_id].found(), first=first, second=second))
        for field_id, other in too_close if parted else merged:
            at[field_id].fault(
                say("too-close", place=at[field_id].found(), other=quote(other), steps=LAST_PLACE)
            )
    return on_sheet(list(places.values()), (LAST_PLACE, LAST_PLACE))


def _merged(places: dict[str, Place]) -> list[tuple[str, str]]:
    """Each field that scaling puts on the place of an earlier one, and that one."""
    owners: dict[Place, str] = {}
    stored = zip(places, on_sheet(list(places.values()), (LAST_PLACE, LAST_PLACE)), strict=True)
    pairs = [(field_id, owners.setdefault(place, field_id)) for field_id, place in stored]
    return [(field_id, owner) for field_id, owner in pairs if owner != field_id]


def _arrows(to: Value, origin: str, numbers: dict[str, int]) -> list[int]:
    targets: list[int] = []
    for item in to.items(say("arrows"), 1, MOST_ARROWS) or []:
        target = item.choice(numbers, say("field"))
        if target == origin:
            to.fault(say("arrow-to-itself"))
        elif target is not None and numbers[target] in targets:
            to.fault(say("arrow-twice", field=quote(target)))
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
        fields.warn(say("unreachable", targets=cut_off, origins=ids[hub]))
    if trapped:
        fields.warn(say("unreachable", targets=ids[hub], origins=trapped))


def typed_lines(compiled: CompiledMap) -> list[str]:
    ids = compiled["ids"].split()
    lines = ["", "[fields]"]
    for field, field_id in enumerate(ids):
        at = as_toml([compiled["columns"][field], compiled["rows"][field]])
        zone = as_toml(ZONES[compiled["zones"][field]])
        to = as_toml([ids[target] for target in compiled["arrows"][field]])
        lines.append(f"{as_key(field_id)} = {{ at = {at}, zone = {zone}, to = {to} }}")
    return lines


def summary(compiled: CompiledMap) -> list[Phrase]:
    green, violet, neutral = map(compiled["zones"].count, ZONES)
    fields, arrows = len(compiled["zones"]), sum(map(len, compiled["arrows"]))
    return [say("summary", fields=fields, green=green, violet=violet, neutral=neutral, arrows=arrows)]
