"""Reads a map that the board tracer saved while it still had faults, so that the work can go on."""

from typing import Any

from host_sim.games.gonitwa.map_format import LAST_PLACE
from host_sim.games.host_game import CompiledMap
from host_sim.games.places import within_sheet


def read_unfinished(typed: dict[str, Any]) -> CompiledMap:
    ids, fields = list(typed["fields"]), typed["fields"].values()
    places = [within_sheet(field["at"], (LAST_PLACE, LAST_PLACE)) for field in fields]
    return {
        "ids": " ".join(ids),
        "zones": "".join(field["zone"][0] for field in fields),
        "columns": [x for x, _ in places],
        "rows": [y for _, y in places],
        "arrows": [[ids.index(target) for target in field["to"]] for field in fields],
    }
