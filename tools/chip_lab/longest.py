"""Whether the longest games fit the heap, as they are resumed, played, filed and replayed."""

from functools import cache

from engine.game import Terms
from engine.match import Match
from firmware.app import find_game
from firmware.play.turns import MOST_ACTIONS
from host_sim.deploy.build.filesystem import Files
from host_sim.games.selfplay import play_out
from host_sim.maps import load_map
from tools.chip_lab.heap import margin, weigh_or_take, well_used
from tools.chip_lab.machines import Machine, Rows, checked_saves
from tools.chip_lab.walker import Walker
from tools.staged_games import SAMPLE_MAPS, SEED, dragged_out_gonitwa, is_choosing_a_way, staged

_ROUNDS = 999
_ACTIONS_PLAYED = 60
_LONGEST_GONITWA = 4400  # actions. The draw rule allows little more.
_REVIEWED_MS = 3000  # The whole review would take the emulator an hour.


def zysk(machine: Machine, largest: bool, ballast: int) -> Rows:
    """It is resumed shortly before it has MOST_ACTIONS, left, resumed, and played until it is ended."""
    saves = _endless_zysk(largest, MOST_ACTIONS - _ACTIONS_PLAYED)
    walker = _start(machine, saves, ballast)
    walker.follow("@resume.zysk b @hint b @leave @resume b @survey up left b b @log b b")
    walker.finish("zysk")
    walker.follow("left left b b @results a @replay right right b")
    name = f"Zysk of {MOST_ACTIONS:,} actions on the {'largest map' if largest else 'Baltic'}"
    return _rows(machine, walker, name, ballast)


def gonitwa(machine: Machine, ballast: int) -> Rows:
    saves = staged(dragged_out_gonitwa(_LONGEST_GONITWA), 3, 0.99)
    walker = _start(machine, saves, ballast)
    walker.follow("@resume.gonitwa b @hint a b @undo b @surrender right a")
    walker.follow("left @replay left a b @leave-study b b @results a @result left >review")
    walker.handheld.tap("a")
    walker.handheld.chip.run(_REVIEWED_MS)
    return _rows(machine, walker, f"Gonitwa of {_LONGEST_GONITWA:,} actions", ballast)


def _start(machine: Machine, saves: Files, ballast: int) -> Walker:
    return Walker(well_used(machine, saves, weigh_or_take(ballast)), saves)


def _rows(machine: Machine, walker: Walker, name: str, ballast: int) -> Rows:
    if not any(file.endswith(".results") for file in checked_saves(walker.handheld)):
        raise RuntimeError("the chip did not file the game that the simulator did")
    return [(f"{machine}: {name}", margin(walker.handheld, ballast))]


@cache
def _endless_zysk(largest: bool, actions: int) -> Files:
    """A person and three computers of level 3. Credit keeps them all in the game."""
    game, board = find_game("zysk"), load_map(str(SAMPLE_MAPS / "zysk-largest.toml") if largest else "baltyk")
    rules = dict(game.rule_sets)["family-rules"] | {"rounds": _ROUNDS}
    match = Match(game.start, Terms("zysk", board.data, [1] * 4, rules, SEED))
    play_out(match, game.load_computer()(match.state), SEED)
    assert match.count > actions
    return staged(match, 3, actions / match.count, is_choosing_a_way)
