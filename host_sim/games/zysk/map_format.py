"""Compiles a typed Zysk map into the form that engine/zysk/chart.py reads, and writes it back."""

import re
from typing import Any

from engine.zysk.constants import HIGH, MOST_PORTS, TILE_COUNTS
from host_sim.games.graph import reachable
from host_sim.games.host_game import CompiledMap
from host_sim.typed_toml.value import Value, as_toml
from host_sim.wording import counted, quoted

REQUIRED: tuple[str, ...] = ("ports", "routes")
OPTIONAL: tuple[str, ...] = ("land",)
SHEET = 240, 200
COLOURS = "red", "yellow", "blue"
PRICE_CARDS = "high", "low"
MOST_ROUTES, LONGEST_ROUTE, MOST_BENDS = 20, 12, 16
MOST_SLOTS, MOST_SITES = 5, 6
MOST_COASTS, MOST_COAST_POINTS = 24, 400

_PORT_ID = re.compile(r"[a-z][a-z0-9_]{0,15}")
_TILES = "{} red, {} yellow and {} blue".format(*TILE_COUNTS)

GUIDE = f"""\
# A Zysk map. It starts as a copy of the built-in one: change it to match your board.
#   prl-pocket map check THIS.toml                  lists every fault
#   prl-pocket map show THIS.toml --out map.png     draws it, to compare with the cardboard
#   prl-pocket --map THIS.toml                      plays on it
#
# Places are [x, y] on a sheet of {SHEET[0]} x {SHEET[1]}, from [0, 0] at the top left.
#
# land        optional coastlines, only for drawing: up to {MOST_COASTS} outlines, \
{MOST_COAST_POINTS} points in all
#
# [ports.ID]  2 to {MOST_PORTS} of them, all connected. An id is a small letter, \
then up to 15 more, digits or _
#   zone      "north" or "south"
#   slots     0 to {MOST_SLOTS} of each colour; in all, at least {_TILES}
#   offices   0 to {MOST_SITES} sites
#   cards     the port's price cards: "high" and "low", one of them, or []
#
# [[routes]]  1 to {MOST_ROUTES} of them, at most one between two ports
#   fields    one letter for each of 1 to {LONGEST_ROUTE} sea fields, starting at `from`: n north, s south;
#             a capital is an information field
#   via       optional bends, only for drawing
"""


def compile_map(top: dict[str, Value]) -> CompiledMap:
    typed = top["ports"].entries("[ports.ID] tables")
    if typed is None:
        return {}
    top["ports"].count(len(typed), "ports", 2, MOST_PORTS)
    ports = [_port(port_id, value) for port_id, value in typed.items()]
    for colour, name in enumerate(COLOURS):
        slots = [port["slots"][colour] for port in ports]
        if None not in slots and sum(slots) < TILE_COUNTS[colour]:
            top["ports"].fault(
                f"needs {TILE_COUNTS[colour]} {name} slots, one for each tile, and has {sum(slots)}"
            )
    for index, port in enumerate(ports):
        if port["at"] and any(port["at"] == other["at"] for other in ports[:index]):
            typed[port["id"]].warn(f"another port is also at {port['at']}")
    return {"ports": ports, "routes": _routes(top["routes"], typed), "land": _land(top["land"])}


def _port(port_id: str, value: Value) -> dict[str, Any]:
    if not _PORT_ID.fullmatch(port_id):
        advice = f"; did you mean {quoted(port_id.lower())}?" if _PORT_ID.fullmatch(port_id.lower()) else ""
        value.fault(f"an id is a small letter (a to z), then up to 15 more, digits or _{advice}")
    port = value.table(("name", "at", "zone", "offices"), ("slots", "cards"))
    slots = port["slots"].table((), COLOURS).values()
    unread = value.raw is None or (port["slots"].given and not isinstance(port["slots"].raw, dict))
    return {
        "id": port_id,
        "name": port["name"].name(),
        "at": _point(port["at"]),
        "zone": port["zone"].choice(("north", "south"), "zone"),
        "slots": [count.number(0, MOST_SLOTS) if count.given or unread else 0 for count in slots],
        "offices": port["offices"].number(0, MOST_SITES),
        "cards": _cards(port["cards"]),
    }


def _point(value: Value) -> list[int] | None:
    return value.point("x, y", *SHEET)


def _cards(value: Value) -> list[str]:
    if not value.given:
        return list(PRICE_CARDS)
    named = [item.choice(PRICE_CARDS, "card") for item in value.items("cards", 0, 2) or []]
    for card in PRICE_CARDS:
        if named.count(card) > 1:
            value.fault(f"{quoted(card)} is named twice")
    return [card for card in PRICE_CARDS if card in named]


def _routes(value: Value, ports: dict[str, Value]) -> list[dict[str, Any]]:
    ids = list(ports)
    routes = []
    links: list[list[int]] = [[] for _ in ids]
    typed = value.items("routes", 1, MOST_ROUTES) or []
    for item in typed:
        route = item.table(("from", "to", "fields"), ("via",))
        origin, end = route["from"].choice(ids, "port"), route["to"].choice(ids, "port")
        fields = _sea_fields(route["fields"])
        via = [_point(bend) for bend in route["via"].items("bends", 0, MOST_BENDS) or []]
        if origin is None or end is None:
            continue
        first, second = ids.index(origin), ids.index(end)
        if first == second:
            route["to"].fault(f"a route cannot lead from {quoted(origin)} back to itself")
        elif second in links[first]:
            item.fault(f"another route already joins {quoted(origin)} and {quoted(end)}")
        links[first].append(second)
        links[second].append(first)
        routes.append({"from": first, "to": second, "fields": fields, "via": via})
    if routes and len(routes) == len(typed):  # a mistyped end would look like a missing route
        mainland = max((reachable(port, links) for port in range(len(ids))), key=len)
        for port, port_id in enumerate(ids):
            if port not in mainland:
                ports[port_id].fault(
                    f"is not connected: no routes lead here from {quoted(ids[min(mainland)])}"
                )
    return routes


def _sea_fields(value: Value) -> str | None:
    letters = "".join(value.raw.split()) if isinstance(value.raw, str) else None
    if letters is None or letters.strip("nNsS"):
        value.expected("the letters n, N, s and S in quotes")
        return None
    value.count(len(letters), "sea fields", 1, LONGEST_ROUTE)
    return letters


def _land(value: Value) -> list[list[int]]:
    coasts = [
        [
            number
            for point in coast.items("points", 3, MOST_COAST_POINTS) or []
            for number in _point(point) or []
        ]
        for coast in value.items("outlines", 0, MOST_COASTS) or []
    ]
    value.count(sum(map(len, coasts)) // 2, "points in all", 0, MOST_COAST_POINTS)
    return coasts


def coast_points(coast: list[int]) -> list[tuple[int, int]]:
    return list(zip(coast[::2], coast[1::2], strict=True))


def typed_lines(compiled: CompiledMap) -> list[str]:
    lines = []
    if compiled["land"]:
        lines += ["land = [", *(f"    {as_toml(coast_points(coast))}," for coast in compiled["land"]), "]"]
    for port in compiled["ports"]:
        slots = ", ".join(f"{name} = {count}" for name, count in zip(COLOURS, port["slots"], strict=True))
        lines += ["", f"[ports.{port['id']}]"]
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


def summary(compiled: CompiledMap) -> list[str]:
    ports, routes = compiled["ports"], compiled["routes"]
    letters = "".join(route["fields"] for route in routes)
    slots = (f"{sum(port['slots'][colour] for port in ports)} {name}" for colour, name in enumerate(COLOURS))
    return [
        f"{counted(len(ports), 'port')}: {', '.join(port['name'] for port in ports)}",
        f"{counted(len(routes), 'route')}, {counted(len(letters), 'sea field')}, "
        f"{counted(sum(map(str.isupper, letters)), 'information field')}",
        f"slots: {', '.join(slots)}; {counted(sum(port['offices'] for port in ports), 'office site')}; "
        f"{HIGH + sum(len(port['cards']) for port in ports)} cards",
    ]
