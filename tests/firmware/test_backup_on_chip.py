"""A game is begun on an emulated handheld, goes on elsewhere, and comes back."""

import pytest

from host_sim.cli import main
from host_sim.formats.stores import FolderStore, MemoryStore
from tests.firmware.test_drivers_on_chip import PORT, plug_in, with_usb
from tests.stores import going
from tests.web.visitor import GONITWA
from tools.chip_lab.walker import Walker

pytestmark = pytest.mark.pico


def test_a_game_goes_on_elsewhere_and_comes_back(monkeypatch, tmp_path):
    def run(command):
        assert main(command.split()) == 0

    monkeypatch.chdir(tmp_path)
    pico = with_usb()
    Walker(pico, {}).follow(GONITWA)
    [(seed, begun)] = going(MemoryStore(pico.saves()))
    plug_in(monkeypatch, pico)
    run(f"backup --handheld --out there.backup {' '.join(PORT)}")

    run("restore there.backup --data-dir pc")
    assert main(["--data-dir", "pc", "--screenshot", "pc.png", "--press", "a a a a a a a"]) == 0
    [(same, further)] = going(FolderStore(tmp_path / "pc"))
    assert same == seed and further.startswith(begun) and further != begun
    run("backup --data-dir pc --out back.backup")

    pico.settle()
    run(f"restore back.backup --handheld {' '.join(PORT)}")
    assert going(MemoryStore(pico.saves())) == [(seed, further)]
    restored_at = pico.now
    assert pico.chip.run(1000, lambda: pico.panel.is_lit and pico.panel.writing_since > restored_at)
    pico = with_usb(pico.saves())  # The update has put the true main.py in place of the emulator's.
    pico.settle()
    pico.press("a a a a a")
    [(_, latest)] = going(MemoryStore(pico.saves()))
    assert latest.startswith(further) and latest != further and "crash.txt" not in pico.saves()
