"""Presses random buttons for one power-on. It runs on the unix port, on the chip and on CPython.

Now and then `run` prints what a save should hold, and waits for test_monkey.py to check that. So the check
takes none of the games' heap. Any fault is an exception.
"""

import gc
import sys
from binascii import crc32

from engine.rng import Rng
from engine.seeded_noise import seeded_noise
from engine.tape import Tape
from firmware.drivers.base_device import garbage_limit, release
from firmware.drivers.folder import Folder
from firmware.drivers.save_folder import SaveFolder
from firmware.storage.piecewise import checksum_of
from firmware.storage.saves import Save

NONE, UP, DOWN, LEFT, RIGHT, A, B, X, Y = range(9)
FOREVER = -1
ON_MICROPYTHON = sys.implementation.name == "micropython"
MOODS = (  # each lasts a while, so that it both wanders through menus and finishes games
    (UP, DOWN, LEFT, RIGHT, A, A, A, B, X, Y),
    (UP, DOWN, LEFT, RIGHT, A, A, A, A, A, A),
    (X, A, A, DOWN, A, A),
    (DOWN, A, B, B, UP),
)
PATIENCE = 150  # presses of any button that may leave the picture as it was


class Tracer:
    """A canvas that only keeps a checksum of what it is told."""

    def __init__(self, width, height):
        self.width, self.height, self.rows = width, height, height
        self.checksum = self.frames = 0

    def note(self, *values):
        self.checksum = crc32(repr(values).encode(), self.checksum)

    def clip(self, x, y, width, height):
        assert x >= 0 and y >= 0 and x + width <= self.width and y + height <= self.height
        return height

    def rect(self, *arguments):
        pass

    mask = text = rect

    def send(self):
        self.frames += 1


class Platform:
    letters, noise_name, has_speaker, has_backlight = "ABXY", "seed", True, True
    pace, animates, errand, store_lags, stick = 10, False, 0, False, b""
    held_actions = 0

    def __init__(self, assets, saves, canvas, buttons, seed):
        self.assets, self.store, self.canvas = Folder(assets), SaveFolder(saves), canvas
        self.buttons, self.noise = buttons, seeded_noise(seed)

    def enter_game(self, game, errand):
        """A chip would restart for the second game. This heap must hold the names of both."""
        if ON_MICROPYTHON:
            __import__("firmware.drivers.names_of_" + game)

    def release(self, modules):
        if ON_MICROPYTHON:
            release(modules)
            gc.threshold(garbage_limit())

    def play(self, notes):
        pass

    set_brightness = play

    def battery_low(self):
        return False


class Witness:
    """Notes each match as it is saved, and whether it ended."""

    def __init__(self):
        self.match, self.name, self.finished = None, "", 0
        write, clear_shelf, rename = Save.write, Save.clear_shelf, SaveFolder.rename

        def written(save, match):
            write(save, match)
            self.match, self.name = match, save.name

        def cleared(save):
            if self.match:  # It is still to be reported.
                actions, self.match.tape = bytes(self.match.actions), Tape()
                self.match.tape.extend(actions)
            clear_shelf(save)

        def renamed(store, name, new_name):
            rename(store, name, new_name)
            if new_name.startswith("past-"):  # The game has been filed away.
                self.match = None
                self.finished += 1

        Save.write, Save.clear_shelf, SaveFolder.rename = written, cleared, renamed

    def report(self, await_check):
        """Whenever the screens wait, the store must hold all that was played."""
        match, self.match = self.match, None
        if match:
            print("saved", self.name, checksum_of(match.tape.parts(0, match.count)))
            await_check()


def describe(app, canvas):
    for layer in app.stage.layers:
        for item in layer:
            canvas.note(
                [
                    part.encode() if isinstance(part, str) else part
                    for part in item
                    if isinstance(part, (int, str))
                ]
            )


def tidy():
    """Collect garbage as the handheld's main loop does, and return the heap that is in use."""
    if not ON_MICROPYTHON:
        return 0
    gc.collect()
    gc.threshold(garbage_limit())
    return gc.mem_alloc()


def run(width, height, buttons, seed, presses, await_check=input):
    """The folders "assets" and "saves" must be at hand. The last line printed is a Run of test_monkey.py."""
    rng, canvas, witness = Rng(seed), Tracer(width, height), Witness()
    platform = Platform("assets", "saves", canvas, buttons, seed)
    own = most = tidy()
    from firmware.app import App

    app, mood, unchanged = App(platform), MOODS[0], 0
    wait = app.step(NONE)
    tidy()
    for press in range(presses):
        if not rng.below(40):
            mood = MOODS[rng.below(len(MOODS))]
        key, frames = mood[rng.below(len(mood))], canvas.frames
        if unchanged > 2:  # Its mood may lack the only button that leads on.
            key = buttons[rng.below(len(buttons))]
        wait = app.step(key if key in buttons else DOWN)
        for _ in range((0, 3, 400, 400)[rng.below(4)]):
            if wait != FOREVER:
                wait = app.step(NONE)
        if "firmware.play.turns" not in sys.modules:
            witness.match = None
        if wait == FOREVER:
            most = max(most, tidy())
        unchanged = 0 if canvas.frames != frames else unchanged + 1
        assert unchanged < PATIENCE, f"a dead end at press {press}"
        if wait == FOREVER and not rng.below(10):
            witness.report(await_check)
            describe(app, canvas)
    witness.report(await_check)
    print(canvas.checksum, canvas.frames, witness.finished, own, most - own)
