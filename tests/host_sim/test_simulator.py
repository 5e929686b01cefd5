"""The simulator's window, screenshots, demo and data folder."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock, Timeout
from PIL import Image

from firmware.app import App
from firmware.ui import keys
from host_sim.cli import main
from host_sim.formats.board_file import BOARDS, load_board
from host_sim.sim.desktop.data_folder import open_store

RECORD = next((Path(__file__).parent.parent / "samples").rglob("zysk-toll.txt"))


def screenshot(tmp_path, *arguments, data="data"):
    out = tmp_path / "screen.png"
    assert main([*arguments, "--data-dir", str(tmp_path / data), "--screenshot", str(out)]) == 0
    with Image.open(out) as image:
        return image.size, image.tobytes()


@pytest.mark.parametrize("board_id", BOARDS)
def test_a_screenshot_has_the_boards_true_size(tmp_path, board_id):
    board = load_board(board_id)
    assert screenshot(tmp_path, "--board", board_id, "--press", "a down a")[0] == (board.width, board.height)


def test_a_seed_repeats_a_game_and_the_data_folder_keeps_it(tmp_path):
    def play(seed, data):
        return screenshot(tmp_path, "--seed", seed, "--press", "a a a a a a a a", data=data)

    first = play("1", "one")
    assert first == play("1", "two") != play("2", "three")
    assert screenshot(tmp_path, "--press", "a", data="one") == first


def test_a_record_opens_in_the_viewer(tmp_path):
    assert screenshot(tmp_path, "replay", str(RECORD)) != screenshot(
        tmp_path, "replay", str(RECORD), "--press", "down"
    )


def test_an_unknown_button_is_refused_by_name(tmp_path, capsys):
    assert main(["--board", "display-pack-2.0", "--press", "a left", "--data-dir", str(tmp_path)]) == 2
    assert "word 2: this board has no button 'left'" in capsys.readouterr().err


def test_a_second_window_on_the_same_saves_is_refused(tmp_path, capsys):
    with FileLock(tmp_path / "window.lock"):
        assert main(["--data-dir", str(tmp_path)]) == 2
    assert "another window" in capsys.readouterr().err


@pytest.mark.parametrize("command", [(), ("replay", str(RECORD))])
def test_a_screenshot_holds_the_lock_while_the_screens_run(tmp_path, monkeypatch, command):
    step, steps = App.step, []

    def checked_step(app, key):
        with pytest.raises(Timeout):
            FileLock(tmp_path / "data/window.lock").acquire(blocking=False)
        steps.append(key)
        return step(app, key)

    monkeypatch.setattr(App, "step", checked_step)
    screenshot(tmp_path, *command, "--press", "a")
    assert keys.A in steps


def saves(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


def test_a_screenshot_beside_a_window_plays_on_a_copy_and_says_so(tmp_path, capsys):
    for data in ("busy", "free"):
        screenshot(tmp_path, "--seed", "1", "--press", "a a a a a a", data=data)
    before, more = saves(tmp_path / "busy"), ("--seed", "1", "--press", "a a a a a a")
    with open_store(tmp_path / "busy", for_window=True):
        assert screenshot(tmp_path, *more, data="busy") == screenshot(tmp_path, *more, data="free")
    assert saves(tmp_path / "busy") == before != saves(tmp_path / "free")
    assert capsys.readouterr().err.count("this run saves nothing") == 1


def test_screenshots_started_together_save_what_they_would_one_after_another(tmp_path):
    options = ["--seed", "1", "--press", "a " * 12]
    command = [sys.executable, "-m", "host_sim", *options, "--data-dir", str(tmp_path / "together")]
    runs = [subprocess.Popen([*command, "--screenshot", str(tmp_path / f"{n}.png")]) for n in range(2)]
    assert [run.wait(120) for run in runs] == [0, 0]
    for _ in runs:
        screenshot(tmp_path, *options, data="in-turn")
    assert saves(tmp_path / "together") == saves(tmp_path / "in-turn")


def test_export_passes_over_hidden_files_and_folders(tmp_path, capsys):
    data = shutil.copytree(RECORD.parents[1] / "stored/saves", tmp_path / "data")
    (data / "._gonitwa.log").write_bytes(b"\0\5\26\7")
    (data / "old.log").mkdir()
    assert main(["export", "--data-dir", str(data), "--out", str(tmp_path / "out")]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_without_a_display_it_names_the_demo(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "host_sim"],
        env={"HOME": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 2
    assert done.stderr.startswith("prl-pocket: there is no display") and "prl-pocket demo" in done.stderr


def test_the_demo_prints_both_results_and_writes_an_animation(tmp_path, capsys):
    assert main(["demo", "--seed", "1", "--board", "sprig", "--out", str(tmp_path / "demo.gif")]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == [
        "Gonitwa:",
        "Zysk:",
        "Wrote",
    ]
    with Image.open(tmp_path / "demo.gif") as film:
        assert film.size == (160, 128) and film.n_frames > 100
