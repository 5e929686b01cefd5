"""Presses random buttons and pulls the battery. It runs on MicroPython's unix port, and on CPython.

Arguments: the assets' folder, the saves', width, height, the board's keys, the seed, the presses.
It prints a checksum of all that was drawn, and counts. Any fault is an exception.
"""

import gc
import sys
from binascii import crc32

from engine.rng import Rng
from engine.seeded_noise import seeded_noise
from firmware.app import App
from firmware.drivers import all_names  # noqa: F401 (the handheld learns them at its start too)
from firmware.drivers.folder import Folder
from firmware.overlays import caches, unload
from firmware.storage.save_reader import read_game
from firmware.storage.saves import Save

NONE, UP, DOWN, LEFT, RIGHT, A, B, X, Y = range(9)
FOREVER, NOBODY = -1, -2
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

    def send(self, boxes):
        self.frames += 1


class Platform:
    letters, noise_name, is_slow, has_speaker, has_backlight = "ABXY", "seed", True, True, True

    def __init__(self, assets, saves, canvas, buttons, seed):
        self.assets, self.store, self.canvas = Folder(assets), Folder(saves), canvas
        self.buttons, self.noise = buttons, seeded_noise(seed)

    def play(self, notes):
        pass

    set_brightness = play

    def battery_low(self):
        return False


class Witness:
    """Notes each match as it is saved, and whether it ended."""

    def __init__(self):
        self.match, self.finished, self.written = None, 0, -1
        write, append = Save.write, Save.append

        def written(save, match):
            self.written = -1
            write(save, match)
            self.match, self.written = match, match.count

        def appended(save, match):
            append(save, match)
            if match.state.actor == NOBODY and match.count == self.written:
                self.match = None  # only filing a game away appends what has already been written
                self.finished += 1

        Save.write, Save.append = written, appended

    def played(self):
        match, self.match = self.match, None
        return match and (match.terms.game, crc32(memoryview(match.actions)[: match.count]))


def check(store, played):
    """Whenever the screens wait, the store holds all that was played."""
    if played:
        assert crc32(read_game(store, played[0])[1]) == played[1], "a game was lost"
    assert not [name for name in store.names() if name.startswith("aside")], "a save was damaged"


def check_if_there_is_room(store, witness):
    """The monkey's own copy of a save may not fit beside the game. The next restart then checks it."""
    match = witness.match
    try:
        check(store, witness.played())
    except MemoryError:
        witness.match = match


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
    """Collect garbage as the handheld's main loop does. Its figures are half as large again here."""
    gc.collect()
    free = gc.mem_free()
    gc.threshold(4500 if free < 46_500 else min(30_000, free // 3))


def run(assets, saves, width, height, buttons, seed, presses):
    rng, canvas, witness = Rng(seed), Tracer(width, height), Witness()
    platform, resident = Platform(assets, saves, canvas, buttons, seed), list(sys.modules)
    if ON_MICROPYTHON:
        tidy()
    app, wait, mood, unchanged, restarts = None, FOREVER, MOODS[0], 0, 0
    for press in range(presses):
        if not app or not rng.below(300):
            played, app, platform.while_writing = witness.played(), None, None
            caches.clear()  # Nothing of the screens outlives a pulled battery.
            unload([name for name in sys.modules if name not in resident])
            check(platform.store, played)
            app, restarts = App(platform), restarts + 1
            wait = app.step(NONE)
        if not rng.below(40):
            mood = MOODS[rng.below(len(MOODS))]
        key, frames = mood[rng.below(len(mood))], canvas.frames
        if unchanged > 10:
            key = buttons[rng.below(len(buttons))]
        wait = app.step(key if key in buttons else DOWN)
        for _ in range((0, 3, 400, 400)[rng.below(4)]):
            if wait != FOREVER:
                wait = app.step(NONE)
        if wait == FOREVER and ON_MICROPYTHON:
            tidy()
        unchanged = 0 if canvas.frames != frames else unchanged + 1
        assert unchanged < PATIENCE, f"a dead end at press {press}"
        if wait == FOREVER and not rng.below(10):
            check_if_there_is_room(platform.store, witness)
            describe(app, canvas)
        witness.match = witness.match if "firmware.play.play_match" in sys.modules else None
    print(canvas.checksum, canvas.frames, restarts, witness.finished)


if __name__ == "__main__":
    assets, saves, width, height, buttons, seed, presses = sys.argv[1:]
    run(assets, saves, int(width), int(height), [int(key) for key in buttons], int(seed), int(presses))
