"""The built image on an emulated RP2040, by buttons alone, against the simulator."""

import random

import pytest

from firmware.app import App
from firmware.storage.finished_games import stored_games
from firmware.storage.save_reader import read_game
from firmware.ui import keys
from host_sim.board_file import BOARDS, DEFAULT_BOARD, load_board
from host_sim.cli import main
from host_sim.desktop.platform import Desktop
from host_sim.desktop.pressing import press
from host_sim.desktop.stores import MemoryStore
from host_sim.emulator import Pico, probe
from tests.firmware.on_chip import Twins, image_in
from tools.staged_games import late_saves, switch_on, switch_on_circuitpython

pytestmark = pytest.mark.pico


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
def test_both_games_are_played_to_their_results(board_id):
    twins = Twins(switch_on(image_in("MICROPYTHON_UF2"), board_id, late_saves()), late_saves())
    twins.finish("zysk")
    assert 10 <= twins.handheld.oscillator.shortest_pause_us < 20
    twins.press("b b up")
    twins.finish("gonitwa")


def test_a_new_game_outlives_the_power():
    twins = Twins(switch_on(image_in("MICROPYTHON_UF2"), "display-pack-2.0", {}), {})
    twins.press("down a a a a a")
    twins.power_cycle()
    twins.press("a a")
    on_chip = MemoryStore(twins.handheld.saves())
    assert stored_games(on_chip) == ["gonitwa"]
    assert read_game(on_chip, "gonitwa")[1] == read_game(twins.desktop.store, "gonitwa")[1] != b""


def test_both_games_fit_a_heap_of_190_kb_which_stands_in_for_a_pico_w():
    pico = switch_on(image_in("MICROPYTHON_UF2"), DEFAULT_BOARD, late_saves(), probe.heap_of(190 * 1024))
    twins = Twins(pico, late_saves())
    twins.finish("zysk")
    twins.press("b b up")
    twins.finish("gonitwa")


def test_both_games_are_played_to_their_results_under_circuitpython():
    handheld = switch_on_circuitpython(image_in("CIRCUITPYTHON_UF2"), DEFAULT_BOARD, late_saves())
    twins = Twins(handheld, late_saves(), is_slow=True)
    twins.finish("zysk")
    twins.press("b b up")
    twins.finish("gonitwa")


@pytest.mark.soak
@pytest.mark.parametrize("board_id", [DEFAULT_BOARD, "picopad", "sprig"])
def test_a_monkey_sees_the_same_on_the_chip(board_id):
    rng = random.Random(board_id)
    pico = switch_on(image_in("MICROPYTHON_UF2"), board_id, late_saves())
    twins = Twins(pico, late_saves())
    for number in range(1, 101):
        twins.press(rng.choice([*keys.NAMES, "a", "a", "a", "down"]))
        if number % 40 == 0:
            twins.power_cycle()
