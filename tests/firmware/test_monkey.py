"""Presses random buttons in the built application, on MicroPython's unix port with a capped heap."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim.assets import bundle
from host_sim.board_file import BOARDS, load_board
from host_sim.build import modules
from host_sim.build.names import with_all_names
from host_sim.build.program import shipped_source
from tests.generated_maps import compiled, gonitwa_map, zysk_map

MONKEY = Path(__file__).with_name("monkey.py")
ALL_NAMES = "firmware/drivers/all_names.mpy"
ROOT = MONKEY.parent.parent.parent
# A Pico has 165 KB beside its drivers and frame. The same screens take 1.47 times as much here as on a
# 32-bit build, and the monkey itself takes 20 KB.
HEAP_KB = 262


@pytest.fixture(scope="module")
def program(tmp_path_factory, micropython):
    folder = tmp_path_factory.mktemp("built")
    sources = modules.sources("engine") | modules.sources("firmware")
    built = modules.compile_all(shipped_source(sources, viper=True), "x64")
    screens = {path: data for path, data in built.items() if not path.startswith("firmware/drivers/")}
    built[ALL_NAMES] = with_all_names(built[ALL_NAMES], str(folder), screens)
    for path, data in built.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder


def monkey(command, modules_folder, folder, board_id, seed, presses):
    """Return the monkey's checksum, and how many frames, restarts and finished games it saw."""
    board = load_board(board_id)
    (folder / "assets").mkdir(parents=True)
    maps = [compiled(gonitwa_map(seed)), compiled(zysk_map(seed))]
    for name, data in bundle(board.width, board.height, maps).items():
        (folder / "assets" / name).write_bytes(data)
    arguments = (
        folder / "assets",
        folder / "saves",
        board.width,
        board.height,
        "".join(map(str, board.buttons)),
        seed,
        presses,
    )
    environment = os.environ | {"MICROPYPATH": str(modules_folder), "PYTHONPATH": str(modules_folder)}
    done = subprocess.run(
        [*command, MONKEY, *map(str, arguments)], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return [int(word) for word in done.stdout.split()]


def capped(micropython):
    return [micropython, "-X", f"heapsize={HEAP_KB}k"]


@pytest.mark.parametrize("board", BOARDS)
def test_a_short_run_meets_no_fault(micropython, program, tmp_path, board):
    _, frames, restarts, _ = monkey(capped(micropython), program, tmp_path, board, BOARDS.index(board), 1000)
    assert frames > 1000 and restarts > 1


def test_the_built_screens_on_micropython_show_what_the_source_shows_on_cpython(
    micropython, program, tmp_path
):
    here = monkey([sys.executable], ROOT, tmp_path / "here", BOARDS[0], 9, 1500)
    assert monkey(capped(micropython), program, tmp_path / "there", BOARDS[0], 9, 1500) == here


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(10, 14))
@pytest.mark.parametrize("board", BOARDS)
def test_200_000_presses_over_all_boards(micropython, program, tmp_path, board, seed):
    _, _, restarts, finished = monkey(
        capped(micropython), program, tmp_path, board, 5 * seed + BOARDS.index(board), 10_000
    )
    print(f"{restarts} restarts, {finished} games finished")
    assert restarts > 10 and finished
