"""The files that a handheld gets, run on MicroPython's unix port, against the source's play on CPython.

They are stripped, compiled and imported from the archive, and they start from main.py. The real drivers run,
and the frame and the search kernel are machine code. Only the instruction set differs from a Pico's.
"""

import os
import platform
import sys
from contextlib import ExitStack

import pytest

from firmware.app import App
from firmware.storage.finished_games import stored_games
from host_sim.deploy.build import contents, inlining
from host_sim.deploy.build.chips import Chip
from host_sim.deploy.build.uses import Uses
from host_sim.formats.board_file import DEFAULT_BOARD, load_board
from host_sim.formats.stored_games import read_finished, read_game
from host_sim.formats.stores import MemoryStore
from host_sim.records.past import past_games
from host_sim.sim.desktop.platform import Desktop
from host_sim.sim.desktop.pressing import press
from tests.firmware.unix_port.handheld import Stopped, UnixHandheld
from tools.staged_games import late_saves
from tools.tour import buttons_of

pytestmark = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64") and not os.environ.get("CI"),
    reason="the stand-ins for the chip's registers need Linux on x86-64",
)

SEED = 1
KERNEL = "engine/gonitwa/ai/kernel.py"


class Differs(AssertionError):
    pass


class Pair:
    """The shipped program and the simulator, which must show and store the same after every press."""

    def __init__(self, handheld, saves):
        self.handheld = handheld
        self.desktop = Desktop(handheld.board, None, seed=SEED)
        self.desktop.store = MemoryStore(saves)
        self.app = App(self.desktop)
        press(self.app, "")
        handheld.settle()
        self.compare("power-on")

    def press(self, route):
        for name in buttons_of(self.app, route):
            self.handheld.press(name)
            press(self.app, name)
            self.compare(name)

    def picture(self):
        return self.desktop.canvas.picture().tobytes()

    def actions(self, game):
        return read_game(self.desktop.store, game)[1]

    def compare(self, last):
        saves = self.handheld.saves()
        if "crash.txt" in saves:
            raise Stopped(saves["crash.txt"].decode())
        if stored(MemoryStore(saves)) != stored(self.desktop.store):
            raise Differs(f"the saves differ after {last}")
        if self.handheld.picture().tobytes() != self.picture():
            raise Differs(f"the pictures differ after {last}")


def stored(store):
    """The bytes may differ, because MicroPython writes the keys of a dictionary in another order."""
    games = {name: read_game(store, name) for name in stored_games(store)}
    games |= {name: read_finished(store, *kept) for name, kept in past_games(store).items()}
    return store.names(), {name: (vars(terms), actions) for name, (terms, actions) in games.items()}


@pytest.fixture
def switch_on(micropython, tmp_path):
    with ExitStack() as running:

        def start(board_id, saves):
            handheld = UnixHandheld(micropython, tmp_path, load_board(board_id), saves, SEED)
            return Pair(running.enter_context(handheld), saves)

        yield start


def ask_for_a_hint(pair):
    before = pair.picture()
    pair.press("x")
    assert pair.picture() != before


def play_gonitwa(pair):
    """Play on until the pawns meet, so that the search has captures to weigh."""
    pair.press("@game.gonitwa @new @start a a")
    before = len(pair.actions("gonitwa"))
    for _ in range(4):
        pair.press("a " * 8)
        ask_for_a_hint(pair)
        pair.press("a")
    assert len(pair.actions("gonitwa")) > before + 60  # A press makes one action at most.


def test_a_new_game_of_gonitwa_with_hints_and_the_computers_moves(switch_on):
    play_gonitwa(switch_on(DEFAULT_BOARD, {}))


def test_a_new_game_of_zysk_with_a_hint_and_the_computers_turns(switch_on):
    pair = switch_on("picosystem", {})
    pair.press("@game.zysk @new @start a a a")
    ask_for_a_hint(pair)
    before = len(pair.actions("zysk"))
    pair.press("a " * 20)
    assert len(pair.actions("zysk")) > before + 30


def test_both_games_are_resumed_and_played_to_their_results_on_the_small_screen(switch_on):
    pair = switch_on("sprig", late_saves())
    for game in ("zysk", "gonitwa"):
        pair.press(f">resume.{game}")
        for _ in range(60):
            if f"{game}.log" not in pair.desktop.store.names():
                break
            pair.press("a")
        assert pair.handheld.saves()[f"{game}.results"]
        pair.press("b b")


def test_a_wrong_inlining_is_noticed(switch_on, monkeypatch):
    class WrongUses(Uses):
        def __init__(self, modules, constants):
            super().__init__(modules, constants)
            for node in self.numbers:
                if getattr(node, "id", "") == "PAWN":  # Gonitwa's computer now likes to lose its pawns.
                    self.numbers[node] *= -1

    monkeypatch.setattr(inlining, "Uses", WrongUses)
    monkeypatch.setattr(contents, "_program", contents._program.__wrapped__)
    pair = switch_on(DEFAULT_BOARD, {})
    with pytest.raises(Differs):
        play_gonitwa(pair)


def test_a_kernel_that_is_broken_only_as_machine_code_is_noticed(switch_on, monkeypatch):
    program = contents._program("micropython", Chip.RP2040)
    monkeypatch.setitem(program, KERNEL, program[KERNEL].replace("ptr16(", "ptr8("))
    pair = switch_on(DEFAULT_BOARD, {})
    with pytest.raises((Differs, Stopped)):
        play_gonitwa(pair)
