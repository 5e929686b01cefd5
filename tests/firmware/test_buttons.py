"""The debouncer, with made-up pins and time."""

import importlib
import sys
import time
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.ui import keys

MODULE = "firmware.drivers.micropython.buttons"


class Bench:
    """An edge calls its handler at once; during an erase it is latched, and handled when that ends."""

    def __init__(self, held=()):
        bench = self
        self.spike_reads = 0  # for so many reads more, noise holds a pin low
        self.now, self.levels, self.handlers = (1 << 30) - 300, {1: 1, 2: 1} | dict.fromkeys(held, 0), {}

        class Pin:
            IN = PULL_UP = IRQ_FALLING = IRQ_RISING = 0

            def __init__(self, number, *_):
                self.number = number

            def __call__(self):
                if bench.spike_reads:
                    bench.spike_reads -= 1
                    return 0
                return bench.levels[self.number]

            def irq(self, handler, trigger, hard):
                bench.handlers[self.number] = lambda: handler(self)

        machine = SimpleNamespace(Pin=Pin, disable_irq=int, enable_irq=int)
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(sys.modules, "machine", machine)
            patch.setitem(sys.modules, "micropython", SimpleNamespace(const=int, native=lambda f: f))
            for name in ("ticks_ms", "ticks_us"):
                patch.setattr(time, name, lambda: self.now % (1 << 30), raising=False)
            patch.setattr(time, "ticks_add", lambda a, b: (a + b) % (1 << 30), raising=False)
            patch.setattr(
                time, "ticks_diff", lambda a, b: (a - b + (1 << 29)) % (1 << 30) - (1 << 29), raising=False
            )
            self.buttons = importlib.import_module(MODULE).Buttons({"a": (1,), "down": (2,)})
            del sys.modules[MODULE]

    def run(self, edges, busy=range(0), erases=()):
        """`edges` are (ms, pin, level). The main loop takes keys unless it is busy."""
        taken, latched = [], set()
        for ms in range(max(at for at, _, _ in edges) + 900):
            self.now += 1
            erasing = any(ms in erase for erase in erases)
            while latched and not erasing:
                self.handlers[latched.pop()]()
            self.buttons.flash_is_busy = erasing
            for _, pin, level in (edge for edge in edges if edge[0] == ms):
                self.levels[pin] = level
                latched.add(pin) if erasing else self.handlers[pin]()
            if not erasing and ms not in busy and (key := self.buttons.take()):
                taken.append(key)
        return taken


def press(pin, start, length, bounce=0):
    def chatter(at, level):
        return [(at + ms, pin, level ^ ms & 1) for ms in range(2 * bounce + 1)]

    return chatter(start, 0) + chatter(start + length, 1)


@settings(max_examples=150)
@given(
    st.integers(35, 150), st.integers(70, 150), st.integers(0, 5), st.integers(10, 400), st.integers(0, 60)
)
def test_no_press_is_lost_or_doubled_by_bounce_an_erase_or_another_button(length, gap, bounce, erase, lag):
    edges = press(1, 50, length, bounce) + press(1, 50 + length + gap, length, bounce)
    taken = Bench().run(edges + press(2, 50 + lag, length, bounce), erases=[range(erase, erase + 45)])
    assert sorted(taken) == [keys.DOWN, keys.A, keys.A]


def test_presses_during_a_long_redraw_all_count_and_keep_their_order():
    edges = press(1, 50, 60, 3) + press(2, 130, 60, 3) + press(1, 200, 60, 3) + press(1, 330, 60, 3)
    assert Bench().run(edges, busy=range(40, 600)) == [keys.A, keys.DOWN, keys.A, keys.A]


def test_a_whole_tap_inside_the_slowest_erase_counts():
    assert Bench().run(press(1, 100, 60, 3), erases=[range(50, 450)]) == [keys.A]


@pytest.mark.parametrize("reads", [0, 1, 40])
@pytest.mark.parametrize("busy", [range(0), range(140, 300)])
def test_a_spike_of_noise_is_no_press(reads, busy):
    bench = Bench()
    handle = bench.handlers[1]

    def handle_with_noise():
        bench.spike_reads = reads * bench.levels[1] * (bench.now % 1000 == spike_at)
        handle()

    bench.handlers[1], spike_at = handle_with_noise, (bench.now + 201) % 1000
    assert bench.run(press(1, 50, 60) + [(200, 1, 1)] + press(1, 400, 60), busy=busy) == [keys.A] * 2


def test_a_bounce_held_back_by_the_slowest_erase_is_no_press():
    assert Bench().run(press(1, 50, 60, 3), erases=[range(111, 511)]) == [keys.A]


def test_a_contact_that_opens_for_a_moment_while_held_is_one_press():
    assert Bench().run(press(1, 50, 300) + [(200, 1, 1), (202, 1, 0)]) == [keys.A]


def test_a_button_held_at_power_on_is_no_press():
    assert Bench(held=[1]).run([(100, 1, 1), (101, 1, 0), (102, 1, 1)]) == []


def test_a_press_while_the_screens_load_counts():
    assert Bench().run(press(1, 50, 60, 3), busy=range(400)) == [keys.A]
