"""How long Gonitwa's review and study board take, and how much heap they and the puzzles leave."""

from functools import cache

from engine import gonitwa
from engine.game import PERSON, Terms
from engine.gonitwa.opponent import Computer
from engine.gonitwa.rules import RESIGN
from engine.match import Match
from firmware.storage.archiving import archive
from firmware.storage.saves import Save
from host_sim.deploy.build.filesystem import Files
from host_sim.formats.stores import MemoryStore
from host_sim.games.selfplay import play_out
from host_sim.maps import load_map
from tools.chip_lab.heap import well_used
from tools.chip_lab.machines import Machine, Rows, checked_saves
from tools.chip_lab.walker import Walker
from tools.emulator import probe
from tools.staged_games import on_largest_map

PLIES = 200
_TO_THE_REVIEW = "@game.gonitwa @results a >review"
_TO_STUDY = "@review a a a a b @give-up a"  # by way of the first moment
_STUDYING = "a a b @best-move b @move-back b @play-on b @leave-study"


def review_and_puzzle() -> str:
    """A route through `lost_game`'s review and the study board, to a puzzle that is solved and studied."""
    return f"{_TO_THE_REVIEW} {_TO_STUDY} {_STUDYING} b b b @puzzles @idea.quiet up a a {'x a ' * 3} left a a"


@cache
def _long_game(level: float) -> Match:
    for seed in range(50):
        match = Match(gonitwa.start, Terms("gonitwa", load_map("gonitwa").data, [level, level], {}))
        play_out(match, Computer(match.state), seed)
        if match.state.plies > PLIES:
            return match
    raise LookupError("no game was so long")


@cache
def lost_game(largest: bool = False, plies: int = 40, level: float = 1) -> Files:
    """A past game that a person resigned as white. It is long enough to have a slip in it."""
    played = on_largest_map("gonitwa") if largest else _long_game(level)
    lost = Match(gonitwa.start, Terms("gonitwa", played.terms.map_data, [PERSON, 2], {}))
    while lost.state.plies < plies:
        lost.play(played.tape[lost.count])
    lost.play(RESIGN)
    store = MemoryStore()
    save = Save(store, "gonitwa")
    save.write(lost)
    archive(save, lost)
    return store.files


def review_time(machine: Machine, level: float) -> Rows:
    """Weak players miss many wins, and the swings of strong ones must be looked back from."""
    saves = lost_game(plies=PLIES, level=level)
    pico = machine.switch_on(saves)
    walker = Walker(pico, saves)
    walker.follow(_TO_THE_REVIEW)
    review = _seconds(walker, "a")
    walker.follow("b @replay down down down down")
    study, next_line = _seconds(walker, "a"), _seconds(walker, "x")
    checked_saves(pico)
    name = f"{machine}: {PLIES} plies of level {level}"
    return [
        (f"{name}: the review", f"{review:.1f} s"),
        (f"{name}: the whole best line", f"{study:.1f} s on entering, and {next_line:.1f} s after a move"),
    ]


def _seconds(walker: Walker, key: str) -> float:
    began = walker.handheld.chip.now
    walker.follow(key)
    return (walker.handheld.chip.now - began) / 1000


def heap(machine: Machine, largest: bool) -> Rows:
    pico = well_used(machine, lost_game(largest), probe.WEIGH_HEAP)
    Walker(pico, lost_game(largest)).follow(review_and_puzzle())
    if "puzzles.dat" not in checked_saves(pico):
        raise RuntimeError("the presses did not solve a puzzle")
    free = min(pico.reports[probe.HEAP_FREE]) / 1024
    maps = "the largest map" if largest else "the built-in map"
    return [(f"{machine}: a review on {maps}, the study board and a puzzle", f"at least {free:.1f} KB free")]
