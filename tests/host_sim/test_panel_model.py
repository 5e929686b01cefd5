"""Each rule that the panel model holds a driver to can be broken."""

import pytest

from host_sim.formats.board_file import load_board
from tools.emulator.panel import Panel

RED = b"\xf8\x00"
START = {
    "reset": b"\x01",
    "wait": 120,
    "wake": b"\x11",
    "wait again": 120,
    **{f"setup {setup[0]:x}": bytes(setup) for setup in load_board("sprig").facts["PANEL_SETUP"]},
    "depth": b"\x3a\x05",
    "turn": b"\x36\x60",
    "inversion": b"\x20",
    "columns": b"\x2a\x00\x00\x00\x9f",
    "rows": b"\x2b\x00\x00\x00\x7f",
    "frame": b"\x2c" + RED * 160 * 128,
    "on": b"\x29",
}


def drive(steps, mhz=20):
    now = 0
    panel = Panel(load_board("sprig"), lambda: now)
    for step in steps.values():
        if isinstance(step, int):
            now += step
        else:
            panel.receive(step[:1], True, mhz)
            panel.receive(step[1:], False, mhz)
    panel.set_backlight(True)
    return panel


def test_a_proper_start_shows_its_picture():
    panel = drive(START)
    assert (panel.faults, panel.lit_at) == ([], 240)
    assert panel.picture().getcolors() == [(160 * 128, (255, 0, 0))]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"reset": 0}, "never reset"),
        ({"wait": 119}, "SLPOUT came too soon"),
        ({"wait again": 119}, "0xb1 came too soon"),
        ({"setup e0": 0}, "gamma"),
        ({"setup c5": b"\xc5\x0f"}, "voltages"),
        ({"depth": b"\x3a\x06"}, "RGB565"),
        ({"turn": b"\x36\xa0"}, "turned wrongly"),
        ({"inversion": b"\x21"}, "inverted wrongly"),
        ({"columns": b"\x2a\x00\x00\x00\xa2"}, "outside the panel's memory"),
        ({"rows": b"\x2b\x00\x00\x7f"}, "wrong length"),
        ({"frame": START["frame"] + RED}, "more pixels"),
        ({"frame": START["frame"][:-1]}, "half a pixel"),
        ({"frame": START["frame"][:-2]}, "before a whole frame"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_rule_is_a_fault(change, fault):
    assert fault in "; ".join(drive(START | change).faults)


def test_a_clock_above_the_makers_is_a_fault():
    assert drive(START, mhz=31.25).faults == ["the clock ran at 31.25 MHz"]


def test_a_reset_pulse_must_last():
    panel = drive(START)
    panel.set_reset_pin(False)
    panel.set_reset_pin(True)
    assert panel.faults == ["the reset pulse was too short"] and not panel.is_lit
