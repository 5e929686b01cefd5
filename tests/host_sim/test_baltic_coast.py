"""The script that makes the Baltic's coast, on shapes whose outlines are known."""

import json
from itertools import product

from host_sim.maps import load_map
from tools.baltic_coast import PORTS, area, project, read_shores, simplify, trace


def test_a_ring_is_joined_from_arcs_in_either_direction(tmp_path):
    topology = {
        "transform": {"scale": [2, 1], "translate": [10, 50]},
        "arcs": [[[0, 0], [3, 0]], [[0, 0], [0, 4], [3, -4]]],
        "objects": {"land": {"geometries": [{"arcs": [[[0, -2]]]}]}},
    }
    (tmp_path / "land.json").write_text(json.dumps(topology))
    assert list(read_shores(tmp_path / "land.json")) == [[10 + 50j, 16 + 50j, 16 + 50j, 10 + 54j, 10 + 50j]]


def test_a_square_island_keeps_its_corners_and_its_lake_has_a_negative_area():
    island = {complex(x, y) for x, y in product(range(8, 24), repeat=2)}
    lake = {complex(x, y) for x, y in product(range(12, 16), repeat=2)}
    outlines = list(trace(island - lake))
    assert [area(outline) for outline in outlines] == [16, -1]
    assert simplify(outlines[:1], 4) == [[2 + 2j, 6 + 2j, 6 + 6j, 2 + 6j]]


def test_the_maps_ports_lie_where_the_real_ones_do():
    places = {port["id"]: complex(*port["at"]) for port in json.loads(load_map("baltyk").data)["ports"]}
    assert places.keys() == PORTS.keys()
    assert [port for port, place in places.items() if abs(place - project(PORTS[port])) > 5] == []
