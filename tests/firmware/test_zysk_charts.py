"""Zysk on maps of any shape: where the places and the signs lie."""

import math
import random
import re
from itertools import combinations

import pytest
from firmware.games.zysk.layout_parts import kind_of

from engine.game import NOBODY
from engine.zysk.constants import HIGH
from firmware.games.zysk.measures import Measures, SmallMeasures
from firmware.ui.layouts import read_layout
from firmware.ui.palette import GREY, SAND
from firmware.ui.scene import paint_stamps
from host_sim.assets.bundle import entries, without_layouts
from host_sim.formats.stores import MemoryStore
from host_sim.maps import load_map
from tests.firmware.console import SIZES, Console, common_part, holds
from tests.firmware.test_zysk_screens import mash
from tests.generated_maps import compiled, zysk_map
from tests.samples import SAMPLES

SIGNS = 3  # their layer
SAMPLE_NAMES = ("bay", "zysk-crowded", "zysk-largest", "zysk-centimetres", "zysk-as-typed")
OWNERS_BOARDS = ("zysk-inland-sea", "zysk-long-voyage", "zysk-river")
SAMPLE_NAMES += OWNERS_BOARDS


def sample(name):
    return load_map(name if name == "zysk" else str(SAMPLES / "maps" / f"{name}.toml"))


def opened(monkeypatch, owners, board=SIZES[0], has_layout=True):
    console = Console(monkeypatch, board, maps=[owners])
    if not has_layout:
        canvas = console.desktop.canvas
        console.desktop.assets = MemoryStore(without_layouts(canvas.width, canvas.height, [owners]))
        console.restart()
    console.press("@game.zysk @new @start")
    return console, console.presenter.scenes


def fill_every_sign(table):
    for port, each in enumerate(table.chart.ports):
        table.players[0].offices += [port] * each.sites
        table.price_cards[port] = HIGH + port
        table.stock[3 * port : 3 * port + 3] = bytes(each.slots)


def check_signs(console, scenes):
    """With the cursor on each port in turn, its sign shows, and no sign covers a place or another sign."""
    table, sea, signs = console.state.copy(), scenes.sea, scenes.signs
    fill_every_sign(table)
    chart, sizes = scenes.chart(table), scenes.measures.place_sizes
    places = [
        (None, x - size // 2, y - size // 2, size, size)
        for place in range(len(table.chart.zones))
        for (x, y), size in [(sea.at(place), sizes[kind_of(table.chart, place)])]
    ]
    own = [[item for item in items if item[0] is not paint_stamps] for items in signs._items]
    counts = []
    for focus in range(table.chart.port_count):
        scene = console.app.scene(chart)
        scenes.marks(scene, focus)
        layer = [id(item) for item in scene.layers[SIGNS]]
        shown = [items for items in own if id(items[0]) in layer]
        assert any(items is own[focus] for items in shown)
        for item in (item for items in shown for item in items):
            assert holds((None, 0, sea.top, sea.width, sea.height), item)
            assert not any(common_part(item, place) for place in places)
        for one, other in combinations(shown, 2):
            assert not any(common_part(a, b) for a in one for b in other)
        counts.append(len(shown))
    assert all(holds((None, 0, sea.top, sea.width, sea.height), place) for place in places)
    return min(counts)


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("name", [*SAMPLE_NAMES, *range(8)])
def test_no_sign_covers_a_port_a_field_or_another_sign(monkeypatch, board, name):
    owners = sample(name) if name in SAMPLE_NAMES else compiled(zysk_map(name))
    assert check_signs(*opened(monkeypatch, owners, board))


@pytest.mark.soak
@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("seed", range(8, 60))
def test_no_sign_covers_anything_on_many_maps(monkeypatch, board, seed):
    assert check_signs(*opened(monkeypatch, compiled(zysk_map(seed)), board))


@pytest.mark.parametrize("board", [SIZES[0], SIZES[2]])
@pytest.mark.parametrize("name", SAMPLE_NAMES)
def test_a_map_whose_layout_is_missing_shows_one_sign_at_a_time(monkeypatch, board, name):
    assert check_signs(*opened(monkeypatch, sample(name), board, has_layout=False)) == 1


@pytest.mark.parametrize(
    ("name", "board"),
    [(name, board) for name in ("zysk", "zysk-centimetres") for board in SIZES]
    + [("zysk-crowded", board) for board in SIZES[:2]],
)
def test_all_signs_show_at_once_where_there_is_room(monkeypatch, name, board):
    console, scenes = opened(monkeypatch, sample(name), board)
    assert check_signs(console, scenes) == console.state.chart.port_count


def test_where_signs_take_turns_the_cursor_brings_up_its_ports(monkeypatch):
    console, scenes = opened(monkeypatch, sample("zysk-largest"), SIZES[2])
    console.press("down")
    ports, seen = [scenes.sea.at(port) for port in range(10)], set()
    for key in random.Random(1).choices(["up", "down", "left", "right"], k=60):
        console.press(key)
        port = ports.index(console.sprites("ring-chosen")[0])
        assert any(item is scenes.signs._items[port][-1] for item in console.app.stage.layers[SIGNS])
        seen.add(len(console.app.stage.layers[SIGNS]) < sum(map(len, scenes.signs._items)) and port)
    assert len(seen) > 5


@pytest.mark.parametrize("board", SIZES)
def test_a_map_fills_the_chart_in_its_own_proportions_whatever_its_unit(monkeypatch, board):
    text = (SAMPLES / "maps" / "zysk-centimetres.toml").read_text(encoding="utf-8")
    in_pixels = re.sub(r"[\d.]+(?=, [\d.]+\]|\])", lambda number: f"{float(number[0]) * 118 - 700:g}", text)
    assert in_pixels != text
    console, scenes = opened(monkeypatch, compiled(text), board)
    assert console.pixels() == opened(monkeypatch, compiled(in_pixels), board)[0].pixels()
    typed = [(26.5, 4), (5, 12.5), (22, 21), (44, 27.5)]
    scales = [
        math.dist(scenes.sea.at(one), scenes.sea.at(other)) / math.dist(typed[one], typed[other])
        for one, other in combinations(range(4), 2)
    ]
    assert max(scales) < 1.06 * min(scales)
    assert max(39 * scales[0] / scenes.sea.width, 26.5 * scales[0] / scenes.sea.height) > 0.6


@pytest.mark.parametrize("board", SIZES)
def test_the_fields_of_short_routes_are_eased_apart(monkeypatch, board):
    console, scenes = opened(monkeypatch, sample("zysk-crowded"), board)
    points = [scenes.sea.at(place) for place in range(len(console.state.chart.zones))]
    assert min(math.dist(*pair) for pair in combinations(points, 2)) >= scenes.measures.place_sizes[0] - 1.5


@pytest.mark.parametrize(("size", "measures"), [((240, 240), Measures), ((160, 128), SmallMeasures)])
def test_the_measures_are_those_of_the_sprites(size, measures):
    art = entries(*size)
    sprites = [art[f"art/{name}"] for name in ("field-0", "field-1", "info-0", "info-1", "port")]
    assert [tuple(sprite[:2]) for sprite in sprites] == [(size, size) for size in measures.place_sizes]


@pytest.mark.parametrize("board", [SIZES[0], SIZES[2]])
@pytest.mark.parametrize("name", OWNERS_BOARDS)
def test_an_owners_board_is_played_to_the_end_by_buttons(monkeypatch, board, name):
    console = Console(monkeypatch, board, "pl", maps=[sample(name)])
    console.press("@game.zysk @new @rounds a @start")
    mash(console, random.Random(name))
    assert console.state.actor == NOBODY and console.state.chart.name == sample(name).name


def test_the_land_that_is_read_in_pieces_is_right_in_every_band_of_rows(monkeypatch):
    console, scenes = opened(monkeypatch, sample("zysk"))
    canvas, sea = console.desktop.canvas, scenes.sea
    land = read_layout(console.app, console.presenter.match.terms)[0]
    monkeypatch.setattr("firmware.games.zysk.sea.draw_stamps", lambda *arguments: None)

    def painted(top, is_whole):
        canvas.clip(0, top, canvas.width, 23)
        canvas.rect(0, top, canvas.width, 23, 0)
        sea.paint(canvas, 0, sea.top, (0, top, canvas.width, top + 23 * (not is_whole)))
        if is_whole:
            canvas.mask(land, 0, 1, sea.top + 1, sea.width - 1, sea.height - 1, GREY)
            canvas.mask(land, 0, 0, sea.top, sea.width, sea.height, SAND)
        canvas.send([(0, top, canvas.width, 23)])
        return console.pixels()

    for top in range(sea.top - 22, sea.top + sea.height):
        assert painted(top, False) == painted(top, True), top
