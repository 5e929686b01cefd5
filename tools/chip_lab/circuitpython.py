"""The speed and the heap of the games under CircuitPython."""

import statistics

from engine.seeded_noise import seeded_noise
from tools.chip_lab.machines import Machine, Rows, checked_saves
from tools.emulator import probe
from tools.staged_games import SEED, is_choosing_a_way, staged, switch_on_circuitpython, usual

_TURNS = 8

# These lines tell how long each turn of Zysk's second seat took, from its roll to the next seat's.
_TIME_TURNS = f"""
import time
from firmware.play.turn_loop import TurnLoop
def timed(loop, take_turn=TurnLoop.take_turn, began=[0]):
    theirs = loop._match.state.turn == 1
    began[0] = began[0] or theirs and time.monotonic_ns()
    yield from take_turn(loop)
    if theirs and loop._match.state.turn != 1:
        tell({probe.MICROS}, (time.monotonic_ns() - began[0]) // 1000)
        began[0] = 0
TurnLoop.take_turn = timed
""".encode()


def zysk_turns(machine: Machine) -> Rows:
    """A computer's turn includes any extra rolls, and the pauses that let a player follow it."""
    saves = staged(usual("zysk", SEED), 3, 0.2, is_choosing_a_way)
    pico = switch_on_circuitpython(machine.image, machine.board, saves, _TIME_TURNS)
    pico.settle()
    first_start, pico = pico.now, pico.power_cycled(seeded_noise(SEED))
    pico.settle()
    pico.press("a")
    presses = [pico.tap(key) for key in ("left", "right", "up", "down")]
    turns: list[float] = []
    while len(turns) < _TURNS and "zysk.log" in checked_saves(pico):
        pico.press("a")
        turns = [micros / 1e6 for micros in pico.reports[probe.MICROS]]
    later = turns[1:]
    return [
        (f"{machine}: the first start", f"{first_start / 1000:.1f} s"),
        (f"{machine}: power to menu", f"{(pico.panel.lit_at or 0) / 1000:.1f} s"),
        (f"{machine}: a cursor press in Zysk", f"{statistics.median(ms for ms in presses if ms):.0f} ms"),
        (
            f"{machine}: a computer's turn in Zysk",
            f"{turns[0]:.1f} s at first; then {statistics.median(later):.1f} s, at worst {max(later):.1f}",
        ),
    ]


def gonitwa_move(machine: Machine, level: int) -> Rows:
    """One move without viper, in the opening of the usual game."""
    thinking = f"""
import time
from engine.game import finish
from engine.gonitwa import opponent, start
from engine.rng import Rng
from firmware.drivers.folder import SAVES, Folder
from firmware.storage.save_reader import read_save
from firmware.storage.saves import Save
terms, tape = read_save(Save(Folder(SAVES), "gonitwa"))
state = start(terms)
for action in tape.read(0, len(tape)):
    state.apply(action)
computer = opponent.Computer(state)
finish(computer.think(state, 1, Rng(1)))
began = time.monotonic_ns()
finish(computer.think(state, {level}, Rng(1)))
tell({probe.MICROS}, (time.monotonic_ns() - began) // 1000)
"""
    saves = staged(usual("gonitwa", SEED), 1, 0.1)
    pico = switch_on_circuitpython(machine.image, machine.board, saves, thinking.encode())
    assert pico.chip.run(60_000, lambda: pico.reports[probe.MICROS])
    return [(f"{machine}: a move at level {level}", f"{pico.reports[probe.MICROS][0] / 1e6:.1f} s")]
