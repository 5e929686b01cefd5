"""How much of the heap and of the C stack the games take."""

import re
from functools import cache
from unittest.mock import patch

from engine.game import Terms
from engine.match import Match
from firmware.app import GAMES, find_game
from firmware.storage.settings import Settings
from firmware.storage.settings_file import read_settings, write_settings
from host_sim.deploy.build import game_names
from host_sim.deploy.build.filesystem import Files
from host_sim.formats.stored_games import read_game
from host_sim.formats.stores import MemoryStore
from host_sim.games.selfplay import play_out
from host_sim.maps import load_map
from tools.chip_lab.machines import Machine, Rows, checked_saves
from tools.chip_lab.walker import Walker
from tools.emulator import Handheld, probe, run_script
from tools.staged_games import dragged_out_gonitwa, is_choosing_a_way, late_saves, staged
from tools.tour import follow

SWITCHES = 10
_FULLEST_ACTIONS = 610  # A few more, and a match would put some away.
_TOP_OF_RAM = 0x20042000  # where the C stack begins
_STACK_MARGIN = 256  # MicroPython stops this far short of the stack's end


def well_used(machine: Machine, saves: Files, prelude: bytes) -> Handheld:
    """A handheld that learns all of a game's names as it is entered, as if it had shown every screen."""
    with patch.object(
        game_names, "used_in_a_match", lambda game, files: game_names.used_by(game.name, files)
    ):
        return machine.switch_on(saves, prelude)


def games(machine: Machine, largest: bool, seed: int) -> Rows:
    saves = late_saves(largest, seed)
    handheld = well_used(machine, saves, probe.WEIGH_HEAP)
    _play_both_games(Walker(handheld, saves))
    in_use, free = max(handheld.reports[probe.HEAP_IN_USE]), min(handheld.reports[probe.HEAP_FREE])
    weights = f"at most {in_use / 1024:.1f} KB in use, at least {free / 1024:.1f} KB free"
    return [(f"{machine}: {'the largest' if largest else 'the built-in'} maps, seed {seed}", weights)]


def fullest(machine: Machine, largest: bool, ballast: int = 0) -> Rows:
    saves = fullest_gonitwa(largest)
    walker = Walker(well_used(machine, saves, weigh_or_take(ballast)), saves)
    walker.follow(f"@resume.gonitwa b @hint b {_pages(walker)} {'a ' * 20}")
    played = [
        read_game(store, "gonitwa")
        for store in (MemoryStore(checked_saves(walker.handheld)), walker.desktop.store)
    ]
    if len({each and bytes(each[1]) for each in played}) > 1:
        raise RuntimeError("the chip did not play the moves that the simulator did")
    name = f"Gonitwa at its fullest, on the {'largest' if largest else 'built-in'} map"
    return [(f"{machine}: {name}", margin(walker.handheld, ballast))]


@cache
def fullest_gonitwa(largest: bool) -> Files:
    """A long game in which nearly all the pawns still stand. The fields' names and the threats are shown."""
    store = MemoryStore(staged(dragged_out_gonitwa(_FULLEST_ACTIONS, largest), 3, 1))
    settings = Settings(store, next(own for game, _, own in GAMES if game == "gonitwa"))
    read_settings(settings)
    settings.switches = dict.fromkeys(settings.switches, 1)
    write_settings(settings)
    return store.files


def evening(machine: Machine, seed: int, rounds: int, ballast: int = 0) -> Rows:
    """The last `rounds` of a family's game, with its result and replay."""
    saves = family_game(seed, rounds)
    walker = Walker(well_used(machine, saves, weigh_or_take(ballast)), saves)
    walker.follow(f"@resume.zysk b @hint {_pages(walker)} b @survey up left b b @log b b")
    walker.finish("zysk")
    walker.follow("left left left b")
    if "zysk.results" not in checked_saves(walker.handheld):
        raise RuntimeError("the chip did not finish the game that the simulator did")
    return [(f"{machine}: a family's game, seed {seed}", margin(walker.handheld, ballast))]


def weigh_or_take(ballast: int) -> bytes:
    """Weighing tidies the heap. So a run with `ballast` taken away only shows that the rest is enough."""
    return probe.ballast(ballast) if ballast else probe.WEIGH_HEAP


def margin(handheld: Handheld, ballast: int) -> str:
    if ballast:
        return f"{len(handheld.keys_taken)} presses with {ballast / 1024:.0f} KB taken away"
    return f"at least {min(handheld.reports[probe.HEAP_FREE]) / 1024:.1f} KB free"


@cache
def family_game(seed: int, rounds_left: int) -> Files:
    """A person and three computers of level 3 on the Baltic, under Family rules."""
    zysk = find_game("zysk")
    rules = dict(zysk.rule_sets)["family-rules"]
    match = Match(zysk.start, Terms("zysk", load_map("baltyk").data, [3] * 4, rules, seed))
    play_out(match, zysk.load_computer()(match.state), seed)
    return staged(match, 3, 1 - rounds_left / rules["rounds"], is_choosing_a_way)


def stack(machine: Machine) -> Rows:
    """It has a run of its own, because weighing the heap takes some of the stack."""
    pico = machine.switch_on(late_saves())
    _play_both_games(Walker(pico, late_saves()))
    report = run_script(machine.image, "import micropython; micropython.mem_info()")
    limit = int(re.findall(r"out of (\d+)", report)[0])
    return [(f"{machine}: the C stack", f"at most {_deepest_stack(pico, limit):,} of {limit:,} bytes")]


def _pages(walker: Walker) -> str:
    """The route from a game's menu to the pages that go deepest. A stick adds one to the self-test."""
    return "b @rules down b @settings @self-test b b b b" + " b" * bool(walker.desktop.stick)


def _play_both_games(walker: Walker) -> None:
    """Each is played to its result and replay by way of a hint and the menu's pages. Gonitwa is reviewed."""
    walker.follow(f"@resume.zysk b @hint {_pages(walker)}")
    walker.finish("zysk")
    walker.follow("left left b b b")
    _play_gonitwa(walker)
    saves = checked_saves(walker.handheld)
    if not {"zysk.results", "gonitwa.results"} <= set(saves):
        raise RuntimeError("the chip did not finish the games that the simulator did")


def _play_gonitwa(walker: Walker) -> None:
    walker.follow(f"@resume.gonitwa b @hint b {_pages(walker)}")
    walker.finish("gonitwa")
    walker.follow("left @replay left b left @review a a a a")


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
