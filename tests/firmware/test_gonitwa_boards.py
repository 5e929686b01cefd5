"""Gonitwa on boards of any shape: what the screen shows of them, and where the d-pad leads."""

import cmath
import json
import math
import random
import re
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.game import NOBODY
from engine.gonitwa.board import Board
from firmware.games.gonitwa import board_view
from firmware.games.gonitwa.grid_layout import GROUNDS, INKS
from firmware.ui import keys
from firmware.ui.geometry import STEPS
from firmware.ui.palette import ORANGE, RGB
from host_sim.assets.layouts import layout_of
from host_sim.games.gonitwa.steering import steps_table
from host_sim.games.graph import reachable
from host_sim.games.screen import Screen
from host_sim.maps import load_map
from tests.firmware.console import SIZES, Console
from tests.firmware.test_gonitwa_screens import aim_at, play_at_random
from tests.generated_maps import compiled, gonitwa_map
from tests.printed_boards import SHAPES, printed_board
from tests.samples import SAMPLES

RINGS = str(SAMPLES / "maps" / "gonitwa-rings.toml")
PRINTED = [(shape, seed) for shape in SHAPES for seed in range(3)]


def opened(monkeypatch, owners, board=SIZES[0], route=""):
    console = Console(monkeypatch, board, maps=[owners])
    console.press(f"@game.gonitwa @new @start {route}")
    return console, console.presenter.scenes.view


def inks_of_board(console, marks=()):
    """A function that gives the palette number of a pixel of the bare board."""
    scenes = console.presenter.scenes
    console.app.show(scenes.board(console.state, list(marks)))
    picture = console.desktop.canvas.picture().convert("RGB")
    return lambda x, y: RGB.index(int.from_bytes(bytes(picture.getpixel((round(x), round(y))))))


@pytest.mark.parametrize(("shape", "seed"), [*PRINTED, ("sample", 0)])
def test_a_printed_board_shows_whole_with_its_pawns_apart_its_zones_and_its_arrows(monkeypatch, shape, seed):
    owners = load_map(RINGS) if shape == "sample" else compiled(printed_board(shape, seed))
    console, view = opened(monkeypatch, owners)
    board, pawn = console.state.board, console.app.stage.sprites["pawn-0" + view.mark_size][0]
    centres, ink_at = [complex(*view.at(field)) for field in range(board.size)], inks_of_board(console)
    assert pawn >= 9
    assert all(
        pawn / 2 < at.real < 240 - pawn / 2 and 16 + pawn / 2 < at.imag < 224 - pawn / 2 for at in centres
    )
    assert min(abs(one - other) for one, other in combinations(centres, 2)) >= pawn + 3
    for field, centre in enumerate(centres):
        ring = [centre + cmath.rect(pawn / 2 - 1, step * math.tau / 24) for step in range(24)]
        grounds = [ink for at in ring if (ink := ink_at(at.real, at.imag)) in GROUNDS]
        assert max(grounds, key=grounds.count) == GROUNDS[board.zones[field]]
    assert "unclear-arrows" not in [flaw.kind for flaw in layout_of(owners, Screen(240, 240)).flaws]


@pytest.mark.parametrize("degrees", range(0, 360, 10))
def test_an_arrow_is_widest_behind_its_tip_at_any_angle(monkeypatch, degrees):
    """Thirty fields stand on a wide ring. Only the arrow of a further one, at the centre, is looked at."""
    ring = [cmath.rect(100, math.radians(degrees + 12 * step)) for step in range(30)]
    fields = [(at, "green" if step < 15 else "violet", (step + 1) % 30) for step, at in enumerate(ring)]
    lines = [
        f'{field} = {{ at = [{at.real + 100:.0f}, {at.imag + 100:.0f}], zone = "{zone}", to = [{end}] }}'
        for field, (at, zone, end) in enumerate([*fields, (0j, "neutral", 0)])
    ]
    console, view = opened(
        monkeypatch, compiled('game = "gonitwa"\nname = "Wheel"\n[fields]\n' + "\n".join(lines))
    )
    start, end, ink_at = complex(*view.at(30)), complex(*view.at(0)), inks_of_board(console)
    inked = [complex(x, y) for x in range(240) for y in range(16, 224) if ink_at(x, y) == INKS[2]]
    along = [(at - start) / (end - start) * abs(end - start) for at in inked]
    barbs = [at.real for at in along if abs(at.imag) > 1.7]
    assert barbs and min(barbs) > 0.75 * abs(end - start)
    assert sum(barbs) / len(barbs) < max(at.real for at in along) - 1


@pytest.mark.parametrize("board", SIZES)
def test_the_unit_and_the_origin_change_no_pixel(monkeypatch, board):
    typed = [printed_board("spiral", 1, unit, origin) for unit, origin in ((1, 0), (10, 0), (0.125, -200))]
    pictures = {opened(monkeypatch, compiled(text), board, "a a")[0].pixels() for text in typed}
    assert len(pictures) == 1


def test_a_round_board_stays_round_on_a_wide_screen(monkeypatch):
    _, view = opened(monkeypatch, load_map(RINGS), SIZES[1])
    across, down = (max(axis) - min(axis) for axis in zip(*view.points(), strict=True))
    assert abs(across - down) <= 0.03 * down


def test_a_grid_that_was_measured_with_a_ruler_looks_like_one_that_was_counted(monkeypatch):
    rng, board = random.Random(1), load_map("gonitwa")
    lines = board.as_toml().replace("Karuzela", "Measured").splitlines()
    for number, line in enumerate(lines):
        if "at = [" in line:
            place = line[line.index("[") + 1 : line.index("]")]
            measured = ", ".join(str(int(part) * 32 + 20 + rng.randint(-1, 1)) for part in place.split(","))
            lines[number] = line.replace(place, measured, 1)
    pictures = [
        opened(monkeypatch, each, route="a a")[0].pixels() for each in (board, compiled("\n".join(lines)))
    ]
    assert pictures[0] == pictures[1]


def test_only_a_board_that_scrolls_has_a_bar_and_that_follows_the_view(monkeypatch):
    def bar(console):
        return [item[1] for layer in console.app.stage.layers for item in layer if item[4:] == (2, ORANGE)]

    assert not bar(opened(monkeypatch, load_map(RINGS), SIZES[2], "a a")[0])
    console, view = opened(monkeypatch, compiled(printed_board("wide_grid", 2)), SIZES[2], "a a")
    starts = []
    for side in (min, max):
        aim_at(console, view.points().index(side(view.points())))
        starts += bar(console)
    assert starts[0] == 0 and starts[1] > 10


def check_the_d_pad(points, steps):
    onward = [list(steps[4 * field : 4 * field + 4]) for field in range(len(points))]
    assert all(len(reachable(field, onward)) == len(points) for field in range(len(points)))
    places = [complex(*point) for point in points]
    for field, place in enumerate(places):
        for key, way in STEPS.items():
            lines = [(other - place) / complex(*way) for other in places]
            ahead = [abs(line) for line in lines if line and abs(cmath.phase(line)) <= math.radians(30)]
            taken = lines[onward[field][key - keys.UP]]
            assert taken or not ahead, "a field lies that way, but the key does nothing"
            assert not taken or abs(cmath.phase(taken)) <= math.radians(60.01)
            yield not ahead or abs(taken) <= 1.35 * min(ahead)


@settings(max_examples=30, deadline=None)
@given(st.sampled_from(sorted(SHAPES)), st.integers(0, 10**6), st.sampled_from([(240, 240), (160, 128)]))
def test_the_d_pad_reaches_every_field_of_a_printed_board_and_leaps_over_none(shape, seed, size):
    for _, numbers, steps, *_ in layout_of(compiled(printed_board(shape, seed)), Screen(*size)).views:
        places = [int.from_bytes(numbers[at : at + 2], "little") for at in range(6, len(numbers), 2)]
        assert all(check_the_d_pad(list(zip(places[::2], places[1::2], strict=True)), steps))


@settings(max_examples=150, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 60), st.integers(0, 60)), min_size=2, max_size=40, unique=True))
def test_the_d_pad_reaches_every_one_of_any_scattered_fields(points):
    assert any(list(check_the_d_pad(points, steps_table(points))))


def test_among_hexagons_a_held_key_keeps_its_line_and_the_opposite_key_leads_back():
    points = [(20 * x + 10 * (y % 2), 17 * y) for y in range(10) for x in range(10)]
    steps = steps_table(points)
    for start in range(1, 9):
        field = start
        for row in range(1, 10):
            field, before = steps[4 * field + keys.DOWN - keys.UP], field
            assert field // 10 == row and abs(points[field][0] - points[start][0]) <= 10
            assert steps[4 * field] == before


@pytest.mark.parametrize("board", [SIZES[0], SIZES[2]])
@pytest.mark.parametrize("seed", range(6))
def test_fields_that_lie_anywhere_are_parted(monkeypatch, board, seed):
    """Most fields huddle in one corner, far from the rest."""
    rng, lines = random.Random(seed), gonitwa_map(seed, size=(30, 128)[seed % 2]).splitlines()
    huddle = rng.sample([(x, y) for x in range(12) for y in range(12)], len(lines))
    for number in range(3, len(lines)):
        x, y = (
            huddle[number] if number > 3 + seed else (rng.randint(100, 999), rng.randint(0, 999 * (seed > 1)))
        )
        lines[number] = (
            lines[number].split("at = ")[0] + f"at = [{x}, {y}" + lines[number][lines[number].index("]") :]
        )
    _, view = opened(monkeypatch, compiled("\n".join(lines)), board)
    assert min(math.dist(*pair) for pair in combinations(view.points(), 2)) >= 9


@pytest.mark.parametrize("board", [SIZES[0], SIZES[2]])
@pytest.mark.parametrize("shape", ["spiral", "star", "uneven"])
def test_a_printed_board_is_played_to_the_end_by_buttons(monkeypatch, board, shape):
    console = Console(monkeypatch, board, "pl", maps=[compiled(printed_board(shape, 2, unit=10))])
    console.press("@game.gonitwa @new @name.1 @start a a")
    play_at_random(console, random.Random(1))
    assert console.state.actor == NOBODY and console.state.board.name == f"{shape} 2"


def test_a_field_that_has_lost_its_decimal_point_gets_a_warning():
    text = printed_board("rings", 1, unit=10)
    place = re.search(r"^7 = { at = \[(\d+\.\d)", text, re.MULTILINE)
    mistyped = compiled(text[: place.start(1)] + place[1].replace(".", "") + text[place.end(1) :])
    assert not [each for each in compiled(text).warnings if "decimal" in str(each)]
    assert [each.keys for each in mistyped.warnings if "decimal" in str(each)] == [("fields", "7", "at")]


@given(st.lists(st.text("abż1", min_size=1, max_size=8), min_size=30, max_size=128, unique=True))
def test_each_field_is_known_by_its_own_name_however_long_the_others_are(ids):
    count = len(ids)
    facts = {
        "name": "",
        "ids": " ".join(ids),
        "zones": "n" * count,
        "columns": [0] * count,
        "rows": [0] * count,
    }
    board = Board(json.dumps(facts | {"arrows": [[0]] * count}).encode())
    assert [board.id_of(field) for field in range(count)] == ids


@pytest.mark.parametrize("name", ["gonitwa", RINGS, str(SAMPLES / "maps" / "gonitwa-largest.toml")])
def test_a_board_that_is_painted_from_its_file_gets_each_stamp_once_and_in_order(monkeypatch, name):
    board, painted = load_map(name), []
    _, view = opened(monkeypatch, board, SIZES[0])
    monkeypatch.setattr(board_view, "draw_stamps", lambda _, stamps, *rest: painted.append(bytes(stamps)))
    view.paint(None, 0, 0, (0, 0, 240, 240))
    assert b"".join(painted) == layout_of(board, Screen(240, 240)).views[0][0]
    assert max(map(len, painted)) == 384
