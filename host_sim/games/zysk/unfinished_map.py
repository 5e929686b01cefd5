"""Reads a map that the board tracer saved while it still had faults, so that the work can go on."""

from typing import Any

from host_sim.games.host_game import CompiledMap
from host_sim.games.places import within_sheet
from host_sim.games.zysk.map_format import COLOURS, SHEET


def read_unfinished(typed: dict[str, Any]) -> CompiledMap:
    ids = list(typed.get("ports", {}))
    ports = [
        port
        | {"id": port_id, "name": str(port["name"]), "at": within_sheet(port["at"], SHEET)}
        | {"slots": [int(port["slots"][colour]) for colour in COLOURS], "cards": list(port["cards"])}
        for port_id, port in typed.get("ports", {}).items()
    ]
    routes = [
        {"from": ids.index(route["from"]), "to": ids.index(route["to"]), "fields": str(route["fields"])}
        | {"via": [within_sheet(bend, SHEET) for bend in route.get("via", [])]}
        for route in typed.get("routes", [])
    ]
    land = [
        [number for point in coast for number in within_sheet(point, SHEET)]
        for coast in typed.get("land", [])
    ]
    return {"ports": ports, "routes": routes, "land": land}
