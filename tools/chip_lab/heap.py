"""How much of the heap and of the C stack the games take."""

import re

from tools.chip_lab.machines import Machine, Rows, checked_saves
from tools.emulator import Handheld, probe, run_script
from tools.staged_games import SEED, is_choosing_a_way, late_saves, staged, usual

SWITCHES = 50
_LEAVE = "b down down a b"  # a game, by its menu, and then its title screen
_ORDERS = {  # each game, and the way to its save on the home screen
    "zysk": (("zysk", ""), ("gonitwa", "up")),
    "gonitwa": (("gonitwa", "down"), ("zysk", "up up")),
}
_REOPEN = {"zysk": "", "gonitwa": "b"}  # after a hint, B first puts the hinted pawn down
_TOP_OF_RAM = 0x20042000  # where the C stack begins
_STACK_MARGIN = 256  # MicroPython stops this far short of the stack's end
# From a game's menu: its rules, and then the settings with their self-test. These go deepest.
_PAGES = "b up up up a down b down a up up a b b b b"


def games(machine: Machine, largest: bool) -> Rows:
    weights = weigh_both_games(machine.switch_on(late_saves(largest), probe.WEIGH_HEAP))
    return [(f"{machine}: {'the largest maps' if largest else 'the built-in maps'}", weights)]


def stack(machine: Machine) -> Rows:
    """It has a run of its own, because weighing the heap takes some of the stack."""
    pico = machine.switch_on(late_saves())
    _play_both_games(pico)
    report = run_script(machine.image, "import micropython; micropython.mem_info()")
    limit = int(re.findall(r"out of (\d+)", report)[0])
    return [(f"{machine}: the C stack", f"at most {_deepest_stack(pico, limit):,} of {limit:,} bytes")]


def weigh_both_games(handheld: Handheld, first: str = "zysk") -> str:
    _play_both_games(handheld, first)
    in_use, free = max(handheld.reports[probe.HEAP_IN_USE]), min(handheld.reports[probe.HEAP_FREE])
    return f"at most {in_use / 1024:.1f} KB in use, at least {free / 1024:.1f} KB free"


def _play_both_games(handheld: Handheld, first: str = "zysk") -> None:
    """Each is resumed and played to its result and its replay, by way of hints and the menu's pages."""
    handheld.settle()
    for game, way in _ORDERS[first]:
        handheld.press(f"{way} a x {_REOPEN[game]} {_PAGES} x")
        while f"{game}.log" in checked_saves(handheld):
            handheld.press("a")
        handheld.press("left b b b")
    checked_saves(handheld)


def switches(machine: Machine) -> Rows:
    """It ends with a hint in each game, because a hint needs the largest pieces of heap."""
    saves = staged(usual("gonitwa", SEED), 1, 0.06) | staged(usual("zysk", SEED), 1, 0.12, is_choosing_a_way)
    pico, free = machine.switch_on(saves, probe.WEIGH_AT_REST), []
    for number in range(SWITCHES):
        pico.press(f"{'down' if number % 2 else 'up' if number else ''} a {_LEAVE}")
        assert {"gonitwa.log", "zysk.log"} <= set(checked_saves(pico))
        free.append(pico.reports[probe.HEAP_FREE][-1] / 1024)
    pico.press(f"a b a b {_LEAVE} up a b a")
    assert "gonitwa.log" in checked_saves(pico)
    change = f"{free[3]:.1f} KB after 4, {free[-1]:.1f} KB after {SWITCHES}"
    return [(f"{machine}: free heap at the menu, between switches of game", change)]


def _deepest_stack(handheld: Handheld, limit: int) -> int:
    """The emulator's RAM starts as zeros, so the lowest word that is not zero shows how deep it has been."""
    bottom = _TOP_OF_RAM - limit - _STACK_MARGIN
    return _TOP_OF_RAM - next(at for at in range(bottom, _TOP_OF_RAM, 4) if handheld.chip.mcu.read_uint32(at))
