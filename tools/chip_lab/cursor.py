"""How long a press of the d-pad takes to show, on each screen."""

import statistics
from collections.abc import Callable

from engine.zysk.phases import OFFERED, PLACING, VISITING
from host_sim.deploy.build.filesystem import Files
from tools.chip_lab.machines import Machine, Rows, checked_saves
from tools.chip_lab.walker import Walker
from tools.emulator import Handheld
from tools.staged_games import SEED, is_choosing_a_way, on_largest_map, on_sample_map, staged, usual
from tools.tour import follow

_ROUND = "up up left left down right right up right down down left"
_UP_AND_DOWN = "down down down down up up up up up down"
_SIDEWAYS = "left left right left left left right right"
_PAUSE_MS = 60  # between two presses of a quick thumb, beyond the tap itself

# A walk starts from its saves. Each stop is a screen's name, the route there, and the presses to time.
Stops = tuple[tuple[str, str, str], ...]
_GONITWA: Stops = (("Gonitwa: choosing a pawn", "a", _ROUND), ("Gonitwa: choosing its target", "x", _ROUND))
_ZYSK: Stops = (("Zysk: choosing a destination", "a", _ROUND), ("Zysk: looking around", "b @survey", _ROUND))
WALKS: dict[str, tuple[Callable[[], Files], Stops]] = {
    "menus": (
        dict,
        (
            ("the home screen", "", _UP_AND_DOWN),
            ("the settings", "@settings", _UP_AND_DOWN),
            ("a title screen", "b @game.gonitwa", _UP_AND_DOWN),
            ("turning a page", "@rules", "down down down up up up"),
            ("a new game", "b @new", _UP_AND_DOWN),
            ("Gonitwa: setting up", "@start down", _ROUND),
        ),
    ),
    "gonitwa": (
        lambda: staged(usual("gonitwa", SEED), 1, 0.25),
        (
            *_GONITWA,
            ("the menu in a game", "b b", _UP_AND_DOWN),
            ("a question", "@surrender", _SIDEWAYS),
            ("Gonitwa: a step of a replay", "b @log", _SIDEWAYS),
        ),
    ),
    "zysk": (
        lambda: staged(usual("zysk", SEED), 1, 0.3, is_choosing_a_way),
        (*_ZYSK, ("Zysk: a step of a replay", "b b @surrender right a left", _SIDEWAYS)),
    ),
    "zysk-tiles": (lambda: _zysk_in(PLACING), (("Zysk: placing a tile", "a down", _ROUND),)),
    "zysk-port": (lambda: _zysk_in(VISITING), (("Zysk: in a port", "a", _ROUND),)),
    "zysk-six": (lambda: _zysk_in(OFFERED), (("Zysk: rolling again or not", "a", _SIDEWAYS),)),
    "round-gonitwa": (lambda: staged(on_sample_map("gonitwa", "rings"), 1, 0.2), _GONITWA),
    "crowded-zysk": (lambda: staged(on_sample_map("zysk", "crowded"), 1, 0.6, is_choosing_a_way), _ZYSK),
    "largest-gonitwa": (lambda: staged(on_largest_map("gonitwa"), 1, 0.3), _GONITWA),
    "largest-zysk": (lambda: staged(on_largest_map("zysk"), 1, 0.6, is_choosing_a_way), _ZYSK),
}


def _zysk_in(phase: int) -> Files:
    return staged(usual("zysk", SEED), 1, 0.3, lambda table: table.phase == phase)


def walk(machine: Machine, name: str) -> Rows:
    make_saves, stops = WALKS[name]
    pico = machine.switch_on(make_saves())
    walker, rows = Walker(pico, make_saves()), []
    for screen, route, presses in stops:
        walker.follow(route)
        follow(walker.app, presses)
        times = [_time_press(pico, key) for key in presses.split()]
        checked_saves(pico)
        kind = name.partition("-")[0]
        place = f"{screen}, on the {kind} map" if kind in ("round", "crowded", "largest") else screen
        rows.append((f"{machine}: {place}", _summary(times)))
    return rows


def while_thinking(machine: Machine) -> Rows:
    pico, times = machine.switch_on(staged(usual("gonitwa", SEED), 5, 0.1)), []
    for key in _ROUND.split() * 2:
        while not pico.chip.run(1000, lambda: pico.is_thinking):
            assert "gonitwa.log" in checked_saves(pico)
            pico.tap("a")
        pico.chip.run(_PAUSE_MS)
        if pico.is_thinking:
            times.append(pico.tap(key))
    return [(f"{machine}: Gonitwa: while level 5 thinks", _summary(times))]


def _time_press(pico: Handheld, key: str) -> float:
    pico.chip.run(_PAUSE_MS)
    return pico.tap(key)


def _summary(times: list[float]) -> str:
    """A press that changed nothing on the screen has no time."""
    shown = [ms for ms in times if ms]
    return f"{statistics.median(shown):.0f} ms, at worst {max(shown):.0f}"
