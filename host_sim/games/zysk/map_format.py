"""Compiles a typed Zysk map into the form that engine/zysk/chart.py reads, and writes it back."""

import re
from pathlib import Path
from typing import Any

from engine.zysk.constants import HIGH, MOST_PORTS, TILE_COUNTS
from host_sim.formats.messages.phrases import Catalogue, Phrase, quote
from host_sim.formats.typed_toml.value import LONGEST_NAME, Value, as_key, as_toml
from host_sim.formats.typed_words import meant_by
from host_sim.games.graph import reachable
from host_sim.games.host_game import CompiledMap
from host_sim.games.places import Place, on_sheet

REQUIRED: tuple[str, ...] = ("ports", "routes")
OPTIONAL: tuple[str, ...] = ("land",)
SHEET = 240, 200
COLOURS = "red", "yellow", "blue"
PRICE_CARDS = "high", "low"
MOST_ROUTES, LONGEST_ROUTE, MOST_BENDS = 20, 30, 16
MOST_SEA_FIELDS = 240  # With the ports they make 250 places, and the engine keeps a place in one byte.
MOST_SLOTS, MOST_SITES = 5, 6
MOST_COASTS, MOST_COAST_POINTS = 24, 400

# The handheld's font ends at ſ. Of these letters, an id may have only the small ones.
_PORT_ID = re.compile("(?![0-9_])[a-z0-9_ß-öø-ſ]{1,16}")
_AT_SEA = re.compile(r"(?:.*:|fork|branch|junction|sea|rozwidlenie|skrzyżowanie|morze)?[ _0-9]*")

say = Catalogue(Path(__file__).with_name("map_phrases.toml"))
GUIDE = say(
    "guide",
    coasts=MOST_COASTS,
    coast_points=MOST_COAST_POINTS,
    ports=MOST_PORTS,
    slots=MOST_SLOTS,
    red=TILE_COUNTS[0],
    yellow=TILE_COUNTS[1],
    blue=TILE_COUNTS[2],
    sites=MOST_SITES,
    routes=MOST_ROUTES,
    longest=LONGEST_ROUTE,
    sea_fields=MOST_SEA_FIELDS,
)


def compile_map(top: dict[str, Value]) -> CompiledMap:
    typed = top["ports"].entries(say("port-tables"))
    if typed is None:
        return {}
    top["ports"].count(len(typed), say("ports"), 2, MOST_PORTS)
    ports = [_port(port_id, value) for port_id, value in typed.items()]
    for colour, named in enumerate((say("red"), say("yellow"), say("blue"))):
        slots = [port["slots"][colour] for port in ports]
        if None not in slots and sum(slots) < TILE_COUNTS[colour]:
            top["ports"].fault(say("few-slots", colour=named, least=TILE_COUNTS[colour], count=sum(slots)))
    routes, land = _routes(top["routes"], typed), _land(top["land"])
    top["ports"].source.stop_if_faulty()

    places = [port["at"] for port in ports] + [bend for route in routes for bend in route["via"]]
    stored = iter(on_sheet(places + [point for coast in land for point in coast], SHEET))
    owners: dict[Place, str] = {}
    for port in ports:
        port["at"] = next(stored)
        if (owner := owners.setdefault(port["at"], port["id"])) != port["id"]:
            typed[port["id"]].warn(say("same-place", other=quote(owner)))
    for route in routes:
        route["via"] = [next(stored) for _ in route["via"]]
    coasts = [[number for _ in coast for number in next(stored)] for coast in land]
    return {"ports": ports, "routes": routes, "land": coasts}


def _port(port_id: str, value: Value) -> dict[str, Any]:
    if not _PORT_ID.fullmatch(port_id.lower()):
        value.fault(say("bad-id"))
    elif port_id != port_id.lower():
        value.fault(say("capital-in-id", meant=quote(port_id.lower())))
    port = value.table(("name", "at", "zone", "offices"), ("slots", "cards"))
    slots = port["slots"].table((), COLOURS).values()
    unread = value.raw is None or (port["slots"].given and not isinstance(port["slots"].raw, dict))
    return {
        "id": port_id,
        "name": port["name"].name(),
        "at": port["at"].place(),
        "zone": port["zone"].choice(("north", "south"), say("zone")),
        "slots": [count.number(0, MOST_SLOTS) if count.given or unread else 0 for count in slots],
        "offices": port["offices"].number(0, MOST_SITES),
        "cards": _cards(port["cards"]),
    }


def _cards(value: Value) -> list[str]:
    if not value.given:
        return list(PRICE_CARDS)
    named = [item.choice(PRICE_CARDS, say("card")) for item in value.items(say("cards"), 0, 2) or []]
    for card in PRICE_CARDS:
        if named.count(card) > 1:
            value.fault(say("card-twice", card=quote(card)))
    return [card for card in PRICE_CARDS if card in named]


def _routes(value: Value, ports: dict[str, Value]) -> list[dict[str, Any]]:
    ids = list(ports)
    routes, sea_fields = [], 0
    links: list[list[int]] = [[] for _ in ids]
    typed = value.items(say("routes"), 1, MOST_ROUTES) or []
    for item in typed:
        route = item.table(("from", "to", "fields"), ("via",))
        origin, end = _end(route["from"], ids), _end(route["to"], ids)
        fields = _sea_fields(route["fields"])
        sea_fields += min(len(fields or ""), LONGEST_ROUTE)
        via = [bend.place() for bend in route["via"].items(say("bends"), 0, MOST_BENDS) or []]
        if origin is None or end is None:
            continue
        first, second = ids.index(origin), ids.index(end)
        if first == second:
            route["to"].fault(say("route-to-itself", port=quote(origin)))
        elif second in links[first]:
            item.fault(say("second-route", origin=quote(origin), end=quote(end), port=say("empty-port")))
        links[first].append(second)
        links[second].append(first)
        routes.append({"from": first, "to": second, "fields": fields, "via": via})
    if sea_fields > MOST_SEA_FIELDS:
        value.count(sea_fields, say("all-sea-fields"), 1, MOST_SEA_FIELDS)
    if routes and len(routes) == len(typed):  # a mistyped end would look like a missing route
        mainland = max((reachable(port, links) for port in range(len(ids))), key=len)
        for port, port_id in enumerate(ids):
            if port not in mainland:
                ports[port_id].fault(say("not-connected", port=quote(ids[min(mainland)])))
    return routes


def _end(value: Value, ids: list[str]) -> str | None:
    """The port in which a route begins or ends."""
    if _means_a_fork(value.raw, ids):
        value.fault(say("fork", found=value.found(), port=say("empty-port")))
        return None
    return value.choice(ids, say("port"))


def _means_a_fork(end: object, ids: list[str]) -> bool:
    """Whether a route's end is a place, several ports, a sea field, a route, or a word for a fork."""
    if isinstance(end, list | dict):
        return len(end) > 1
    if not isinstance(end, str):
        return type(end) is int
    word = end.strip()[:LONGEST_NAME].lower()
    if not word or meant_by(word, ids):
        return False
    named_ports = sum(bool(meant_by(part, ids)) for part in re.split(r"\W", word))
    return named_ports > 1 or bool(_AT_SEA.fullmatch(word))


def _sea_fields(value: Value) -> str | None:
    letters = "".join(value.raw.split()) if isinstance(value.raw, str) else None
    if letters is None or letters.strip("nNsS"):
        value.expected(say("field-letters"))
        return None
    value.count(len(letters), say("sea-fields"), 1, LONGEST_ROUTE)
    return letters


def _land(value: Value) -> list[list[Place]]:
    coasts: list[list[Place]] = []
    for coast in value.items(say("outlines"), 0, MOST_COASTS) or []:
        points = coast.items(say("points"), 3, MOST_COAST_POINTS) or []
        coasts.append([place for point in points if (place := point.place())])
    value.count(sum(map(len, coasts)), say("all-points"), 0, MOST_COAST_POINTS)
    return coasts


def coast_points(coast: list[int]) -> list[tuple[int, int]]:
    return list(zip(coast[::2], coast[1::2], strict=True))


def typed_lines(compiled: CompiledMap) -> list[str]:
    lines = []
    if compiled["land"]:
        lines += ["land = [", *(f"    {as_toml(coast_points(coast))}," for coast in compiled["land"]), "]"]
    for port in compiled["ports"]:
        slots = ", ".join(f"{name} = {count}" for name, count in zip(COLOURS, port["slots"], strict=True))
        lines += ["", f"[ports.{as_key(port['id'])}]"]
        lines += [f"{key} = {as_toml(port[key])}" for key in ("name", "at", "zone")]
        lines += [
            f"slots = {{ {slots} }}",
            *(f"{key} = {as_toml(port[key])}" for key in ("offices", "cards")),
        ]
    for route in compiled["routes"]:
        lines += ["", "[[routes]]"]
        lines += [f"{key} = {as_toml(compiled['ports'][route[key]]['id'])}" for key in ("from", "to")]
        lines += [f"{key} = {as_toml(route[key])}" for key in ("fields", "via") if route[key]]
    return lines


def summary(compiled: CompiledMap) -> list[Phrase]:
    ports, routes = compiled["ports"], compiled["routes"]
    letters = "".join(route["fields"] for route in routes)
    red, yellow, blue = (sum(port["slots"][colour] for port in ports) for colour in range(len(COLOURS)))
    sites, cards = sum(port["offices"] for port in ports), HIGH + sum(len(port["cards"]) for port in ports)
    return [
        say("summary-ports", count=len(ports), names=[port["name"] for port in ports]),
        say(
            "summary-sea", routes=len(routes), fields=len(letters), information=sum(map(str.isupper, letters))
        ),
        say("summary-trade", red=red, yellow=yellow, blue=blue, sites=sites, cards=cards),
    ]
