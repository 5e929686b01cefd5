import random
from types import SimpleNamespace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from firmware.ui.asset_pack import AssetPack
from firmware.ui.cursor import spread, steer
from firmware.ui.geometry import STEPS, toward
from firmware.ui.scene import Scene
from firmware.ui.sprites import LARGEST_PART, Sprites
from firmware.ui.stage import Stage
from firmware.ui.words import wrap
from host_sim.assets.packing import encode, library, parts
from host_sim.formats.stores import MemoryStore
from host_sim.games.screen import Screen
from host_sim.sim.desktop.canvas import ImageCanvas
from tests.firmware.console import SIZES, Console
from tools.tour import tour


@pytest.mark.parametrize("board", SIZES)
def test_repainting_what_differs_gives_the_same_picture_as_painting_everything(board):
    frames = []

    def compare(app):
        stage, show = app.stage, app.stage.show
        stage.canvas.rows = 40

        def both_ways(layers):
            show(layers)
            fresh = Stage(ImageCanvas(stage.width, stage.height), stage.font, stage.sprites, stage.measures)
            fresh.show(layers)
            frames.append(fresh.canvas.panel.tobytes() == stage.canvas.panel.tobytes())

        stage.show = both_ways

    list(tour(board, "pl", compare))
    assert len(frames) > 200
    assert all(frames)


@given(*[st.lists(st.integers(0, 15), max_size=30)] * 2)
@example([0, 1], [1, 0])
def test_items_that_come_go_or_change_places_are_repainted(before, after):
    def shown(*pictures):
        stage = Stage(ImageCanvas(800, 100), SimpleNamespace(width=8), None, bytes(32))
        for boxes in pictures:
            scene = Scene(stage)
            scene.box(0, 0, 800, 100, 0)
            for box in boxes:
                scene.box(100 * (box // 2), 10 * (box % 2), 20, 80, box)
            stage.show(scene.layers)
        return stage.canvas.panel.tobytes()

    assert shown(before, after) == shown(after)


def test_a_cursor_press_sends_a_small_part_of_the_screen(monkeypatch):
    console, sent = Console(monkeypatch), []
    console.press("@game.gonitwa @new @start a a")
    canvas = console.desktop.canvas
    monkeypatch.setattr(canvas, "send", lambda: sent.append(canvas._clip))
    console.press("down")
    assert 0 < sum((right - left) * (bottom - top) for left, top, right, bottom in sent) < 240 * 240 // 6


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=1, max_size=14), st.booleans())
@example([(0, 0), (1, 2), (2, 1)], True)
def test_the_cursor_reaches_every_point_from_any_other(points, has_pad):
    points, app = spread(points), SimpleNamespace(has_pad=has_pad)
    for start in range(len(points)):
        reached = [start]
        for index in reached:
            found = {
                toward(points, points[index], key) if has_pad else steer(app, points, index, key)
                for key in STEPS
            }
            reached += found - {-1, *reached}
        assert len(reached) == len(points)


@given(st.text("ab ż", max_size=60), st.integers(1, 12))
def test_wrapping_loses_no_letter_and_keeps_to_its_columns(text, columns):
    lines = wrap(text, columns)
    assert all(len(line) <= columns for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@given(st.dictionaries(st.text(max_size=8), st.binary(min_size=1, max_size=20), min_size=1))
def test_the_library_finds_each_entry_and_no_other(entries):
    packed = AssetPack(MemoryStore({"library": library(entries)}))
    assert {name: packed.read(name) for name in entries} == entries
    assert not any(packed.read(f"no such entry {number}") for number in range(50))


def test_a_large_sprite_is_kept_in_small_parts_that_give_the_same_picture():
    image = Image.frombytes("L", (32, 32), bytes(random.Random(1).choices(range(6), k=32 * 32)))
    entries = parts("art/split", image)
    assert len(entries) > 1 and max(map(len, entries.values())) <= LARGEST_PART
    pictures, pack = [], AssetPack(MemoryStore({"library": library(entries | {"art/whole": encode(image)})}))
    for name in ("split", "whole"):
        stage = Stage(
            ImageCanvas(240, 240), SimpleNamespace(width=8), Sprites(pack, 128), Screen(240, 240).measures
        )
        scene = Scene(stage)
        scene.sprite(name, 100, 100)
        stage.show(scene.layers)
        pictures.append(stage.canvas.panel.tobytes())
    assert pictures[0] == pictures[1] and len(set(pictures[0])) >= 6


def test_a_scene_begins_another_layer_when_one_is_full():
    scene = Scene(None)
    for number in range(150):
        scene.box(number, 0, 1, 1, 0)
    scene.add_all(scene.items * 2)
    assert [len(layer) for layer in scene.layers] == [64, 64, 64, 2]


def test_pictures_share_their_sprites_and_those_at_hand_stay_within_bounds():
    entries = {f"art/{number}": bytes([number]) * 200 for number in range(40)}
    sprites = Sprites(AssetPack(MemoryStore({"library": library(entries)})), 1024)
    for number in range(40):
        assert sprites[str(number)] is sprites[str(number)]
        assert sum(map(len, sprites.cache.values())) <= 1024 + 200
