"""CircuitPython's store, on a model of the drive and the nvm in which the power can fail at any step."""

import contextlib
import errno
import itertools
import random
import struct
import subprocess
from binascii import crc32
from pathlib import Path

import pytest

from engine.match import Match
from firmware.drivers.circuitpython.store import JournalledStore
from firmware.storage.archiving import archive
from firmware.storage.history_reader import read_finished
from firmware.storage.results import read_result
from firmware.storage.save_reader import read_game
from firmware.storage.saves import Save
from host_sim.desktop.stores import MemoryStore
from host_sim.emulator.circuitpython import MemoryDrive
from host_sim.records import GAMES
from tests.samples import SAMPLES
from tools.staged_games import SEED, usual

BLANK = b"\xff" * 4096
RELEASED = {path.name: path.read_bytes() for path in (SAMPLES / "stored" / "saves").iterdir()}


class PowerCut(BaseException):
    pass


def mixed(old, new, way):
    """What is left when the flash was on its way from `old` to `new`."""
    rng = random.Random(way)
    cut = rng.choice([rng.randrange(len(old) + 1), min(len(old), rng.randrange(60))])
    if way % 3 == 2:
        return bytes(
            before ^ (before ^ after) & rng.getrandbits(8) for before, after in zip(old, new, strict=True)
        )
    return new[:cut] + old[cut:] if way % 3 else old[:cut] + new[cut:]


class Board:
    """Counts each erase, each write of the nvm and each change of the drive as a step.

    The step numbered `cut_at` is left half done, in one of many ways. The model spares the drive's other
    files, which a real cut may not: that is why the drive has to be written seldom.
    """

    def __init__(self, files=(), nvm=BLANK, cut_at=None, way=0):
        self.steps, self.cut_at, self.way = [], cut_at, way
        self.drive, self.nvm = Drive(self, dict(files)), Nvm(self, nvm)
        self.signs = []
        self.store = JournalledStore(self.drive, self.nvm, self.signs.append)

    def is_cut_during(self, step):
        self.steps.append(step)
        return len(self.steps) - 1 == self.cut_at

    def restarted(self, **cut):
        return Board(self.drive.files, self.nvm.content, **cut)


class Nvm:
    """It behaves as ports/raspberrypi/common-hal/nvm/ByteArray.c does in CircuitPython."""

    def __init__(self, board, content):
        self.board, self.content = board, content

    def __len__(self):
        return len(self.content)

    def __getitem__(self, where):
        return bytearray(self.content)[where]

    def __setitem__(self, where, data):
        if isinstance(where, int):
            where, data = slice(where, where + 1), bytes([data])
        start, stop = where.start, where.stop
        assert stop - start == len(data) and stop <= len(self)
        if self.content[where].strip(b"\xff"):
            whole = self.content[:start] + data + self.content[stop:]
            self._become("erase", 0, BLANK)
            self._become("program", 0, whole)
        else:
            self._become("program", start, data)

    def _become(self, step, start, data):
        old, stop = self.content, start + len(data)
        is_cut = self.board.is_cut_during(step)
        self.content = (
            old[:start] + (mixed(old[start:stop], data, self.board.way) if is_cut else data) + old[stop:]
        )
        if is_cut:
            raise PowerCut


class Drive(MemoryDrive):
    room = 1 << 20

    def __init__(self, board, files):
        super().__init__(files)
        self.board = board

    def require_room(self, size):
        if size > self.room:
            raise OSError(errno.ENOSPC, "full")

    def write(self, name, data):
        self._change(name, data, [b"", data[: len(data) // 2], data])

    def append(self, name, data):
        self.write_at(name, len(self.files.get(name, b"")), data)

    def write_at(self, name, start, data):
        old = self.files.get(name, b"")[:start]
        self._change(name, old + data, [old, old + data[:5], old + bytes(len(data)), old + data])

    def rename(self, name, new_name):
        self._change(name, None, [self.files[name]], new_name)

    def remove(self, name):
        if name in self.files:
            self._change(name, None, [self.files[name]])

    def _change(self, name, whole, half_done, new_name=None):
        assert self.board.signs[-1] is True
        if self.board.is_cut_during("drive"):
            self.files[name] = half_done[self.board.way % len(half_done)]
            raise PowerCut
        if new_name:
            self.files[new_name] = self.files[name]
        self.files.pop(name, None)
        if whole is not None:
            self.files[name] = whole


def contents(store):
    return {name: store.read(name) for name in store.names()}


def random_changes(seed, count):
    """Yield each change with the files as they are after it. Some files come back to what they once were."""
    rng, expected = random.Random(seed), MemoryStore(RELEASED)
    for number in range(count):
        name = rng.choice(["zysk.tip", "gonitwa.tip", "zysk.log", "settings.dat", "nowość"])
        old = expected.read(name)
        data = rng.randbytes(rng.choice([0, 1, 30, 120, 400]))
        edited = (old or b"")[:900]
        edited = rng.choice(
            [edited[:4] + data[:1] + edited[5:-4] + data[:6], edited[:-9], edited + data[:90]]
        )
        change = rng.choices(
            [
                ("write", name, edited),
                ("write", name, data),
                ("write", "settings.dat", RELEASED["settings.dat"]),
                ("append", name, data),
                ("remove", name),
                ("rename", name, f"past-{number}") if old is not None else ("remove", name),
                (rng.choice(["write", "append"]), f"large-{number}", rng.randbytes(10_000)),
            ],
            [30, 10, 10, 20, 4, 1, 1],
        )[0]
        getattr(expected, change[0])(*change[1:])
        yield change, dict(expected.files)


def make(board, change):
    getattr(board.store, change[0])(*change[1:])


@pytest.mark.parametrize("seed", range(4))
def test_it_holds_what_a_plain_store_would_across_restarts(seed):
    board = Board(RELEASED)
    for number, (change, expected) in enumerate(random_changes(seed, 400)):
        make(board, change)
        assert contents(board.store) == contents(board.restarted().store) == expected
        assert board.signs == [True, False] * (len(board.signs) // 2)
        if number % 37 == 0:
            board = board.restarted()
    board.store.move_to_drive()
    assert (board.drive.files, board.nvm.content) == (expected, BLANK)


@pytest.mark.parametrize("seed", range(2))
def test_a_cut_at_any_step_loses_at_most_the_change_that_was_being_made(seed):
    board, before, cut_steps = Board(RELEASED), RELEASED, set()
    for change, after in random_changes(seed, 150):
        start, board = board, board.restarted()
        make(board, change)
        for cut_at, way in itertools.product(range(len(board.steps)), range(6)):
            cut = start.restarted(cut_at=cut_at, way=way + 6 * len(before))
            with pytest.raises(PowerCut):
                make(cut, change)
            cut_steps.add(cut.steps[-1])
            again = cut.restarted()
            found = contents(again.store)
            if change[1].startswith("large") and change[1] in found:  # The drive holds a part of a new file.
                assert found | {change[1]: change[2]} == after
            else:
                assert found in (before, after)
            again.store.append("zysk.log", b"more")
            found["zysk.log"] = found.get("zysk.log", b"") + b"more"
            assert contents(again.restarted().store) == found
        before = after
    assert cut_steps == {"erase", "program", "drive"}


def test_two_cuts_while_the_journal_moves_lose_nothing():
    start = Board(RELEASED)
    start.store.write("settings.dat", b"changed for a while")
    start.store.append("zysk.log", b"a block")
    start.store.write("zysk.tip", b"a tip")
    start.store.remove("gonitwa.tip")
    start.store.write("settings.dat", RELEASED["settings.dat"])
    expected, whole = contents(start.store), start.restarted()
    whole.store.move_to_drive()
    steps = range(len(whole.steps))
    for first, second, way in itertools.product(steps, steps, range(24)):
        board = start
        for cut_at in (first, second):
            board = board.restarted(cut_at=cut_at, way=way)
            with contextlib.suppress(PowerCut):
                board.store.move_to_drive()
        board = board.restarted()
        board.store.move_to_drive()
        assert board.drive.files == expected


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_saved_a_hundred_times_between_two_writes_of_the_drive(game):
    played, board = usual(game, SEED), Board()
    match, save = Match(GAMES[game].start, played.terms), Save(board.store, game)
    drive_written_at = []
    for action in played.actions:
        match.play(action)
        save.write(match)
        if board.signs:
            drive_written_at.append(match.count)
            board.signs.clear()
    assert drive_written_at[0] == 1 and len(drive_written_at) > 1  # The first save writes the map.
    assert min(later - earlier for earlier, later in itertools.pairwise(drive_written_at)) > 100
    assert read_game(board.restarted().store, game)[1] == played.actions
    archive(save, match)
    assert board.signs == [True, False]
    assert read_finished(board.store, game, read_result(board.store, game, 0))[1] == played.actions


@pytest.mark.parametrize("from_the_pc", [None, b"shorter", RELEASED["zysk.log"] + b"longer"])
def test_a_file_that_a_pc_changed_wins_and_the_others_keep_their_changes(from_the_pc):
    board = Board(RELEASED)
    for name in ("zysk.log", "gonitwa.log"):
        board.store.append(name, b"a block")
    board.store.write("settings.dat", b"ours")
    board.drive.files |= {"settings.dat": b"the PC's", "zysk.log": from_the_pc}
    board.drive.files = {name: data for name, data in board.drive.files.items() if data}
    expected = board.drive.files | {"gonitwa.log": RELEASED["gonitwa.log"] + b"a block"}
    board = board.restarted()
    assert contents(board.store) == expected
    board.store.append("zysk.log", b"next")
    expected["zysk.log"] = (from_the_pc or b"") + b"next"
    assert contents(board.restarted().store) == expected
    cut = board.restarted(cut_at=1)
    with pytest.raises(PowerCut):
        cut.store.move_to_drive()
    assert cut.restarted().store.read("settings.dat") == b"the PC's"


def test_a_full_drive_is_an_oserror_and_nothing_is_lost():
    board = Board(RELEASED)
    board.drive.room, blocks = 0, 0
    with pytest.raises(OSError, match="full"):
        while blocks < 100:
            board.store.append("zysk.log", bytes(100))
            blocks += 1
    expected = RELEASED | {"zysk.log": RELEASED["zysk.log"] + bytes(100 * blocks)}
    assert blocks > 30 and "drive" not in board.steps
    assert contents(board.store) == contents(board.restarted().store) == expected


def test_starting_and_handing_over_an_empty_journal_write_nothing():
    board = Board(RELEASED)
    board.store.move_to_drive()
    assert contents(board.store) == RELEASED and board.steps == board.signs == []


def test_what_another_program_left_in_the_nvm_is_ignored():
    board = Board(RELEASED, random.Random(0).randbytes(4096))
    board.store.write("zysk.tip", b"a tip")
    assert contents(board.restarted().store) == RELEASED | {"zysk.tip": b"a tip"}


def test_a_newer_versions_journal_is_set_aside_on_the_drive():
    newer = b"PRLJ\x02 who knows what".ljust(4096, b"\xff")
    board = Board(RELEASED, newer)
    board.store.write("zysk.tip", b"a tip")
    assert board.drive.files == RELEASED | {f"aside-0-journal-{crc32(newer):08x}": newer}


def test_the_frozen_journal_still_opens():
    """Never change this sample: handhelds hold journals like it. It lies over the released saves."""
    board = Board(RELEASED, (SAMPLES / "journal" / "version-1.bin").read_bytes())
    expected = RELEASED | {
        "zysk.log": RELEASED["zysk.log"] + b"a block",
        "zysk.tip": b"the first tip, longer",
    }
    del expected["gonitwa.tip"]
    assert contents(board.store) == expected | {"crash.txt": b"a new file"}


def test_the_layout_is_the_one_in_the_manual():
    def framed(record):
        sized = struct.pack("<H", len(record)) + record
        return sized + struct.pack("<I", crc32(sized))

    board = Board({"old": b"abc"})
    board.store.append("old", b"d")
    board.store.write("new", b"0123456789")
    board.store.write("new", b"01x3456789")
    board.store.remove("old")
    records = [
        b"\1\3\0\0\0" + struct.pack("<I", crc32(b"abc")) + b"old",
        b"\3\0d",
        b"\1\xff\xff\xff\xff\0\0\0\0new",
        b"\2\x010123456789",
        b"\4\1\x0a\0\2\0\1x",
        b"\5\0",
    ]
    assert board.nvm.content == (b"PRLJ\1\xff\xff" + b"".join(map(framed, records))).ljust(4096, b"\xff")


ERASING_AMONG_CRUMBS = """
from firmware.drivers.circuitpython.journal import Journal

journal, crumbs = Journal(bytearray(4096)), [None] * 1000
try:
    for at in range(len(crumbs)):
        crumbs[at] = bytes(200)
except MemoryError:
    for at in range(0, at, 4):
        crumbs[at] = None
try:
    bytes(1024)
except MemoryError:
    journal.erase()
crumbs = None
print(set(journal.nvm))
"""


def test_the_journal_is_erased_when_the_free_heap_is_all_in_crumbs(micropython):
    command = [micropython, "-X", "heapsize=64k", "-c", ERASING_AMONG_CRUMBS]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=60)
    assert done.stdout == "{255}\n", done.stdout + done.stderr
