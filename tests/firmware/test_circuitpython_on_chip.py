"""CircuitPython's drivers on an emulated RP2040, under a few lines that stand in for the screens."""

from functools import partial

import pytest

from firmware.ui import keys, palette
from tests.firmware.on_chip import image_in
from tools.staged_games import switch_on_circuitpython

pytestmark = pytest.mark.pico

SIGN, BATTERY_LOW = 8, 12  # registers of the probe's mailbox, which nothing else uses here
SCREENS = f"""
import sys
class Screens:
    def __init__(self, device):
        self.device = device
        device.while_writing = lambda is_writing: tell({SIGN}, int(is_writing))
    def stir(self, timing): pass
    def step(self, key):
        store = self.device.store
        if key == {keys.A}:
            store.append("game.log", b"+")
            store.write("game.tip", b"%-40d" % len(store.read("game.log")))
        elif key == {keys.B}:
            store.rename("game.log", "past.log")
        elif key == {keys.X}:
            tell({BATTERY_LOW}, int(self.device.battery_low()))
        return -1
class Module: App = Screens
sys.modules["firmware.app"] = Module
""".encode()
LOG = bytes(range(256)) * 8


def running(board_id):
    pico = switch_on_circuitpython(image_in("CIRCUITPYTHON_UF2"), board_id, {"game.log": LOG}, SCREENS)
    pico.settle(10_000)
    return pico


def saves_after(presses):
    return {"game.log": LOG + b"+" * presses, "game.tip": b"%-40d" % (len(LOG) + presses)}


def test_saves_stay_off_the_drive_outlive_the_power_and_reach_a_pc():
    pico = running("sprig")
    drive, erases = pico.drive_image(), pico.chip.erases
    pico.press("a a a")
    assert (pico.drive_image() == drive, pico.chip.erases, pico.reports[SIGN]) == (True, erases, [])

    playing = pico.power_cycled()
    playing.settle(10_000)
    playing.press("a")
    assert (playing.saves(), playing.saves_on_drive()) == (saves_after(4), {"game.log": LOG})
    signs_at_erases = set()
    playing.chip.on_erase = lambda: signs_at_erases.add(tuple(playing.reports[SIGN]))
    playing.press("b")
    assert (signs_at_erases, playing.reports[SIGN]) == ({(1,)}, [1, 0])
    assert playing.saves_on_drive() == {"past.log": LOG + b"++++", "game.tip": saves_after(4)["game.tip"]}

    at_the_pc, colours_at_erases = pico.power_cycled(), []
    at_the_pc.chip.on_erase = lambda: colours_at_erases.append(at_the_pc.picture().getcolors())
    at_the_pc.hold("b")
    printed = bytearray()
    assert at_the_pc.chip.run(
        10_000, lambda: printed.extend(at_the_pc.port.read_all()) or b"The PC has the drive" in printed
    )
    assert at_the_pc.saves_on_drive() == at_the_pc.saves() == saves_after(3)
    navy = tuple(palette.RGB[palette.NAVY].to_bytes(3))
    assert len(colours_at_erases[0]) == 2 and max(colours_at_erases[0])[1] == navy


def test_spikes_are_no_presses_and_a_pico_ws_battery_is_measured():
    pico = running("picopad")
    for number in range(12):  # At least one of these falls on a scan of the buttons.
        pico.chip.after(31 * number, partial(pico.hold, "y"))
        pico.chip.after(31 * number + 2, partial(pico.hold, "y", False))
    pico.chip.run(400)
    pico.press("x")
    pico.set_battery(2.9)
    pico.press("x")
    assert (pico.keys_taken, pico.reports[BATTERY_LOW]) == ([keys.X] * 2, [0, 1])
