"""Presses random buttons in the built application, on MicroPython's unix port with a capped heap.

Pulling the battery ends the process, and switching on again starts a new one.
"""

import os
import random
import subprocess
import sys
from binascii import crc32
from collections import namedtuple
from functools import cache
from pathlib import Path

import pytest

from firmware.drivers.save_folder import SaveFolder
from host_sim.assets.bundle import bundle
from host_sim.deploy.build import modules
from host_sim.deploy.build.archive import place_in_archive
from host_sim.deploy.build.compiler import RP2040
from host_sim.deploy.build.contents import MODULES_FOLDER, compile_program
from host_sim.deploy.build.program import shipped_source
from host_sim.formats.board_file import BOARDS, load_board
from host_sim.formats.stored_games import read_game
from tests.firmware.on_chip import image_in
from tests.generated_maps import compiled, gonitwa_map, zysk_map
from tools.emulator import run_script

MONKEY = Path(__file__).with_name("monkey.py")
ROOT = MONKEY.parent.parent.parent
# The cap stands for a Pico's heap. A test on the emulated chip, below, measures the last two figures.
PICO_KB = 165  # what a Pico has beside its drivers and frame
GROWTH = 1.44  # how many times as much the games take on the 64-bit unix port as on the chip
MONKEY_KB = 23  # It takes 28, but 5 of those are modules that the games would load anyway.
HEAP_KB = int(PICO_KB * GROWTH + MONKEY_KB)

# The screens know a board only by its size and its buttons, so one of each kind will do.
KINDS = list({(b.width, b.height, *b.buttons): b.id for b in map(load_board, reversed(BOARDS))}.values())

Run = namedtuple("Run", "checksum frames finished monkey_bytes game_bytes")


@cache
def program(architecture):
    sources = shipped_source(modules.sources("engine") | modules.sources("firmware"), viper=True)
    drivers = ("firmware/drivers/micropython/", "firmware/drivers/circuitpython/")
    wanted = {path: text for path, text in sources.items() if not path.startswith(drivers)}
    built = compile_program(wanted | {"monkey.py": MONKEY.read_text()}, architecture)
    return {f"{MODULES_FOLDER}/{path}": data for path, data in built.items()}


def assets(board_id, seed):
    board = load_board(board_id)
    files = bundle(board.width, board.height, [compiled(gonitwa_map(seed)), compiled(zysk_map(seed))])
    return {f"assets/{name}": data for name, data in files.items()}


def script(board_id, seed, presses, await_check):
    board = load_board(board_id)
    buttons = [int(key) for key in board.buttons]
    arguments = f"{board.width}, {board.height}, {buttons}, {seed}, {presses}, {await_check}"
    return f"import monkey; monkey.run({arguments})"


def install(folder, board_id, seed):
    for path, data in (assets(board_id, seed) | program("x64")).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def power_on(command, folder, board_id, seed, presses):
    """All paths are relative, so that the name of the folder has no effect on the heap."""
    paths = {"MICROPYPATH": MODULES_FOLDER, "PYTHONPATH": os.pathsep.join(map(str, (ROOT, MONKEY.parent)))}
    store, printed = SaveFolder(str(folder / "saves")), []
    with subprocess.Popen(
        [*command, "-c", script(board_id, seed, presses, "__import__('sys').stdin.readline")],
        cwd=folder,
        env=os.environ | paths | {"PYTHONUNBUFFERED": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        for line in process.stdout:
            printed.append(line)
            if line.startswith("saved"):
                _, name, checksum = printed.pop().split()
                assert crc32(read_game(store, name)[1]) == int(checksum), "a game was lost"
                print(file=process.stdin, flush=True)
    assert process.returncode == 0, "".join(printed)
    assert not [name for name in store.names() if name.startswith("aside")], "a save was damaged"
    return Run(*map(int, printed[-1].split()))


def monkey(command, folder, board_id, seed, presses):
    """A Run for each power-on. One lasts 300 presses on average."""
    install(folder, board_id, seed)
    rng, runs = random.Random(seed), []
    while presses:
        lasts = min(presses, 1 + int(rng.expovariate(1 / 300)))
        runs.append(power_on(command, folder, board_id, 1000 * seed + len(runs), lasts))
        presses -= lasts
    return runs


def capped(micropython):
    return [micropython, "-X", f"heapsize={HEAP_KB}k"]


@pytest.mark.parametrize("board", KINDS)
def test_a_short_run_meets_no_fault(micropython, tmp_path, board):
    runs = monkey(capped(micropython), tmp_path, board, BOARDS.index(board), 1000)
    assert sum(run.frames for run in runs) > 1000 and len(runs) > 1


def test_the_built_screens_on_micropython_show_what_the_source_shows_on_cpython(micropython, tmp_path):
    here = monkey([sys.executable], tmp_path / "here", BOARDS[0], 9, 1500)
    there = monkey(capped(micropython), tmp_path / "there", BOARDS[0], 9, 1500)
    assert [run[:3] for run in there] == [run[:3] for run in here]


@pytest.mark.pico
def test_the_cap_is_no_roomier_than_a_pico(micropython, tmp_path):
    """The same presses, which lead into a game of Zysk, are weighed on both."""
    board, seed, presses = BOARDS[0], 60, 60
    # The chip finds the modules where an archive has them, as its lists of names expect.
    files = {f"{MODULES_FOLDER}/firmware/folder": b""}
    for path, data in program(RP2040).items():
        files[f"{MODULES_FOLDER}/{place_in_archive(path.partition('/')[2])}"] = data
    on_chip = f"import sys; sys.path[:] = ['/{MODULES_FOLDER}']; import firmware\n"
    on_chip += f"firmware.__path__ = sys.path[0]; {script(board, seed, presses, 'str')}"
    printed = run_script(image_in("MICROPYTHON_UF2"), on_chip, assets(board, seed) | files)
    chip = Run(*map(int, printed.splitlines()[-1].split()))
    install(tmp_path, board, seed)
    unix = power_on(capped(micropython), tmp_path, board, seed, presses)
    print(chip, unix)
    assert unix[:3] == chip[:3] and chip.game_bytes > 120_000
    assert unix.game_bytes >= GROWTH * chip.game_bytes and unix.monkey_bytes >= MONKEY_KB * 1024


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(10, 14))
@pytest.mark.parametrize("board", KINDS)
def test_40_000_presses_on_each_kind_of_board(micropython, tmp_path, board, seed):
    runs = monkey(capped(micropython), tmp_path, board, 5 * seed + BOARDS.index(board), 10_000)
    print(f"{len(runs)} power-ons; the games took at most {max(run.game_bytes for run in runs):,} bytes")
    assert len(runs) > 10 and any(run.finished for run in runs)
