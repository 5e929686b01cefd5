"""Zysk's chart as it is painted: what shows on it, that nothing hides it, and how a crowded one moves."""

import random
import re

import pytest

from engine.game import NOBODY
from engine.zysk.constants import HIGH, LOW, NOWHERE, SOUTH, STORM
from engine.zysk.destinations import Destinations
from engine.zysk.phases import MOVING
from firmware.ui import keys
from firmware.ui.palette import NAVY, ORANGE, RED, RGB
from firmware.ui.scene import paint_sprite, paint_stamps, paint_text
from firmware.ui.sprites import STAMP_OFFSET, draw
from host_sim.assets.bundle import without_layouts
from host_sim.formats.stores import MemoryStore
from tests.firmware.console import SIZES, Console
from tests.firmware.test_zysk_screens import aim_until, mash
from tests.generated_maps import compiled, zysk_map
from tests.host_sim.test_zysk_layout import OWNERS, sample
from tests.samples import SAMPLES

BIG_AND_SMALL = [SIZES[0], SIZES[2]]
GDYNIA, NEW_YORK, BOMBAY, RIO, CAPE_TOWN, SYDNEY = range(6)
CRAFT = [f"{craft}-{seat}" for craft in ("ship", "plane") for seat in range(4)]


def opened(monkeypatch, owners, board=SIZES[0], has_layout=True, seats="", language="en"):
    console = Console(monkeypatch, board, language, maps=[owners])
    if not has_layout:
        canvas = console.desktop.canvas
        console.desktop.assets = MemoryStore(without_layouts(canvas.width, canvas.height, [owners]))
        console.restart()
    console.press(f"@game.zysk @new {seats} @start")
    return console, console.presenter.scenes


def rolled(monkeypatch, name="zysk", board=SIZES[0], language="en"):
    """Four play, and the first has rolled. Nothing lies in the ports, and no one has goods or offices."""
    console, scenes = opened(monkeypatch, sample(name), board, seats="@name.2 a @name.3 a", language=language)
    while not (console.state.phase == MOVING and console.state.turn == 0):
        console.press("a")
    table = console.state
    table.stock[:], table.waiting, table.options = bytes(len(table.stock)), [], {}
    table.price_cards = [NOWHERE] * table.chart.port_count
    for player in table.players:
        player.cargo, player.offices, player.cash, player.turn_backs, player.recalled = (
            [],
            [],
            90000,
            0,
            False,
        )
        player.place, player.heading = table.chart.port_count - 1, NOWHERE
    table.players[0].place = 0
    return console, scenes, table


def redraw(console, pips):
    table = console.state
    table.dice, table.pips = [pips] if pips <= 6 else [6, pips - 6], pips
    console.press("b b")


def scatter(table, rng):
    """Put the craft near each other, where they are most in each other's way. Returns the pips of a roll."""
    chart = table.chart
    port = rng.randrange(chart.port_count)
    for player in table.players:
        heading = rng.choice(sorted(chart.ports[port].lanes))
        player.place = rng.choice([port, *chart.ahead(port, heading)[:4]])
        player.heading = heading if player.place >= chart.port_count else NOWHERE
        player.offices, player.has_plane = [rng.randrange(chart.port_count)], rng.random() < 0.3
        player.cargo = [rng.randrange(3 * chart.port_count)]
    table.waiting = rng.choice(([], [STORM], [STORM + SOUTH]))
    return rng.randint(2, 12) if table.players[0].has_plane else rng.randint(1, 6)


def lines_under(console):
    stage, top = console.app.stage, console.presenter.scenes.panel_top
    texts = [item for layer in stage.layers for item in layer if item[0] is paint_text]
    return [" ".join(item[5].split()) for item in texts if top <= item[2] < stage.height - stage.bar]


class Inked(set):
    """A canvas that notes which pixels are painted."""

    def rect(self, x, y, width, height, colour):
        self.update((x + right, y + down) for right in range(width) for down in range(height))

    def mask(self, bits, start, x, y, width, height, colour):
        for down in range(height):
            row = bits[start + down * (width + 7 >> 3) :]
            self.update((x + right, y + down) for right in range(width) if row[right >> 3] << right % 8 & 128)


def shares_in_sight(console):
    """For each craft, destination and warning on the chart, the share of it that nothing else covers.

    The ring of a destination and the signs within it count as one thing.
    """
    stage, sea = console.app.stage, console.presenter.scenes.sea
    kinds = dict.fromkeys(CRAFT, "craft") | dict.fromkeys(("ring", "trade", "no-trade", "best-sale"), "ring")
    kinds = {stage.sprites[name]: kind for name, kind in (kinds | {"charged": "warning"}).items()}
    things, owners = {}, {}
    for item in (item for layer in stage.layers for item in layer):
        painted = [(item[5], *item[1:3])] if item[0] is paint_sprite else []
        for at in range(0, len(item[5]), 3) if item[0] is paint_stamps else ():
            painted.append((item[6][0], item[5][at] - STAMP_OFFSET, item[5][at + 1] - STAMP_OFFSET))
        for sprite, x, y in painted:
            draw(pixels := Inked(), sprite, x, y, 0)
            centre, kind = (x + sprite[0] // 2, y + sprite[1] // 2), kinds.get(sprite)
            owner = (sprite if kind == "craft" else bool(kind), centre)
            owners |= {
                (x, y): owner for x, y in pixels if 0 <= x < sea.width and 0 <= y - sea.top < sea.height
            }
            if kind and (
                sea.within(centre) == centre or (sea._width, sea._height) == (sea.width, sea.height)
            ):
                things[kind, owner] = things.get((kind, owner), set()) | pixels
    return [
        (kind, sum(owners.get(at) == owner for at in pixels) / len(pixels))
        for (kind, owner), pixels in things.items()
    ]


@pytest.mark.parametrize("board", BIG_AND_SMALL)
@pytest.mark.parametrize("name", ["zysk", "baltyk", "zysk-traced", "zysk-crowded", "zysk-largest", 1, 2])
def test_nothing_hides_a_craft_a_destination_or_a_warning(monkeypatch, name, board):
    """Things on neighbouring fields may overlap at their edges, but most of each must show."""
    (console, scenes, table), rng, shares = rolled(monkeypatch, name, board), random.Random(1), []
    for _ in range(25):
        redraw(console, scatter(table, rng))
        console.press(rng.choice(("up", "down", "left", "right")))
        shares += shares_in_sight(console)
        assert 0 < len(lines_under(console)) <= 3
        assert all(item[2] >= scenes.panel_top - 1 for item in console.app.stage.layers[-1])
        seen = [way for way in Destinations(table) if scenes.sea.within(at := scenes.sea.at(way.place)) == at]
        assert set(console.sprites("ring")) == {scenes.sea.at(way.place) for way in seen}
        assert set(console.sprites("charged")) == {scenes.sea.at(way.place) for way in seen if way.due}
    for kind in ("craft", "ring", "warning"):
        own = sorted(share for each, share in shares if each == kind)
        assert own[0] > 0.6 and own[len(own) // 20] > 0.75, kind


def test_a_ports_marks_tell_its_office_the_sale_its_card_and_its_goods(monkeypatch):
    console, scenes, table = rolled(monkeypatch)

    def marks_at(port):
        ports = [scenes.sea.at(each) for each in range(6)]
        names = [f"{kind}-{n}" for kind in ("tile", "pile", "office") for n in range(3)] + [
            "mini-high",
            "mini-low",
        ]
        return {
            name
            for name in names
            for x, y in console.sprites(name)
            if scenes.sea.top < y < scenes.panel_top
            and min(ports, key=lambda at: abs(complex(*at) - complex(x, y))) == ports[port]
        }

    table.players[0].cargo, table.players[0].offices = [3 * SYDNEY, 3 * SYDNEY + 2], [RIO, BOMBAY]
    table.players[2].offices, table.stock[3 * RIO : 3 * RIO + 3] = [RIO], bytes((1, 1, 1))
    table.price_cards[BOMBAY], table.price_cards[RIO] = HIGH + BOMBAY, LOW + RIO
    redraw(console, 1)
    assert marks_at(RIO) == {"office-2", "pile-0", "mini-low", "tile-0", "tile-1", "tile-2"}
    assert marks_at(BOMBAY) == {"office-0", "pile-2", "mini-high"}
    assert marks_at(NEW_YORK) == {"pile-1"} and marks_at(SYDNEY) == set()
    assert [console.where(letter) for letter in "GNR"] == [scenes.sea.at(port) for port in (0, 1, 3)]


@pytest.mark.parametrize("board", BIG_AND_SMALL)
def test_the_bar_and_the_panel_tell_what_is_owed(monkeypatch, board):
    console, _, table = rolled(monkeypatch, board=board)
    mover, rival = table.players[:2]
    table.options, mover.cash, rival.cash, rival.offices = {"credit": 1}, -1000, -3500, [NEW_YORK]
    redraw(console, 5)
    texts = [item for layer in console.app.stage.layers for item in layer if item[0] is paint_text]
    assert [item[5:7] for item in texts if item[5] in ("-1k", "-3.5k")] == [("-1k", RED), ("-3.5k", ORANGE)]
    aim_until(console, "New York")
    assert lines_under(console)[1:] == ["Office: $3,000, bank $7,000", "You'll owe $11,000 + interest"]
    mover.cargo = [3 * RIO]
    redraw(console, 5)
    assert lines_under(console)[1:] == ["You sell 1 : $5,000"]  # In Bombay, that clears the debt.
    aim_until(console, "New York")
    assert lines_under(console)[1:] == ["You sell 1 : $5,000", "Costs $10,000, debt $6,000"]
    console.press("a")
    assert "bankrupt" not in console.text().lower() and mover.cash == -11000


@pytest.mark.parametrize("board", BIG_AND_SMALL)
def test_many_charges_are_summed_up_in_one_line_and_no_name_is_cut(monkeypatch, board):
    console, _, table = rolled(monkeypatch, "zysk-traced", board, "pl")
    table.players[0].place, table.players[0].has_plane = CAPE_TOWN, True
    table.players[1].offices = table.players[2].offices = [RIO]
    table.players[3].place, table.stock[3 * RIO : 3 * RIO + 3] = RIO, bytes((1, 2, 2))
    redraw(console, 6)
    aim_until(console, "Rio de Janeiro")
    assert lines_under(console) == ["Rio de Janeiro: 1 2 2", "Opłaty: 22 500 $"]
    redraw(console, 7)
    aim_until(console, "Nowy Jork za 7 pól")


@pytest.mark.parametrize("board", BIG_AND_SMALL)
def test_a_crowded_map_follows_the_cursor_and_arrows_point_to_the_rest(monkeypatch, board):
    console, scenes, table = rolled(monkeypatch, "zysk-largest", board)
    sea, chosen, rng = scenes.sea, set(), random.Random(1)
    redraw(console, 12)
    places = [way.place for way in Destinations(table)]
    for _ in range(40):
        console.press(rng.choice(("up", "down", "left", "right")))
        (cursor,), points = console.sprites("ring-chosen"), [sea.at(place) for place in places]
        arrows = [at for way in range(8) for at in console.sprites(f"beyond-{way}")]
        assert arrows and sorted(arrows + console.sprites("ring")) == sorted(map(sea.within, points))
        assert sea.within(cursor) == cursor
        chosen.add(places[points.index(cursor)])
    assert chosen == set(places)


def test_a_click_on_an_arrow_brings_its_destination_into_sight_and_does_not_sail(monkeypatch):
    console, scenes, table = rolled(monkeypatch, "zysk-largest")
    redraw(console, 12)
    place = next(
        way.place for way in Destinations(table) if scenes.sea.within(at := scenes.sea.at(way.place)) != at
    )
    arrow, before = scenes.sea.within(scenes.sea.at(place)), console.pixels()
    console.click(*arrow, keys.POINT)
    assert console.pixels() == before
    console.click(*arrow)
    assert table.phase == MOVING and console.sprites("ring-chosen") == [scenes.sea.at(place)]


def test_looking_around_a_crowded_map_reaches_every_port_and_craft(monkeypatch):
    console, scenes, table = rolled(monkeypatch, "zysk-largest", SIZES[2])
    console.press("b @survey")
    seen = set()
    for key in random.Random(1).choices(["up", "down", "left", "right"], k=150):
        console.press(key)
        (cursor,) = console.sprites("ring-chosen")
        assert scenes.sea.within(cursor) == cursor or cursor in console.sprites("ship-2") + console.sprites(
            "ship-3"
        )
        seen |= {port for port in range(10) if scenes.sea.at(port) == cursor}
    assert len(seen) == 10


@pytest.mark.parametrize(
    ("name", "board"), [("zysk", SIZES[0]), ("zysk-traced", SIZES[2]), ("zysk-largest", SIZES[1])]
)
def test_each_part_is_painted_alike_whole_and_in_pieces_with_its_routes(monkeypatch, name, board):
    console, scenes, table = rolled(monkeypatch, name, board)
    stage, canvas, sea = console.app.stage, console.desktop.canvas, scenes.sea
    for port in range(table.chart.port_count):
        scene = console.app.scene()
        scene.layers[:] = scenes.chart(table, focus=[port]).layers
        stage.layers = []
        stage.show(scene.layers)
        whole = console.pixels()
        for top in range(sea.top, scenes.panel_top, 17):
            for left in range(0, stage.width - 31, 32):
                stage._damage_end = 0
                stage._add_damage((None, left, top, 32, 17))
                stage._show_damage()
        assert console.pixels() == whole
    if name == "zysk":  # Between two fields of a straight route lies its line.
        first, second = (sea.at(place) for place in table.chart.ahead(RIO, CAPE_TOWN)[2:4])
        x, y = (first[0] + second[0]) // 2, (first[1] + second[1]) // 2
        assert tuple(RGB[NAVY].to_bytes(3)) in [
            canvas.picture().convert("RGB").getpixel((x, y + n)) for n in (0, 1)
        ]


@pytest.mark.parametrize("board", SIZES)
def test_a_maps_unit_and_origin_change_no_pixel(monkeypatch, board):
    text = (SAMPLES / "maps" / "zysk-centimetres.toml").read_text(encoding="utf-8")
    in_pixels = re.sub(r"[\d.]+(?=, [\d.]+\]|\])", lambda number: f"{float(number[0]) * 118 - 700:g}", text)
    assert in_pixels != text
    one, other = (opened(monkeypatch, compiled(each), board)[0] for each in (text, in_pixels))
    assert one.pixels() == other.pixels()


@pytest.mark.parametrize(("name", "board"), list(zip([*OWNERS, 0, 1], BIG_AND_SMALL * 9, strict=False)))
def test_a_map_whose_layout_is_missing_plays_with_every_place_in_reach(monkeypatch, board, name):
    owners = sample(name) if name in OWNERS else compiled(zysk_map(name))
    console, scenes = opened(monkeypatch, owners, board, has_layout=False)
    mash(console, random.Random(1), 40)
    assert console.state.round
    for place in range(len(console.state.chart.zones)):
        scenes.sea.reveal([place])
        assert not scenes.sea.reveal([place])


@pytest.mark.parametrize(
    ("name", "board"),
    list(
        zip(
            ("zysk-traced", "zysk-inland-sea", "zysk-long-voyage", "zysk-river"),
            BIG_AND_SMALL[::-1] * 2,
            strict=True,
        )
    ),
)
def test_an_owners_board_is_played_to_the_end_by_buttons(monkeypatch, board, name):
    console = Console(monkeypatch, board, "pl", maps=[sample(name)])
    console.press("@game.zysk @new @rounds a @start")
    mash(console, random.Random(name))
    assert console.state.actor == NOBODY and console.state.chart.name == sample(name).name


@pytest.mark.parametrize("board", BIG_AND_SMALL)
@pytest.mark.parametrize("language", ["en", "pl"])
def test_looking_at_a_port_or_a_player_covers_none_of_the_chart(monkeypatch, board, language):
    console, scenes, table = rolled(monkeypatch, "zysk-traced", board, language)
    table.price_cards[RIO], seen = HIGH + RIO, set()
    for player in table.players:
        player.cargo, player.offices, player.turn_backs = [0, 4, 8, 9, 13], [RIO], player is table.players[1]
    console.press("b @survey")
    for key in random.Random(1).choices(["up", "down", "left", "right"], k=120):
        console.press(key)
        assert all(item[2] < 16 or item[2] >= scenes.panel_top for item in console.app.stage.layers[-1])
        seen.add(tuple(lines_under(console)))
    assert len(seen) >= 9 and {len(lines) for lines in seen} == {3}
