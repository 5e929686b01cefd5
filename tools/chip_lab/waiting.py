"""How long the player waits for the first screen, for a saved game to open, for a save and for a die."""

import statistics

from engine.match import Match
from firmware.storage.archiving import archive
from firmware.storage.saves import Save
from host_sim.formats.board_file import DEFAULT_BOARD
from host_sim.formats.stores import MemoryStore
from tools.chip_lab.machines import PICO, Machine, Rows, checked_saves
from tools.chip_lab.walker import Walker
from tools.emulator import probe
from tools.staged_games import SEED, dragged_out_gonitwa, on_largest_map, staged, usual
from tools.tour import follow

USUAL_GONITWA = 440  # actions: 205 plies. The draw rule allows little over ten times that

_PATIENCE_MS = 20_000

_TELL_PAUSES = f"""
def pausing(loop, began, wait, wait_for_key=Loop.wait_for_key):
    if wait > 200:
        tell({probe.PAUSES}, wait)
    return wait_for_key(loop, began, wait)
Loop.wait_for_key = pausing
""".encode()

_TIME_DICE = f"""
from time import ticks_diff, ticks_us
from engine.dice import Dice
from firmware.drivers.micropython.oscillator import read_noise
def timed(task, argument):
    began = ticks_us()
    result = task(argument)
    tell({probe.MICROS}, ticks_diff(ticks_us(), began))
    return result
dice = timed(Dice, read_noise)
for _ in range(50):
    timed(dice.below, 6)
""".encode()


def start(machine: Machine) -> Rows:
    pico = machine.switch_on({})
    pico.picture()
    lit_at = pico.panel.lit_at or 0
    rows = [(f"{machine}: power to menu", f"{lit_at:.0f} ms")]
    if machine == Machine(PICO, DEFAULT_BOARD):
        hasty = pico.power_cycled()
        hasty.chip.run(lit_at + 20)
        rows.append((f"{machine}: a press 20 ms after the menu appears", f"{hasty.tap('down'):.0f} ms"))
    return rows


def dice(machine: Machine) -> Rows:
    """The dice are timed with the real driver's reads, before the screens start."""
    micros = machine.switch_on({}, _TIME_DICE).reports[probe.MICROS]
    first, *rolls = (each / 1000 for each in micros)
    return [
        (f"{machine}: the dice's start-up test", f"{first:.0f} ms"),
        (f"{machine}: a roll", f"{statistics.median(rolls):.1f} ms, at worst {max(rolls):.0f}"),
    ]


def resume(machine: Machine, game: str, longer: int) -> Rows:
    """`longer` is how many times the usual length the game has."""
    played = usual(game, SEED, 60 * longer) if game == "zysk" else dragged_out_gonitwa(USUAL_GONITWA * longer)
    return _resume(machine, played, game.title())


def resume_on_largest_map(machine: Machine, game: str) -> Rows:
    return _resume(machine, on_largest_map(game), f"{game.title()} on the largest map")


def history(machine: Machine, count: int) -> Rows:
    """The games are Gonitwa's usual one, finished again and again."""
    store, played = MemoryStore(), usual("gonitwa", SEED)
    for _ in range(count):
        save = Save(store, "gonitwa")
        save.write(played)
        archive(save, played)
    walker = Walker(machine.switch_on(store.files), store.files)
    name = f"{machine}: with {count} finished games"
    times = []
    for route in ("@game.gonitwa", "@results"):
        *way, _ = follow(walker.app, route)
        walker.handheld.press(" ".join(way))
        times.append(walker.handheld.time("a"))
    steps = [walker.handheld.time("down") for _ in range(15)]
    checked_saves(walker.handheld)
    return [
        (
            f"{name}, in {sum(map(len, store.files.values())) // 1024} KB: entering the game",
            f"{times[0]:.0f} ms",
        ),
        (f"{name}: opening Past games", f"{times[1]:.0f} ms"),
        (f"{name}: a row down", f"{statistics.median(steps):.0f} ms, at worst {max(steps):.0f}"),
    ]


def _resume(machine: Machine, played: Match, title: str) -> Rows:
    """From Continue to the first of the last moves, and from a press there to the player's choice."""
    pico = machine.switch_on(staged(played, 1, 0.98), probe.TIME_SAVES + _TELL_PAUSES)
    pressed_at = pico.now
    pico.tap("a")
    if not pico.chip.run(_PATIENCE_MS, lambda: pico.reports[probe.PAUSES]):
        raise TimeoutError("no move was recalled")
    resumed_in, skipped_in = pico.now - pressed_at, pico.time("a")
    while len(pico.reports[probe.MICROS]) < 12 and f"{played.terms.game}.log" in checked_saves(pico):
        pico.press("a")
    saves = [micros / 1000 for micros in pico.reports[probe.MICROS]]
    name = f"{machine}: {title}, {played.count:,} actions"
    return [
        (f"{name}: resuming, to the last moves", f"{resumed_in / 1000:.2f} s"),
        (f"{name}: skipping them", f"{skipped_in / 1000:.2f} s"),
        (f"{name}: a save", f"{statistics.median(saves):.0f} ms, at worst {max(saves):.0f}"),
    ]
