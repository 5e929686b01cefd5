"""The stack of screens, and the groups of code that come and go with them."""

import inspect
import subprocess
from pathlib import Path

import pytest

from firmware.ui import keys
from tests.firmware.console import Console

ROOT = Path(__file__).parents[2]


def test_a_result_and_an_exception_pass_down_to_the_screen_below(monkeypatch):
    app, seen = Console(monkeypatch).app, []

    async def inner(app):
        if await app.wait() == keys.B:
            raise KeyError("B")
        return "A"

    async def middle(app):
        try:
            return await app.open(lambda: inner, app)
        finally:
            seen.append("closed")

    async def first(app):
        seen.append(await app.run(middle(app)))
        try:
            await app.run(middle(app))
        except KeyError as error:
            seen.append(error.args)
        await app.open(lambda: inner, app)

    app.begin(first)
    for key in (keys.A, keys.B):
        app.step(key)
    assert seen == ["closed", "A", "closed", ("B",)]
    with pytest.raises(KeyError):
        app.step(keys.B)


def test_the_fiftieth_screen_runs_on_as_shallow_a_stack_as_the_first(monkeypatch):
    depths = []

    async def screen(app):
        depths.append(len(inspect.stack(0)))
        await (app.open(lambda: screen, app) if len(depths) < 50 else app.wait())

    Console(monkeypatch).app.begin(lambda app: screen(app))
    assert len(depths) == 50 and len(set(depths[1:])) == 1


def test_a_restart_leads_straight_to_what_was_chosen_before_it(monkeypatch):
    console, errands = Console(monkeypatch), []
    monkeypatch.setattr(console.desktop, "enter_game", lambda game, errand: errands.append(errand))
    console.press("@game.gonitwa @new @start a a")
    for route in ("@game.zysk", "@resume.gonitwa", "@game.gonitwa"):
        pictures = []
        for is_restart in (False, True):
            console.desktop.errand = errands[-1] if is_restart else 0
            console.restart()
            console.press("" if is_restart else route)
            pictures.append(console.pixels())
        assert pictures[0] == pictures[1]


GROUPS = """
import sys
from firmware.drivers.base_device import release
from firmware.groups import Groups

def loaded():
    return [name for name in ("sounds", "palette", "measures") if "firmware.ui." + name in sys.modules]

def sounds():
    import firmware.ui.sounds
    return object()

def palette():
    import firmware.ui.palette

def measures():
    import firmware.ui.measures

groups = Groups(release)
first = groups.load(sounds)
groups.load(palette)
assert loaded() == ["sounds", "palette"]
groups.in_use = 1
groups.load(measures)
assert loaded() == ["sounds", "measures"] and not hasattr(sys.modules["firmware.ui"], "palette")
groups.in_use = 0
assert groups.load(sounds) is first and loaded() == ["sounds"]
groups.in_use = 0
groups.load(palette)
assert loaded() == ["palette"] and "firmware.ui.keys" in sys.modules
print("done")
"""


def test_a_group_stays_until_another_takes_its_place(micropython):
    done = subprocess.run([micropython, "-c", GROUPS], cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.stdout == "done\n", done.stdout + done.stderr
