"""How fast the emulator runs makes no difference to what the chip does."""

import shutil

import pytest

from host_sim.deploy.build.uf2 import FLASH_START
from tools.emulator.chip import Chip
from tools.speed_up_emulator import NATIVE, edited_sources

ENDLESS_LOOP = b"\xfe\xe7"


def test_a_condition_is_looked_at_by_the_chips_clock_and_not_by_the_hosts():
    chip, looks = Chip({FLASH_START: bytearray(ENDLESS_LOOP)}), []
    chip.after(1.5, chip.pause)
    chip.run(3, lambda: looks.append(chip.now))
    assert sorted(set(looks)) == [0, 1, 1.5, 2, 3]


def test_the_changes_fit_the_installed_sources_and_refuse_others(tmp_path):
    for source in NATIVE.glob("*.p[xy][dx]"):
        shutil.copy(source, tmp_path)
    assert "run_ahead(core)" in edited_sources(tmp_path)["_simulator.pyx"]
    (tmp_path / "_simulator.pyx").write_text("pass\n")
    with pytest.raises(SystemExit, match=r"_simulator\.pyx lacks .* not that of rp2040py"):
        edited_sources(tmp_path)
