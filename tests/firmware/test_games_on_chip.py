"""The built image on an emulated RP2040, by buttons alone, against the simulator."""

import random

import pytest

from engine.gonitwa.fitting import FIRST_STRENGTH
from firmware.app import App
from firmware.storage.finished_games import stored_games
from firmware.ui import keys
from host_sim.cli import main
from host_sim.deploy.build import uf2
from host_sim.deploy.build.image import PICO_STORAGE
from host_sim.deploy.build.official_image import read_official_image, read_sectors
from host_sim.formats.board_file import BOARDS, DEFAULT_BOARD, load_board
from host_sim.formats.stored_games import read_game
from host_sim.formats.stores import MemoryStore
from host_sim.maps import load_map
from host_sim.records.past import past_games
from host_sim.sim.desktop.platform import Desktop
from host_sim.sim.desktop.pressing import press
from tests.firmware.on_chip import Twins, image_in
from tests.samples import SAMPLES
from tools.chip_lab.heap import family_game, fullest_gonitwa, well_used
from tools.chip_lab.machines import CIRCUITPYTHON, PICO_W, Machine
from tools.chip_lab.teaching import lost_game, review_and_puzzle
from tools.emulator import Pico, probe
from tools.emulator.chip import Chip
from tools.staged_games import (
    busiest_flight,
    late_saves,
    on_sample_map,
    staged,
    switch_on,
    switch_on_circuitpython,
    usual,
)

pytestmark = pytest.mark.pico

_COUNT_STARTS = f"tell({probe.MICROS}, 0)\n".encode()


@pytest.mark.parametrize("board_id", BOARDS)
def test_each_boards_image_boots_untouched_into_the_simulators_menu(tmp_path, board_id):
    image, board = tmp_path / "game.uf2", load_board(board_id)
    stock = image_in("MICROPYTHON_UF2")
    assert main(["build", "--board", board_id, "--micropython", str(stock), "--out", str(image)]) == 0
    pico, desktop = Pico(image, board, prelude=b""), Desktop(board, None)
    app = App(desktop)
    assert pico.chip.run(1000, lambda: pico.panel.is_lit)
    pico.hold("down")
    pico.chip.run(150)
    press(app, "down")
    assert pico.picture().tobytes() == desktop.canvas.picture().tobytes()


@pytest.mark.parametrize("board_id", [DEFAULT_BOARD, "sprig"])
def test_the_official_image_and_then_the_games_alone_boot_into_the_menu(tmp_path, board_id):
    games, board, stock = tmp_path / "games.uf2", load_board(board_id), image_in("MICROPYTHON_UF2")
    assert main(["build", "--board", board_id, "--out", str(games)]) == 0
    assert read_official_image(stock).storage == PICO_STORAGE
    chip = Chip(read_sectors(stock))
    chip.run(3000)  # MicroPython starts, and formats its empty file system.
    flash = chip.read_flash(range(uf2.FLASH_START, PICO_STORAGE.stop))
    assert b"littlefs" in flash[PICO_STORAGE.start - uf2.FLASH_START :]
    sectors = {
        uf2.FLASH_START + at: bytearray(flash[at : at + uf2.SECTOR])
        for at in range(0, len(flash), uf2.SECTOR)
    }
    (tmp_path / "both.uf2").write_bytes(uf2.encode(uf2.Uf2(sectors | read_sectors(games))))
    pico, desktop = Pico(tmp_path / "both.uf2", board, prelude=b""), Desktop(board, None)
    press(App(desktop), "")
    assert pico.chip.run(1000, lambda: pico.panel.is_lit)
    assert pico.picture().tobytes() == desktop.canvas.picture().tobytes()


@pytest.mark.parametrize("board_id", [DEFAULT_BOARD, "sprig"])
def test_both_games_are_played_to_their_results(board_id):
    twins = Twins(switch_on(image_in("MICROPYTHON_UF2"), board_id, late_saves()), late_saves())
    twins.follow("@resume.zysk")
    twins.finish("zysk")
    assert 10 <= twins.handheld.oscillator.shortest_pause_us < 20
    twins.follow("b b @resume.gonitwa")
    twins.finish("gonitwa")


def test_a_new_game_outlives_the_power():
    twins = Twins(switch_on(image_in("MICROPYTHON_UF2"), "display-pack-2.0", {}), {})
    twins.follow("@game.gonitwa @new @start a a a")
    twins.power_cycle()
    twins.follow("a a")
    on_chip = MemoryStore(twins.handheld.saves())
    assert stored_games(on_chip) == ["gonitwa"]
    assert read_game(on_chip, "gonitwa")[1] == read_game(twins.desktop.store, "gonitwa")[1] != b""


def play_both_with_hints(pico, saves):
    twins = Twins(pico, saves)
    for game in ("zysk", "gonitwa"):
        twins.follow(f"@resume.{game} x")
        twins.finish(game)
        twins.follow("b b")


@pytest.mark.parametrize("heap_kb", [0, 185], ids=["whole heap", "185 KB"])
@pytest.mark.parametrize("board_id", [DEFAULT_BOARD, "picopad", "sprig"])
def test_both_games_are_played_to_their_results_on_a_pico_w(board_id, heap_kb):
    cut = probe.heap_of(heap_kb * 1024) if heap_kb else b""
    play_both_with_hints(switch_on(image_in("MICROPYTHON_W_UF2"), board_id, late_saves(), cut), late_saves())


@pytest.mark.parametrize(
    ("firmware", "board_id"),
    [
        ("MICROPYTHON_UF2", DEFAULT_BOARD),
        ("MICROPYTHON_W_UF2", DEFAULT_BOARD),
        ("MICROPYTHON_W_UF2", "picopad"),
    ],
)
def test_the_largest_maps_are_played_to_their_results(firmware, board_id):
    play_both_with_hints(switch_on(image_in(firmware), board_id, late_saves(True)), late_saves(True))


def test_gonitwa_at_its_fullest_finds_room_on_a_pico_w_with_the_largest_screen():
    image_in(PICO_W)
    machine, saves = Machine(PICO_W, "52pi-breadboard"), fullest_gonitwa(largest=True)
    twins = Twins(well_used(machine, saves, b""), saves)
    twins.follow("@resume.gonitwa b @hint" + " a" * 10)
    played, before = (read_game(MemoryStore(each), "gonitwa")[1] for each in (twins.handheld.saves(), saves))
    assert len(played) > len(before) + 10


@pytest.mark.parametrize(("game", "route"), [("zysk", "@name.2 a @name.3 a"), ("gonitwa", "")])
def test_a_new_game_starts_on_the_largest_map_on_a_pico_w(game, route):
    maps = [load_map(str(SAMPLES / "maps" / f"{game}-largest.toml"))]
    twins = Twins(switch_on(image_in("MICROPYTHON_W_UF2"), "picopad", {}, maps=maps), {}, maps=maps)
    twins.follow(f"@game.{game} @new {route} @start")
    twins.follow("x a " * 6)
    terms, actions = read_game(MemoryStore(twins.handheld.saves()), game)
    assert terms.map_data == maps[0].data and len(terms.seats) == (4 if game == "zysk" else 2)
    assert actions == read_game(twins.desktop.store, game)[1] and len(actions) > 30


def test_a_plane_with_very_many_destinations_finds_room_on_a_pico_w():
    twins = Twins(switch_on(image_in("MICROPYTHON_W_UF2"), "picopad", busiest_flight()), busiest_flight())
    twins.follow("a up left down right x a a")
    before, after = (
        read_game(MemoryStore(saves), "zysk")[1] for saves in (busiest_flight(), twins.handheld.saves())
    )
    assert len(after) > len(before)


@pytest.mark.parametrize("has_layout", [True, False], ids=["laid out", "plain"])
@pytest.mark.parametrize(("game", "name"), [("zysk", "traced"), ("gonitwa", "rings")])
def test_an_owners_board_is_played_on_a_pico_w(monkeypatch, game, name, has_layout):
    saves = staged(on_sample_map(game, name), 2, 0.5)
    if not has_layout:
        for module in ("host_sim.deploy.found", "host_sim.sim.desktop.assets"):
            monkeypatch.setattr(f"{module}.maps_in_saves", lambda store: [])
    twins = Twins(switch_on(image_in("MICROPYTHON_W_UF2"), DEFAULT_BOARD, saves), saves)
    twins.follow("a up left down right " + "x a a " * 2)
    (stored,) = stored_games(twins.desktop.store)
    actions = read_game(MemoryStore(twins.handheld.saves()), stored)[1]
    assert actions == read_game(twins.desktop.store, stored)[1]
    assert len(actions) > len(read_game(MemoryStore(saves), game)[1])


@pytest.mark.parametrize("game", ["zysk", "gonitwa"])
@pytest.mark.parametrize("firmware", ["MICROPYTHON_UF2", "MICROPYTHON_W_UF2"])
def test_every_way_of_opening_the_largest_map_finds_room_after_a_match(firmware, game):
    maps, saves = [load_map(str(SAMPLES / "maps" / f"{game}-largest.toml"))], late_saves(True)
    twins = Twins(
        switch_on(image_in(firmware), "picopad", saves, probe.WEIGH_AT_REST, maps=maps), saves, maps=maps
    )
    free = twins.handheld.reports[probe.HEAP_FREE]
    twins.follow(f"@game.{game} @resume")
    in_first_match = free[-1]
    twins.finish(game)
    for route in ("a", "b @leave @resume", "b @leave @results a @replay", "b b b @new @start"):
        twins.follow(route)
        assert free[-1] > in_first_match - 8 * 1024, "the last match's code is still in the heap"
    assert read_game(MemoryStore(twins.handheld.saves()), game)[0].map_data == maps[0].data


@pytest.mark.parametrize(
    ("board_id", "largest"), [(DEFAULT_BOARD, False), ("sprig", False), ("picopad", True)]
)
def test_a_game_is_reviewed_and_a_puzzle_solved_on_a_pico_w(board_id, largest):
    twins = Twins(switch_on(image_in("MICROPYTHON_W_UF2"), board_id, lost_game(largest)), lost_game(largest))
    twins.follow(review_and_puzzle())
    assert twins.handheld.saves()["puzzles.dat"] == twins.desktop.store.read("puzzles.dat")


def test_a_game_is_reviewed_from_its_result_and_played_on_on_a_pico_w():
    saves = staged(usual("gonitwa", 1), 2, 0.35)
    twins = Twins(switch_on(image_in("MICROPYTHON_W_UF2"), "picopad", saves), saves)
    twins.follow("a x b b @offer-draw")
    twins.follow("a b @surrender down a" if "gonitwa.log" in twins.desktop.store.names() else "")
    twins.follow("left @review a a a a x b b @give-up a a a b @play-on @start a a")
    assert "gonitwa.log" in twins.handheld.saves()


def test_a_lost_game_leads_through_its_review_and_the_study_board_to_a_puzzle_of_ones_own():
    twins = Twins(switch_on(image_in("MICROPYTHON_W_UF2"), "picopad", lost_game()), lost_game())
    twins.follow("@game.gonitwa @results a @review a a a a b @give-up a x y b @leave-study")
    waiting = twins.handheld.saves()["own-puzzles.dat"]
    twins.follow("@missed-wins @idea.own a a x a x a")
    assert twins.handheld.saves()["own-puzzles.dat"] == twins.desktop.store.read("own-puzzles.dat") != waiting


def test_the_chameleon_is_fitted_and_plays_as_in_the_simulator():
    twins = Twins(switch_on(image_in("MICROPYTHON_W_UF2"), "picopad", {}), {})
    twins.follow("@settings @field-names b @game.gonitwa @new >name.1 left left @start")
    twins.follow("a a a a b @surrender down a a a a a a")
    stored = [
        read_game(store, "gonitwa") for store in (MemoryStore(twins.handheld.saves()), twins.desktop.store)
    ]
    assert stored[0][0].seats[1] < FIRST_STRENGTH and stored[0][1] == stored[1][1]


def test_a_game_is_reviewed_and_a_puzzle_solved_under_circuitpython():
    handheld = switch_on_circuitpython(image_in("CIRCUITPYTHON_UF2"), DEFAULT_BOARD, lost_game())
    twins = Twins(handheld, lost_game())
    twins.follow(review_and_puzzle())
    assert "puzzles.dat" in twins.handheld.saves()


@pytest.mark.parametrize(("first", "second"), [("zysk", "gonitwa"), ("gonitwa", "zysk")])
def test_both_games_are_played_to_their_results_under_circuitpython(first, second):
    handheld = switch_on_circuitpython(image_in("CIRCUITPYTHON_UF2"), DEFAULT_BOARD, late_saves())
    twins = Twins(handheld, late_saves())
    twins.follow(f"@resume.{first}")
    twins.finish(first)
    twins.follow(f"b b @resume.{second}")
    twins.finish(second)


def test_a_familys_rematch_finds_room_under_circuitpython_after_every_screen():
    image_in(CIRCUITPYTHON)
    saves = family_game(1, 1)
    twins = Twins(well_used(Machine(CIRCUITPYTHON), saves, b"ballast = bytearray(1024)\n"), saves)
    twins.follow("@resume.zysk b @surrender right a a")
    assert {"zysk.results", "zysk.log"} <= set(twins.handheld.saves())


def test_a_familys_hint_finds_room_under_circuitpython_on_a_board_with_an_amplifier():
    image_in(CIRCUITPYTHON)
    saves = family_game(1, 2)
    twins = Twins(well_used(Machine(CIRCUITPYTHON, "sprig"), saves, probe.ballast(2048)), saves)
    twins.follow("@resume.zysk b @hint")
    assert "crash.txt" not in twins.handheld.saves()


@pytest.mark.parametrize(("game", "name"), [("zysk", "traced"), ("gonitwa", "rings")])
def test_the_largest_maps_that_the_build_takes_are_played_under_circuitpython(game, name):
    saves = staged(on_sample_map(game, name), 3, 0.5)
    twins = Twins(switch_on_circuitpython(image_in("CIRCUITPYTHON_UF2"), DEFAULT_BOARD, saves), saves)
    twins.follow("a x a x a a a")
    before, after = (read_game(MemoryStore(each), game)[1] for each in (saves, twins.handheld.saves()))
    assert len(after) > len(before)


def test_the_picture_stays_while_the_interpreter_restarts_for_the_other_game():
    twins = Twins(switch_on(image_in("MICROPYTHON_UF2"), DEFAULT_BOARD, {}, _COUNT_STARTS), {})
    twins.follow("@game.zysk b @game.zysk b")
    pico, dark = twins.handheld, []
    assert len(pico.reports[probe.MICROS]) == 1
    for ms in range(0, 2000, 5):
        pico.chip.after(ms, lambda: pico.panel.is_lit or dark.append(pico.now))
    twins.follow("@game.gonitwa")
    assert len(pico.reports[probe.MICROS]) == 2 and not dark
    twins.power_cycle()


@pytest.mark.parametrize("firmware", ["MICROPYTHON_W_UF2", "CIRCUITPYTHON_UF2"])
def test_the_second_releases_saves_move_into_the_history(firmware):
    saves = {path.name: path.read_bytes() for path in (SAMPLES / "stored-2" / "saves").iterdir()}
    start = switch_on_circuitpython if firmware == "CIRCUITPYTHON_UF2" else switch_on
    twins = Twins(start(image_in(firmware), DEFAULT_BOARD, saves), saves)
    twins.follow("@game.gonitwa @results a @replay right")
    assert list(past_games(MemoryStore(twins.handheld.saves()))) == [
        "past-1-gonitwa-lost",
        "past-2-gonitwa-helped",
    ]


@pytest.mark.soak
@pytest.mark.parametrize(
    ("firmware", "board_id", "largest"),
    [
        ("MICROPYTHON_UF2", DEFAULT_BOARD, False),
        ("MICROPYTHON_W_UF2", "picopad", True),
        ("MICROPYTHON_W_UF2", "sprig", False),
    ],
)
def test_a_monkey_sees_the_same_on_the_chip(firmware, board_id, largest):
    rng = random.Random(board_id)
    twins = Twins(switch_on(image_in(firmware), board_id, late_saves(largest)), late_saves(largest))
    for number in range(1, 101):
        twins.follow(rng.choice([*keys.NAMES, "a", "a", "a", "down"]))
        if number % 40 == 0:
            twins.power_cycle()
