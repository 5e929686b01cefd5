"""CircuitPython's store, on a model of the drive in which the power can fail at any erase or write."""

import errno
import random
import struct
import subprocess
from binascii import crc32
from collections import Counter
from pathlib import Path

import pytest

from firmware.drivers.circuitpython.container import Unusable
from firmware.drivers.circuitpython.notices import NOTICES, show
from host_sim.formats.board_file import load_board
from host_sim.formats.container import unpacked
from host_sim.formats.stores import MemoryStore
from host_sim.sim.desktop.platform import Desktop
from tests.firmware.fat_drive import BLANK, Handheld
from tests.samples import SAMPLES
from tools.chip_lab.machines import ONE_OF_EACH_SIZE
from tools.chip_lab.power_cuts import ELSEWHERE, HARMLESS, WRONG_SAVES, judge

RELEASED = {path.name: path.read_bytes() for path in (SAMPLES / "stored" / "saves").iterdir()}
JOURNAL = (SAMPLES / "journal" / "version-1.bin").read_bytes()
PROGRAM = {"code.py": b"start()", "prl/games.mpy": random.Random(0).randbytes(450_000)}
CONTAINER = "prl-saves/saves.bin"


def installed(saves=RELEASED, **how):
    return Handheld(**how).put(PROGRAM | {f"prl-saves/{name}": data for name, data in saves.items()})


def contents(store):
    return {name: store.read(name) for name in store.names()}


def random_changes(seed, count):
    """Yield each change with the files as they are after it."""
    rng, expected = random.Random(seed), MemoryStore(RELEASED)
    names = ["zysk.tip", "gonitwa.tip", "zysk.log", "settings.dat", "nowość"]
    for _ in range(count):
        name, data = rng.choice(names), rng.randbytes(rng.choice([0, 1, 90, 256, 257, 512, 4096, 9000]))
        parts = data[:100], b"", data[100:]
        change = rng.choice([("write", name, *parts), ("append", name, *parts)] * 3 + [("remove", name)])
        if name in expected.files and rng.random() < 0.15:
            change = ("rename", name, rng.choice(names))
        getattr(expected, change[0])(*change[1:])
        yield change, dict(expected.files)


def make(store, change):
    getattr(store, change[0])(*change[1:])


def with_holes(handheld):
    """Leave the free room in pieces of every length, as updates do."""
    rng = random.Random(1)
    handheld.put({f"old/{number}": bytes(rng.randrange(1, 14_000)) for number in range(24)})
    for number in range(0, 24, 2):
        handheld.fat.remove(f"/old/{number}")
    return handheld.restarted()


@pytest.mark.parametrize("drive", [{}, {"cluster": 1024}, {"size": 3 << 20}], ids=str)
def test_it_holds_what_a_plain_store_would_across_restarts(drive):
    handheld = installed(**drive)
    store = handheld.start()
    for number, (change, expected) in enumerate(random_changes(len(str(drive)), 200)):
        make(store, change)
        assert contents(store) == expected
        name, start = change[1], number * 41 % 5000
        assert store.size(name) == MemoryStore(expected).size(name)
        assert store.read(name, start, 4100) == MemoryStore(expected).read(name, start, 4100)
        if number % 37 == 0:
            room, handheld = store.room(), handheld.restarted()
            store = handheld.start()
            assert (store.room(), handheld.flash.steps) == (room, [])
    assert unpacked({"saves.bin": handheld.files()[CONTAINER]}, "") == expected


@pytest.mark.parametrize("lie", [lambda handheld: handheld, with_holes], ids=["whole", "in pieces"])
def test_a_cut_at_any_step_loses_at_most_the_change_that_was_being_made(lie):
    handheld = lie(installed())
    handheld.start()
    handheld = handheld.restarted()
    image, store = handheld.image(), handheld.start()
    for handheld.flash.change, (change, _) in enumerate(random_changes(0, 30)):
        make(store, change)
    assert judge(image, handheld.flash.steps) == {HARMLESS: 3 * len(handheld.flash.steps)}


def test_the_judge_of_cuts_notices_a_closed_container_and_a_page_written_in_place():
    handheld = installed()
    handheld.start()
    handheld = handheld.restarted()
    image, store = handheld.image(), handheld.start()
    page = store.find("zysk.log")[3][0]
    store.free[:] = type(store.free)(
        "H", [n if n == page else 0 for n in range(page % 8, 8 * len(store.free), 8)]
    )
    store.write("zysk.tip", b"a tip")
    store.file.close()
    assert set(judge(image, handheld.flash.steps)) == {ELSEWHERE, WRONG_SAVES} | {HARMLESS}


def images_at_cuts(image, steps):
    image = bytearray(image)
    for step in steps:
        for left in step.cuts():
            image[step.start : step.start + len(left)] = left
            yield step, bytes(image)


def test_a_handheld_goes_on_after_any_cut():
    handheld = installed()
    handheld.start()
    handheld = handheld.restarted()
    image, nvm = handheld.image(), handheld.nvm
    handheld.start().append("zysk.log", bytes(5000))
    for _, cut in images_at_cuts(image, handheld.flash.steps):
        again = Handheld(cut, nvm)
        store = again.drive.open_store()
        found = contents(store)
        assert found in (RELEASED, RELEASED | {"zysk.log": RELEASED["zysk.log"] + bytes(5000)})
        store.write("new", bytes(6000))
        assert contents(again.restarted().drive.open_store()) == found | {"new": bytes(6000)}


def test_a_small_save_costs_one_erase_and_the_erases_go_round_across_restarts():
    handheld, erases = installed(), Counter()
    handheld.start()
    for _ in range(8):
        handheld = handheld.restarted()
        store = handheld.start()
        for number in range(40):
            store.write("zysk.tip", bytes(80 + number))
        erases.update(step.start for step in handheld.flash.steps if step.after == BLANK)
    assert erases.total() == 320 and max(erases.values()) <= 5


def test_a_hundred_games_fit_beside_two_long_ones_in_progress():
    store = installed({}).start()
    for number in range(30):  # The worst case: most volumes are just over a page.
        store.write(f"gonitwa-volume-{number:04}.dat", bytes(4100 if number < 24 else 400))
    for name, size in {
        "results.dat": 9000,
        "zysk.log": 25_000,
        "gonitwa.log": 25_000,
        "zysk.tip": 120,
    }.items():
        store.write(name, bytes(size))
    assert store.room() >= 48 * 1024


@pytest.mark.parametrize(("size", "name_length"), [(4096, 8), (200, 8), (1, 100)])
def test_a_full_store_is_an_oserror_and_loses_nothing_and_can_be_emptied(size, name_length):
    handheld = installed()
    store, expected = handheld.start(), dict(RELEASED)
    with pytest.raises(OSError) as refusal:
        for number in range(1000):
            room, name = store.room(), str(number).zfill(name_length)
            store.write(name, bytes(size))
            expected[name] = bytes(size)
    assert (refusal.value.args[0], room) == (errno.ENOSPC, 0) and contents(store) == expected
    store = handheld.restarted().start()
    assert contents(store) == expected
    for name in expected:
        store.remove(name)
    assert store.room() > 300_000


def test_the_released_saves_and_the_frozen_journal_open_whole():
    """Never change this sample: handhelds hold journals like it. It lies over the released saves."""
    handheld = installed(nvm=JOURNAL)
    expected = RELEASED | {
        "zysk.log": RELEASED["zysk.log"] + b"a block",
        "zysk.tip": b"the first tip, longer",
        "crash.txt": b"a new file",
    }
    del expected["gonitwa.tip"]
    assert contents(handheld.start()) == expected
    assert set(handheld.files()) == {*PROGRAM, CONTAINER}
    assert contents(handheld.restarted().start()) == expected


def test_a_journal_that_was_being_moved_or_had_been_or_that_a_pc_overtook():
    moving, moved = JOURNAL[:6] + b"\0" + JOURNAL[7:], JOURNAL[:5] + b"\0\0" + JOURNAL[7:]
    half_moved = RELEASED | {"zysk.log": RELEASED["zysk.log"] + b"a b", "zysk.tip": b""}
    whole = contents(installed(nvm=JOURNAL).start())
    assert contents(installed(half_moved, nvm=moving).start()) == whole
    assert contents(installed(nvm=moved).start()) == RELEASED
    from_the_pc = {"zysk.log": RELEASED["zysk.log"][::-1]}
    assert contents(installed(RELEASED | from_the_pc, nvm=JOURNAL).start()) == whole | from_the_pc
    assert contents(installed(nvm=random.Random(0).randbytes(4096)).start()) == RELEASED


def test_the_fullest_drive_of_a_release_opens_whole():
    """Its saves and a container of the usual size do not fit side by side."""
    saves = {f"past-{number}.log": random.Random(number).randbytes(28_000) for number in range(12)}
    assert contents(installed(saves).start()) == saves


def test_the_first_start_is_finished_after_a_cut_between_any_two_of_its_sectors():
    """A cut within a sector of the drive's tables is the one that can do harm."""
    handheld = installed(nvm=JOURNAL).restarted()
    image, expected = bytearray(handheld.image()), contents(handheld.start())
    for step in handheld.flash.steps:
        image[step.start : step.start + 4096] = step.after
        if step.after not in (BLANK, bytes(4096)):
            assert contents(Handheld(bytes(image), JOURNAL).start()) == expected


@pytest.mark.parametrize("seed", [2, 3])
def test_a_container_that_a_pc_has_put_elsewhere_opens_whole_and_is_safe_again(seed):
    handheld, rng = installed({}), random.Random(seed)
    store, expected = handheld.start(), {}
    for number in range(35 + seed * 10):  # These come to lie all over the container.
        expected[f"volume-{number}"] = rng.randbytes(4000)
        store.write(f"volume-{number}", expected[f"volume-{number}"])
    copy = handheld.files()[CONTAINER]
    other = installed({}).put({"odd": bytes(512 * seed + 1)})
    other = (with_holes(other) if seed % 2 else other).put({CONTAINER: copy})
    assert contents(other.start()) == expected

    other = other.restarted()
    image, store = other.image(), other.start()
    for other.flash.change in range(6):
        store.append(f"volume-{other.flash.change}", bytes(200))
    assert set(judge(image, other.flash.steps)) == {HARMLESS}


def test_an_older_copy_is_not_overtaken_by_the_roots_of_the_container_that_it_replaced():
    handheld = installed()
    store = handheld.start()
    for number in range(100):
        store.write("zysk.tip", bytes(number))
    handheld = handheld.restarted()
    handheld.remove("saves.bin")
    handheld = handheld.restarted()
    assert contents(handheld.start(may_begin_anew=True)) == {}


def test_a_file_from_a_pc_is_taken_in_and_the_save_that_it_replaces_is_set_aside():
    handheld = installed()
    handheld.start()
    others = {"prl-saves/saves - Copy.bin": b"a copy", "prl-saves/mine/notes.txt": b"mine"}
    handheld = handheld.restarted().put(others)
    handheld.put({"prl-saves/zysk.log": b"the PC's", "prl-saves/settings.dat": RELEASED["settings.dat"]})
    assert contents(handheld.start()) == RELEASED | {
        "zysk.log": b"the PC's",
        "aside-0-zysk.log": RELEASED["zysk.log"],
    }
    assert handheld.files().items() >= others.items()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: None, "missing"),
        (lambda data: b"", "missing"),
        (lambda data: data[:-4096], "damaged"),
        (lambda data: data[:3], "damaged"),
        (lambda data: data[:512].ljust(len(data), b"\0"), "damaged"),
        (lambda data: b"PRLS\2" + data[5:], "newer"),
    ],
)
def test_a_container_that_cannot_be_used_is_told_of_and_left_alone(spoil, cause):
    handheld = installed()
    handheld.start()
    spoilt = spoil(handheld.files()[CONTAINER])
    handheld.remove("saves.bin")
    handheld = handheld.put({} if spoilt is None else {CONTAINER: spoilt}).restarted()
    with pytest.raises(Unusable, match=cause):
        handheld.start()
    assert handheld.flash.steps == []


def test_a_drive_without_room_is_told_of_and_keeps_its_saves():
    handheld = installed()
    handheld.put({"photo": bytes(handheld.room() - 25_000)})
    with pytest.raises(Unusable, match="full"):
        handheld.start()
    handheld = handheld.restarted()
    handheld.fat.remove("/photo")
    store = handheld.start()
    assert contents(store) == RELEASED and store.room() > 250_000


@pytest.mark.parametrize("board_id", ONE_OF_EACH_SIZE)
@pytest.mark.parametrize("cause", NOTICES)
def test_each_notice_fits_the_screen(board_id, cause):
    desktop = Desktop(load_board(board_id), None)
    show(desktop.canvas, desktop.assets, cause)
    picture = desktop.canvas.picture()
    assert len(picture.getcolors()) == 3
    assert len(picture.crop((0, picture.height - 12, *picture.size)).getcolors()) == 1


def test_the_layout_is_the_one_in_the_manual():
    handheld = installed({})
    store = handheld.start()
    store.write("large", b"0123456789" * 500)
    store.write("small", b"abc")
    data, pages = handheld.files()[CONTAINER], store.find("large")[3]
    entries = b"\5\0\3\0\0\0smallabc" + b"\5\2\x88\x13\0\0large" + struct.pack("<HH", *pages)
    root = b"PRLR" + struct.pack("<IHHH", 3, store.root, len(data) // 512, 14 + len(entries)) + entries
    assert data.startswith(b"PRLS\1") and handheld.nvm.startswith(b"PRLS\1")
    assert data[store.root * 512 :].startswith(root + struct.pack("<I", crc32(root)))
    assert b"".join(data[page * 512 :][:4096] for page in pages).startswith(b"0123456789" * 500)


SAVING_AMONG_CRUMBS = """
from array import array
from firmware.drivers.circuitpython.container import empty_container
from firmware.drivers.circuitpython.store import PagedStore

class File:
    def seek(self, at): self.at = at
    def read(self, length): return bytes(flash[self.at : self.at + length])
    def write(self, block): flash[self.at : self.at + 512] = block
    def __getitem__(self, where): return flash[where.start + 512 : where.stop + 512]

flash = bytearray(512 + 8 * 4096)
flash[:4608] = empty_container()
store = PagedStore(File(), lambda: None, 1)
store.flash, store.sectors = File(), range(8)
store.free = array("H", [0] + list(range(9, 64, 8)))
store.write("zysk.log", bytes(4000))
crumbs = [None] * 1000
try:
    for at in range(len(crumbs)):
        crumbs[at] = bytes(260)
except MemoryError:
    for at in range(0, at, 4):
        crumbs[at] = None
try:
    bytes(1024)
except MemoryError:
    for _ in range(20):
        store.write("zysk.tip", b"t" * 120)
        store.append("zysk.log", b"l" * 110)
crumbs = None
print(store.read("zysk.log") == bytes(4000) + b"l" * 2200, store.names())
"""


def test_saving_needs_no_large_piece_of_heap(micropython):
    command = [micropython, "-X", "heapsize=160k", "-c", SAVING_AMONG_CRUMBS]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=60)
    assert done.stdout == "True ['zysk.log', 'zysk.tip']\n", done.stdout + done.stderr
