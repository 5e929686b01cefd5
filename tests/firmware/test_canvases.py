"""The viper canvas and the displayio canvas against the simulator's, pixel for pixel."""

import random
import subprocess
import sys
import time
from array import array
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from firmware.app import App
from firmware.ui.asset_pack import AssetPack
from firmware.ui.font import Font
from host_sim.assets.packing import library
from host_sim.formats.board_file import Board, load_board
from host_sim.formats.stores import MemoryStore
from host_sim.sim.desktop.canvas import ImageCanvas
from host_sim.sim.desktop.platform import Desktop
from host_sim.sim.desktop.pressing import press
from tools.emulator.panel import Panel

ROOT = Path(__file__).parents[2]
WIDTH, HEIGHT = 72, 40
BITS = bytes(random.Random(0).choices([0, 255, *range(256)], [60, 20] + [1] * 256, k=4000))
FONT = bytes([7, 9]) + bytes(9) + BITS  # its first glyph, the space, is blank
PACK = library({"font": FONT})


def drawing(seed):
    """Calls that overhang every edge, at every alignment."""
    rng = random.Random(seed)
    calls = []
    for _ in range(25):
        x, y, colour = rng.randint(-25, WIDTH + 3), rng.randint(-12, HEIGHT + 3), rng.randrange(16)
        width, height = rng.choice([-1, 0, 1, 8, 200, *range(40)]), rng.randint(-1, 45)
        left, top = rng.randrange(WIDTH // 2), rng.randrange(HEIGHT // 2)
        words = "".join(rng.choices("Aż ſƀ€😀\n~", k=rng.randrange(9)))
        choices = [
            ("clip", 0, 0, WIDTH, HEIGHT),
            ("clip", left, top, rng.randint(0, WIDTH - left), rng.randint(0, HEIGHT - top)),
            ("rect", x, y, width, height, colour),
            ("mask", rng.randrange(2000), x, y, width, height, colour),
            ("text", words, x, y, colour),
        ]
        calls += rng.choices(choices, [1, 1, 2, 4, 3])
    return calls


def a_font():
    return Font(AssetPack(MemoryStore({"library": PACK})))


def drawn(canvas, calls):
    for name, *arguments in calls:
        getattr(canvas, name)(*{"mask": [BITS], "text": [a_font()]}.get(name, []), *arguments)
    canvas.send()
    return canvas


def run_with_viper(micropython, tmp_path, lines):
    """The words that a script prints. It has `Frame`, and `draw(frame, calls)`."""
    script = f"""
import io, sys
sys.path.insert(0, {str(ROOT)!r})
from firmware.drivers.micropython.frame import Frame, PIXELS_START, STRIDE
from firmware.drivers.micropython.band import new_band
from firmware.ui.asset_pack import AssetPack
from firmware.ui.font import Font
class Assets:
    def open(self, name):
        return io.BytesIO({PACK!r})
first = {{"mask": [{BITS!r}], "text": [Font(AssetPack(Assets()))]}}
def draw(frame, calls):
    tables = bytes(frame.memory)[24:PIXELS_START]
    for name, *arguments in calls:
        getattr(frame, name)(*first.get(name, []) + arguments)
    assert bytes(frame.memory)[24:PIXELS_START] == tables
"""
    (tmp_path / "draw.py").write_text(script + lines, encoding="utf-8")
    return subprocess.check_output(
        [micropython, "-X", "heapsize=8M", tmp_path / "draw.py"], text=True
    ).split()


def unpacked(digits):
    return bytes(pixel for byte in bytes.fromhex(digits) for pixel in (byte & 15, byte >> 4))


@pytest.mark.parametrize(("band", "most_rows"), [(WIDTH * HEIGHT, HEIGHT), (WIDTH * 4, 36)])
def test_viper_draws_as_the_simulator_does_and_holds_more_rows_of_a_narrow_box(
    micropython, tmp_path, band, most_rows
):
    rng, trials = random.Random(0), []
    for seed in range(300):
        x, y = rng.choice([0, rng.randrange(WIDTH)]), rng.choice([0, rng.randrange(HEIGHT)])
        box = (x, y, *(rng.choice([most, rng.randint(1, most)]) for most in (WIDTH - x, HEIGHT - y)))
        trials.append((box, [call for call in drawing(seed) if call[0] != "clip"]))
    lines = f"""
for box, calls in {trials!r}:
    frame = Frame({WIDTH}, {HEIGHT}, new_band({band}))
    rows = frame.clip(*box)
    draw(frame, calls)
    print(f"{{rows}},{{frame.memory[STRIDE]}},{{bytes(frame.memory)[PIXELS_START:].hex()}}")
"""
    held = []
    for ((x, y, width, _), calls), line in zip(
        trials, run_with_viper(micropython, tmp_path, lines), strict=True
    ):
        rows, stride, digits = line.split(",")
        expected = drawn(ImageCanvas(WIDTH, HEIGHT), [*calls, ("clip", 0, 0, WIDTH, HEIGHT)])
        pixels, whole = unpacked(digits), expected.panel.tobytes()
        for row in range(int(rows)):
            start = 2 * int(stride) * row + x % 8
            assert pixels[start : start + width] == whole[(y + row) * WIDTH + x :][:width], calls
        assert not any(pixels[2 * int(stride) * int(rows) :])
        held.append(int(rows))
    assert (min(held), max(held)) == (1, most_rows)


def test_viper_draws_nothing_in_a_clip_that_is_empty_or_off_the_screen(micropython, tmp_path):
    boxes = [
        (3, 3, 0, 5),
        (3, 3, 5, 0),
        (-9, 3, 5, 5),
        (3, -9, 5, 5),
        (WIDTH, 3, 5, 5),
        (3, HEIGHT + 1, 5, 5),
    ]
    lines = f"""
for box in {boxes!r}:
    frame = Frame({WIDTH}, {HEIGHT}, new_band({WIDTH}))
    frame.clip(*box)
    draw(frame, [("rect", -9, -9, 99, 99, 1), ("mask", 0, -9, -9, 99, 99, 1), ("text", "AAA", 0, 0, 1)])
    print(sum(bytes(frame.memory)[PIXELS_START:]))
"""
    assert run_with_viper(micropython, tmp_path, lines) == ["0"] * len(boxes)


def test_a_font_finds_more_letters_than_it_keeps():
    font = a_font()
    for code in [*range(384), 0x20AC, 260, 383]:
        start, glyph = font.find(code), 2 + 9 * ((code if 32 <= code <= 383 else ord("?")) - 32)
        assert font.bits[start : start + 9] == FONT[glyph : glyph + 9]


class Bitmap(array):
    """displayio's, if it has one row of 16 bits."""

    def __new__(cls, width, height, values):
        assert (height, values) == (1, 1 << 16)
        return super().__new__(cls, "H", bytes(2 * width))

    width = property(len)

    def fill(self, value):
        self.fill_region(0, 0, len(self), 1, value)

    def fill_region(self, left, top, right, bottom, value):
        assert 0 <= left < right <= len(self) and (top, bottom) == (0, 1)
        self[left:right] = array("H", [value]) * (right - left)


@pytest.fixture
def on_displayio(monkeypatch):
    """Starts CircuitPython's driver on stand-ins for its modules, whose bus leads to the panel model."""
    clock = [0.0]
    modules = {
        name: MagicMock()
        for name in ("bitmaptools", "board", "busio", "displayio", "fourwire", "microcontroller", "pwmio")
    }
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    modules["displayio"].Bitmap, modules["bitmaptools"].fill_region = Bitmap, Bitmap.fill_region
    before = set(sys.modules)
    from firmware.drivers.circuitpython.display_setup import open_display

    monkeypatch.setattr(time, "sleep", lambda seconds: clock.append(clock.pop() + 1000 * seconds))

    def start(board):
        panel = Panel(board, lambda: clock[0])

        class FourWire:
            def __init__(self, spi, reset, **wiring):
                for level in (False, True) if reset else ():
                    panel.set_reset_pin(level)
                    time.sleep(0.001)

            def send(self, command, data):
                panel.receive(bytes([command]), True, 1)
                panel.receive(bytes(data), False, 1)

        class Light:
            duty_cycle = property(fset=lambda self, duty: panel.set_backlight(duty > 0))

        modules["fourwire"].FourWire, modules["pwmio"].PWMOut.return_value = FourWire, Light()
        return open_display(SimpleNamespace(**board.facts)), panel

    yield start
    for name in set(sys.modules) - before:
        if name.startswith("firmware.drivers.circuitpython."):
            del sys.modules[name]


def test_displayio_draws_as_the_simulator_does_and_sends_only_the_clip(on_displayio):
    board = Board("own", load_board("waveshare-1.14").facts | {"WIDTH": WIDTH - 1, "HEIGHT": HEIGHT})
    (canvas, panel), expected = on_displayio(board), ImageCanvas(board.width, board.height)
    rng, held = random.Random(0), []
    first_frame = [(0, y, board.width, min(canvas.rows, HEIGHT - y)) for y in range(0, HEIGHT, canvas.rows)]
    boxes = first_frame.copy()
    for _ in range(60):
        x, y = rng.choice([0, rng.randrange(board.width)]), rng.choice([0, rng.randrange(HEIGHT)])
        boxes.append(
            (x, y, *(rng.choice([most, rng.randint(1, most)]) for most in (board.width - x, HEIGHT - y)))
        )
    for seed, (x, y, width, height) in enumerate(boxes):
        calls = [
            ("rect", 0, 0, WIDTH, HEIGHT, seed % 16),
            *(call for call in drawing(seed) if call[0] != "clip"),
        ]
        held.append(canvas.clip(x, y, width, height))
        box = (x, y, width, held[-1])
        drawn(canvas, calls)
        drawn(expected, [("clip", *box), *calls])
        assert panel.is_lit == (seed >= len(first_frame) - 1)
        assert not panel.is_lit or panel.picture().tobytes() == expected.picture().tobytes(), seed
    assert max(held) > canvas.rows and not panel.faults


@pytest.mark.parametrize(
    ("board_id", "steps"),
    [("sprig", ["down", "a a a"]), ("display-pack-2.0", ["down"]), ("52pi-breadboard", ["down"])],
)
def test_the_screens_look_the_same_on_displayio(on_displayio, board_id, steps):
    board = load_board(board_id)
    simulator, handheld = Desktop(board, None, seed=1), Desktop(board, None, seed=1)
    handheld.canvas, panel = on_displayio(board)
    apps = App(simulator), App(handheld)
    for names in steps:
        for app in apps:
            press(app, names)
        assert panel.picture().tobytes() == simulator.canvas.picture().tobytes()
    assert panel.faults == [] and panel.is_lit
