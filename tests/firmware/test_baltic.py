"""Zysk's second built-in map: in the menu, and on the screen."""

import json
import random
from itertools import pairwise

import pytest
from PIL import Image, ImageDraw

from engine.zysk.constants import NORTH
from firmware.games.zysk.plain_layout import equator
from firmware.storage.settings import Settings
from firmware.storage.settings_file import write_settings
from host_sim.assets.bundle import bundle
from host_sim.cli import main
from host_sim.formats.stores import MemoryStore
from host_sim.maps import load_map
from tests.firmware.console import SIZES, Console
from tests.firmware.test_owners_maps import new_game
from tests.firmware.test_zysk_charts import opened
from tests.firmware.test_zysk_screens import mash
from tests.generated_maps import compiled
from tests.samples import BAY

BALTIC = load_map("baltyk")
NAMESAKE = compiled(load_map("zysk").as_toml().replace("World", "Baltic"))  # an owner's map


def with_owners_maps(monkeypatch, *maps, language="en"):
    console = Console(monkeypatch, language=language)
    kept = {f"map-own-zysk-{number:02}": each.data for number, each in enumerate(maps, 1)}
    console.desktop.assets = MemoryStore(bundle(240, 240, kept=kept))
    console.restart()
    return console


@pytest.mark.parametrize(
    ("language", "names"), [("en", "Baltic Baltic World"), ("pl", "Bałtyk Baltic Świat")]
)
def test_the_menu_offers_it_after_the_world_and_before_the_owners_maps(monkeypatch, language, names):
    console = with_owners_maps(monkeypatch, NAMESAKE, language=language)
    console.press("@game.zysk @new")
    for name, note in zip(names.split(), ("map.zysk.1", "map.own", "map.built-in"), strict=True):
        console.press("@map")
        assert name in console.text() and console.app.words(note).replace("\xa0", " ") in console.text()


@pytest.mark.parametrize(("stored", "played"), [(0, load_map("zysk")), (1, load_map(BAY)), (2, NAMESAKE)])
def test_the_number_that_the_first_release_stored_selects_the_same_map(monkeypatch, stored, played):
    console = with_owners_maps(monkeypatch, load_map(BAY), NAMESAKE)
    settings = Settings(console.desktop.store)
    settings.choices["zysk.map"] = stored
    write_settings(settings)
    console.restart()
    console.press("@game.zysk @new @start")
    assert played.data in console.files["zysk.log"]


@pytest.mark.parametrize(("route", "played"), [("@map", BALTIC), ("@map @map", NAMESAKE)])
def test_the_choice_is_remembered_even_between_maps_of_one_name(monkeypatch, route, played):
    console = with_owners_maps(monkeypatch, NAMESAKE)
    console.press(f"@game.zysk @new {route} @start")
    console.desktop.store = MemoryStore({"settings.dat": console.files["settings.dat"]})
    console.restart()
    console.press("@game.zysk @new @start")
    assert played.data in console.files["zysk.log"]


def test_giving_either_built_in_map_preselects_it(monkeypatch):
    console = Console(monkeypatch)
    for maps, played in ((["baltyk"], "Baltic"), ([], "Baltic"), (["zysk"], "World")):
        assert new_game(monkeypatch, console, maps, game="zysk") == played


def test_the_simulator_takes_its_id(tmp_path):
    options = [f"--data-dir={tmp_path}", f"--screenshot={tmp_path / 'shot.png'}", "--press=a a a"]
    assert main(["--map=baltyk", *options]) == 0
    assert BALTIC.data in (tmp_path / "zysk.log").read_bytes()


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", "Gdańsk Copenhagen Stockholm Helsinki Riga Liepaja"),
        ("pl", "Gdańsk Kopenhaga Sztokholm Helsinki Ryga Lipawa"),
    ],
)
def test_its_ports_have_names_in_both_languages(monkeypatch, language, names):
    console = Console(monkeypatch, language=language, maps=[BALTIC])
    console.press("@game.zysk @new @start")
    assert [console.presenter.scenes.names.port(port) for port in range(6)] == names.split()


@pytest.mark.parametrize("board", SIZES)
def test_a_line_parts_its_zones(monkeypatch, board):
    console, scenes = opened(monkeypatch, BALTIC, board)
    sea, chart = scenes.sea, console.state.chart
    points = [sea.at(place) for place in range(len(chart.zones))]
    line = equator(chart, points, sea.top + sea.height)
    assert [y < line for _, y in points] == [zone == NORTH for zone in chart.zones]


@pytest.mark.parametrize("board", SIZES)
def test_it_plays_on_each_screen(monkeypatch, board):
    console, _ = opened(monkeypatch, BALTIC, board)
    mash(console, random.Random(1), 60)
    assert console.state.round


def test_its_routes_keep_to_the_water():
    chart, land, fine = json.loads(BALTIC.data), Image.new("1", (960, 800)), 4
    for coast in chart["land"]:
        ImageDraw.Draw(land).polygon([fine * number for number in coast], fill=1)
    for route in chart["routes"]:
        places = (chart["ports"][route["from"]]["at"], *route["via"], chart["ports"][route["to"]]["at"])
        path = [complex(*place) for place in places]
        for at in (start + (end - start) * step / 50 for start, end in pairwise(path) for step in range(50)):
            under_a_port = min(abs(at - path[0]), abs(at - path[-1])) < 6
            assert under_a_port or not land.getpixel((int(fine * at.real), int(fine * at.imag))), (route, at)


def test_it_is_small_enough_for_the_heap():
    assert len(BALTIC.data) < 4500
