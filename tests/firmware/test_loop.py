"""The main loop and the crash screen, on a made-up device with a clock of its own."""

import sys
import traceback
from types import SimpleNamespace

import pytest

from firmware import crash, loop
from firmware.drivers.base_device import BaseDevice
from firmware.drivers.save_folder import SaveFolder
from firmware.main import main
from firmware.ui import keys, palette
from host_sim.assets.packing import library
from host_sim.formats.board_file import load_board
from host_sim.formats.stores import MemoryStore
from host_sim.sim.desktop.canvas import ImageCanvas

START = (1 << 29) - 500  # just before the clock wraps


class Device(BaseDevice):
    held_actions = 512

    """`presses` are (from, until, key). Ctrl-C comes at `end`."""

    press_time = 7

    def __init__(self, presses, end, store=None):
        self.now, self.end, self.presses, self.untaken = 0, end, presses, list(presses)
        self.events, self.volts = [], 4.0
        wiring = SimpleNamespace(**load_board("picopad").facts)
        super().__init__(wiring, ImageCanvas(160, 128), store, self.note, lambda: self.volts / 9.9 * 65535)
        self.assets = MemoryStore({"library": library({"font": bytes([5, 8]) + b"\xa8" * 352 * 8})})

    def note(self, what):
        self.events.append((self.now, what))

    set_awake = note

    def ticks(self):
        return (START + self.now) % (1 << 29)

    def nap(self):
        self.now += 1 if self.end < 10_000 else 100

    def tidy(self):
        pass

    def begin_step(self, moves_cursor, thinks):
        self.hurried = moves_cursor

    def take(self):
        if self.now >= self.end:
            raise KeyboardInterrupt
        return self.untaken.pop(0)[2] if self.untaken and self.untaken[0][0] <= self.now else keys.NONE

    def is_held(self, key):
        return any(start <= self.now < until and key == held for start, until, held in self.presses)

    def describe(self, error):
        return "".join(traceback.format_exception(error))

    def restart(self):
        self.note("restart")

    def close(self):
        self.note("closed")


def steps(device, wait=-1, cost=0):
    taken = []

    def step(key):
        taken.append((device.now, key))
        device.now += cost
        return wait

    with pytest.raises(KeyboardInterrupt):
        loop.Loop(device, SimpleNamespace(step=step, stir=device.note)).run()
    return taken[1:]


def test_the_pad_repeats_while_it_is_held():
    assert steps(Device([(100, 700, keys.DOWN)], 2000)) == [(ms, keys.DOWN) for ms in (100, 450, 560, 670)]


@pytest.mark.parametrize("key", [keys.A, keys.B, keys.X, keys.Y])
def test_other_keys_never_repeat(key):
    assert steps(Device([(100, 1900, key)], 2000)) == [(100, key)]


def test_repeats_do_not_pile_up_behind_slow_steps():
    assert [ms for ms, _ in steps(Device([(500, 1600, keys.UP)], 5000), cost=500)] == [500, 1000, 1500]


@pytest.mark.parametrize(("key", "hurried"), [(keys.LEFT, True), (keys.A, False)])
def test_only_a_cursor_press_puts_off_garbage_collection(key, hurried):
    device = Device([(100, 150, key)], 200)
    steps(device)
    assert device.hurried == hurried


def test_a_wait_counts_from_the_start_of_its_step():
    assert steps(Device([], 350), wait=100, cost=30) == [(100, 0), (200, 0), (300, 0)]


def test_a_press_comes_between_two_slices_of_thought_and_stirs_the_dice():
    device = Device([(12, 13, keys.B)], 30)
    assert steps(device, wait=0, cost=8) == [(8, keys.NONE), (16, keys.B), (24, keys.NONE)]
    assert device.events == [(16, Device.press_time)]


def test_the_press_that_wakes_the_screen_does_nothing_else_however_long_it_is_held():
    device = Device([(200_000, 205_000, keys.DOWN), (206_000, 206_050, keys.A)], 210_000)
    assert steps(device) == [(206_000, keys.A)]
    assert device.events[:2] == [(loop.SLEEP_MS, False), (200_000, True)]


def test_the_screen_stays_lit_while_computers_play():
    device = Device([], 2 * loop.SLEEP_MS)
    assert len(steps(device, wait=1000)) > 200 and device.events == []


def test_a_tune_keeps_time_and_ends_in_silence():
    device = Device([], 500)
    device.play((440, 100, 0, 20, 880, 50))
    steps(device, cost=30)
    assert device.events == [(30, 440), (130, 0), (150, 880), (200, 0)]


def test_the_battery_mark_does_not_flicker_at_the_limit():
    device, marks = Device([], 0), []
    for device.volts in (3.05, 2.99, 3.05, 3.2):
        marks.append(device.battery_low())
    assert marks == [False, True, True, False]


@pytest.mark.parametrize("folder", ["saves", "no/room"])
def test_a_fault_is_shown_and_logged_and_only_a_press_restarts(monkeypatch, tmp_path, folder):
    store = SaveFolder(str(tmp_path / folder))
    device = Device([(100, 150, keys.DOWN), (3000, 3050, keys.A)], 4000, store)
    monkeypatch.setitem(sys.modules, "firmware.app", SimpleNamespace(App=lambda device: 1 / 0))
    with pytest.raises(KeyboardInterrupt):
        main(device)
    assert device.events == [(3000, "restart"), (4000, "closed")]
    assert set(device.canvas.panel.tobytes()) == {palette.NAVY, palette.YELLOW, palette.WHITE, palette.SKY}
    assert folder == "no/room" or b"ZeroDivisionError" in store.read(crash.LOG)


def test_a_folder_is_a_store(tmp_path):
    store = SaveFolder(str(tmp_path / "new"))
    assert (store.names(), store.read("a"), store.remove("a")) == ([], None, None)
    store.append("b", b"1")
    store.append("b", b"2")
    store.write("a", b"long")
    store.write("a", b"")
    store.write("._a", b"left by a Mac")
    store.rename("b", "c")
    assert (store.names(), store.read("a"), store.read("c")) == (["a", "c"], b"", b"12")
    store.remove("a")
    assert store.names() == ["c"]
