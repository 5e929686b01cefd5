"""Overlays, on MicroPython's unix port: a PC's own Python keeps all modules."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]

SCRIPT = """
import sys
from firmware.overlays import Overlay

def loaded():
    return [name for name in ("sounds", "palette", "measures") if "firmware.ui." + name in sys.modules]

import firmware.ui.keys
with Overlay():
    import firmware.ui.sounds
    with Overlay():
        import firmware.ui.palette
        assert loaded() == ["sounds", "palette"]
    assert loaded() == ["sounds"] and not hasattr(firmware.ui, "palette")
assert loaded() == [] and "firmware.ui.keys" in sys.modules

try:
    with Overlay():
        import firmware.ui.sounds
        raise KeyError
except KeyError:
    assert loaded() == []

often = Overlay(lingers=True)
with Overlay():
    with often:
        import firmware.ui.sounds as first
    with often:
        import firmware.ui.sounds as second
    assert first is second and loaded() == ["sounds"]
    with Overlay():
        assert loaded() == []
    with often:
        import firmware.ui.measures
assert loaded() == []
print("done")
"""


def test_an_overlay_unloads_what_it_loaded_and_one_that_lingers_does_so_later(micropython):
    done = subprocess.run([micropython, "-c", SCRIPT], cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.stdout == "done\n", done.stdout + done.stderr
