import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from filelock import FileLock
from PIL import Image

from firmware.app import App
from firmware.ui import keys
from host_sim.board_file import BOARDS, load_board
from host_sim.cli import main
from host_sim.desktop.platform import Desktop
from host_sim.desktop.window import Window, has_display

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


def test_the_window_repeats_only_arrows_and_follows_the_mouse_after_a_resize(monkeypatch):
    assert has_display()
    desktop, taken = Desktop(load_board("picosystem"), None), []
    app = App(desktop)
    wait, step, window = app.step(keys.NONE), app.step, Window(app, desktop)
    monkeypatch.setattr(app, "step", lambda key: taken.append(key) or step(key))
    pygame.display.set_mode((1000, 540), pygame.RESIZABLE)
    for code in (pygame.K_DOWN, pygame.K_DOWN, pygame.K_RETURN, pygame.K_RETURN):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=code))
    pygame.event.post(
        pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(500, 12 + 2 * 60), button=pygame.BUTTON_LEFT)
    )
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    window.run(wait)
    assert taken == [keys.DOWN, keys.DOWN, keys.A, keys.CLICK]
    assert app.pointer == (120, 60)
    shown = pygame.image.tobytes(pygame.display.get_surface().subsurface((260, 12, 480, 480)), "RGB")
    assert shown == desktop.canvas.picture().resize((480, 480), Image.Resampling.NEAREST).tobytes()
