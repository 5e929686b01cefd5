"""Compiled maps of many shapes, for the tests of `map show`."""

import json
import math
import random
from pathlib import Path

from host_sim.maps import load_map
from tests.generated_maps import compiled, gonitwa_map, zysk_map

SAMPLES = Path(__file__).parents[1] / "samples" / "maps"


def sample(name):
    return json.loads(load_map(name, SAMPLES).data)


def generated(text):
    return json.loads(compiled(text).data)


def board(places, arrows=None, name="{}", nearest=2):
    """A Gonitwa board. Unless `arrows` are given, they lead to the next field and to the nearest ones."""
    size = len(places)
    left, top = (min(place[axis] for place in places) for axis in (0, 1))
    places = [(round(x - left), round(y - top)) for x, y in places]
    if arrows is None:
        arrows = []
        for field, place in enumerate(places):
            by_distance = sorted(range(size), key=lambda other: math.dist(place, places[other]))
            arrows.append(list(dict.fromkeys([(field + 1) % size, *by_distance[1 : 1 + nearest]])))
    return {
        "name": "Plansza",
        "ids": " ".join(name.format(field + 1) for field in range(size)),
        "zones": "".join("gnv"[3 * field // size] for field in range(size)),
        "columns": [x for x, _ in places],
        "rows": [y for _, y in places],
        "arrows": arrows,
    }


def _round(radius, turns):
    return radius * math.cos(turns * math.tau), radius * math.sin(turns * math.tau)


def _grid(columns, rows, pitch=1):
    return [(x * pitch, y * pitch) for y in range(rows) for x in range(columns)]


def _far_arrows():
    rng = random.Random(1)
    arrows = [[(field + rng.randrange(1, 48)) % 48] for field in range(48)]
    return board(_grid(8, 6), arrows)


def _star():
    places = [(0, 0)] + [_round(60 + 45 * step, ray / 12) for ray in range(12) for step in range(4)]
    return board(places, [[1, 13, 25, 37]] + [[0, field % 48 + 1] for field in range(1, 49)])


GONITWA = {
    "built-in": lambda: sample("gonitwa"),
    "rings": lambda: sample("gonitwa-rings.toml"),
    "largest": lambda: sample("gonitwa-largest.toml"),
    "spiral": lambda: board([_round(42 * (n + 3) ** 0.5, 0.6 * (n + 3) ** 0.5) for n in range(102)]),
    "star": _star,
    "hexagons": lambda: board(
        [(60 * x + 30 * (y % 2), 52 * y) for x, y in _grid(9, 7)], name="Żółw{:04}", nearest=4
    ),
    "strip": lambda: board(_grid(64, 2), name="Łąka{:04}", nearest=1),
    "row": lambda: board(_grid(40, 1), [[(n + step) % 40 for step in (1, 2, 3)] for n in range(40)]),
    "uneven": lambda: board(
        _grid(5, 4, 18) + [(190 + x, y) for x, y in _grid(5, 6, 200)], name="Pole{:04}", nearest=2
    ),
    "far arrows": _far_arrows,
    "generated": lambda: generated(gonitwa_map(3)),
}


def sea(places, routes, name="Port {}"):
    """A Zysk map. A route is its two ports, its number of fields and then any bends."""
    return {
        "name": "Morze",
        "ports": [
            {
                "id": f"p{port}",
                "name": name.format(port),
                "at": list(at),
                "zone": ("north", "south")[port % 2],
                "slots": [port % 6, port % 3, port % 4],
                "offices": port % 7,
                "cards": ["high", "low"][port % 3 :],
            }
            for port, at in enumerate(places)
        ],
        "routes": [
            {"from": start, "to": end, "fields": ("nnNssS" * 5)[:fields], "via": [list(bend) for bend in via]}
            for start, end, fields, *via in routes
        ],
        "land": [],
    }


ZYSK = {
    "built-in": lambda: sample("zysk"),
    "bay": lambda: sample("bay.toml"),
    "crowded": lambda: sample("zysk-crowded.toml"),
    "largest": lambda: sample("zysk-largest.toml"),
    "long routes": lambda: sea(
        [(26, 4), (5, 12), (22, 21), (44, 27), (40, 6)],
        [(a, b, 30) for a, b in ((0, 1), (1, 2), (2, 3), (3, 4), (4, 0), (0, 2), (2, 4), (0, 3))],
    ),
    "one place": lambda: sea([(9, 9), (9, 9), (90, 50)], [(0, 1, 12), (1, 2, 6), (0, 2, 8)], "W" * 80),
    "only one place": lambda: sea([(9, 9), (9, 9)], [(0, 1, 30)]),
    "row with leaps": lambda: sea(
        _grid(10, 1, 20), [(n, n + 1, 3) for n in range(9)] + [(0, 9, 30), (1, 4, 9), (2, 6, 12), (5, 7, 5)]
    ),
    "column": lambda: sea(_grid(1, 10, 20), [(n, n + 1, 2) for n in range(9)], "Świnoujście {}"),
    "hairpin": lambda: sea([(0, 0), (0, 6), (60, 60)], [(0, 1, 20, (100, 3)), (1, 2, 5)]),
    "generated": lambda: generated(zysk_map(4)),
    "tangle": lambda: generated(zysk_map(7, ports=10, routes=20, length=12)),
}
