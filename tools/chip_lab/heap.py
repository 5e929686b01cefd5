"""How much of the heap and of the C stack the games take."""

import re

from tools.chip_lab.machines import Machine, Rows, checked_saves
from tools.chip_lab.walker import Walker
from tools.emulator import Handheld, probe, run_script
from tools.staged_games import late_saves
from tools.tour import follow

SWITCHES = 10
_TOP_OF_RAM = 0x20042000  # where the C stack begins
_STACK_MARGIN = 256  # MicroPython stops this far short of the stack's end
_PAGES = "b @rules down b @settings @self-test b b b b"  # From a game's menu, these go deepest.


def games(machine: Machine, largest: bool, seed: int) -> Rows:
    saves = late_saves(largest, seed)
    handheld = machine.switch_on(saves, probe.WEIGH_HEAP)
    _play_both_games(Walker(handheld, saves))
    in_use, free = max(handheld.reports[probe.HEAP_IN_USE]), min(handheld.reports[probe.HEAP_FREE])
    weights = f"at most {in_use / 1024:.1f} KB in use, at least {free / 1024:.1f} KB free"
    return [(f"{machine}: {'the largest' if largest else 'the built-in'} maps, seed {seed}", weights)]


def stack(machine: Machine) -> Rows:
    """It has a run of its own, because weighing the heap takes some of the stack."""
    pico = machine.switch_on(late_saves())
    _play_both_games(Walker(pico, late_saves()))
    report = run_script(machine.image, "import micropython; micropython.mem_info()")
    limit = int(re.findall(r"out of (\d+)", report)[0])
    return [(f"{machine}: the C stack", f"at most {_deepest_stack(pico, limit):,} of {limit:,} bytes")]


def _play_both_games(walker: Walker) -> None:
    """Each is played to its result and replay by way of a hint and the menu's pages. Gonitwa is reviewed."""
    walker.follow(f"@resume.zysk x {_PAGES}")
    walker.finish("zysk")
    walker.follow(f"left left b b b @resume.gonitwa x b {_PAGES}")
    walker.finish("gonitwa")
    walker.follow("left @replay left b left @review a a a a")
    saves = checked_saves(walker.handheld)
    if not {"zysk.results", "gonitwa.results"} <= set(saves):
        raise RuntimeError("the chip did not finish the games that the simulator did")


def switches(machine: Machine) -> Rows:
    """Each switch restarts the interpreter, and is timed up to the title screen."""
    pico = machine.switch_on({}, probe.WEIGH_AT_REST)
    walker, times, free = Walker(pico, {}), [], []
    for number in range(SWITCHES):
        *way, _ = follow(walker.app, "@game.gonitwa" if number % 2 else "@game.zysk")
        pico.press(" ".join(way))
        times.append(pico.time("a") / 1000)
        walker.follow("b")
        free.append(pico.reports[probe.HEAP_FREE][-1] / 1024)
    checked_saves(pico)
    return [
        (
            f"{machine}: entering a game",
            f"{times[0]:.2f} s at first; after the other, at worst {max(times[1:]):.2f} s",
        ),
        (
            f"{machine}: free heap at the menu",
            f"{free[1]:.1f} KB after 2 switches, {free[-1]:.1f} KB after {SWITCHES}",
        ),
    ]


def _deepest_stack(handheld: Handheld, limit: int) -> int:
    """The emulator's RAM starts as zeros, so the lowest word that is not zero shows how deep it has been."""
    bottom = _TOP_OF_RAM - limit - _STACK_MARGIN
    return _TOP_OF_RAM - next(at for at in range(bottom, _TOP_OF_RAM, 4) if handheld.chip.mcu.read_uint32(at))
