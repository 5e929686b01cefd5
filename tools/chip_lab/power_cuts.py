"""What a power cut costs under CircuitPython, halfway through and just after every erase and write."""

import random
import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from firmware.drivers.circuitpython.container import CONTAINER
from firmware.drivers.folder import SAVES
from host_sim.deploy.build.filesystem import Files
from host_sim.deploy.build.uf2 import SECTOR
from host_sim.errors import BadInput
from host_sim.formats.container import unpacked
from tools.chip_lab.machines import Machine, Rows, checked_saves
from tools.emulator import probe
from tools.emulator.circuitpython import DRIVE, CircuitPico, files_in
from tools.staged_games import late_saves, switch_on_circuitpython

HARMLESS, ELSEWHERE, WRONG_SAVES = "harmless", "outside the container", "wrong saves"

_CONTAINER = f"{SAVES[1:]}/{CONTAINER}"
_PRESSES_IN_A_NEW_GAME = 6

# These lines tell how long each change of the store took, as it ends.
TIME_CHANGES = f"""
import time
def timed(change):
    def call(*arguments):
        began = time.monotonic_ns()
        change(*arguments)
        tell({probe.MICROS}, (time.monotonic_ns() - began) // 1000)
    return call
def begin(loop, device, screens, begin=Loop.__init__):
    for name in ("write", "append", "rename", "remove"):
        setattr(device.store, name, timed(getattr(device.store, name)))
    begin(loop, device, screens)
Loop.__init__ = begin
""".encode()


@dataclass(frozen=True)
class Step:
    """One erase or write of the flash."""

    change: int  # the number of the store's change that it belongs to
    start: int  # in the drive
    before: bytes
    after: bytes

    def cuts(self) -> Iterator[bytes]:
        """What a cut may leave there: half of the bytes done, each bit done or not, and all of it done."""
        half, size = len(self.before) // 2, len(self.before)
        yield self.after[:half] + self.before[half:]
        before, after = int.from_bytes(self.before), int.from_bytes(self.after)
        yield (before ^ (before ^ after) & random.Random(self.start).getrandbits(8 * size)).to_bytes(size)
        yield self.after


def recorded(pico: CircuitPico) -> list[Step]:
    """The list grows as the handheld runs, which needs TIME_CHANGES in its prelude."""
    steps: list[Step] = []
    changes = pico.reports[probe.MICROS]
    pico.watch_flash(lambda at, old, new: steps.append(Step(len(changes), at - DRIVE.start, old, new)))
    return steps


def judge(drive_image: bytes, steps: list[Step]) -> Counter[str]:
    """Count the cuts by their outcome, for steps that began on this drive.

    A cut is harmless if its sector holds nothing but a part of the container, and the saves are as they were
    before the change or as they are after it. The FAT, directories and other files are then untouched.
    """
    outcomes = Counter[str]()
    offsets = {
        sector: _offset_in_container(drive_image, sector) for sector in {s.start // SECTOR for s in steps}
    }
    container = bytearray(files_in(drive_image).get(_CONTAINER, b""))
    saves = _saves_in(container)
    for change in dict.fromkeys(step.change for step in steps):
        found = []
        for step in (step for step in steps if step.change == change):
            offset = offsets[step.start // SECTOR]
            for left in step.cuts():
                if offset is None:
                    outcomes[ELSEWHERE] += 1
                    continue
                at = offset + step.start % SECTOR
                container[at : at + len(left)] = left
                found.append(_saves_in(container))
        before, saves = saves, _saves_in(container)
        outcomes.update(
            HARMLESS if cut is not None and cut in (before, saves) else WRONG_SAVES for cut in found
        )
    return outcomes


def _offset_in_container(drive_image: bytes, sector: int) -> int | None:
    """Fill a sector with noise, and see whether all of that shows in the container, and nothing elsewhere."""
    start, noise = sector * SECTOR, random.Random(sector).randbytes(SECTOR)
    blocks = range(start, start + SECTOR, 512)
    files = files_in(drive_image)
    if sector < 0 or not all(drive_image[at : at + 512] in files.get(_CONTAINER, b"") for at in blocks):
        return None
    try:
        spoilt = files_in(drive_image[:start] + noise + drive_image[start + SECTOR :])
    except OSError:
        return None
    offset = spoilt.get(_CONTAINER, b"").find(noise)
    return offset if offset >= 0 and spoilt | {_CONTAINER: b""} == files | {_CONTAINER: b""} else None


def _saves_in(container: bytearray) -> Files | None:
    try:
        return unpacked({CONTAINER: bytes(container)}, SAVES)
    except BadInput:
        return None


def in_play(machine: Machine, game: str) -> Rows:
    """A game is resumed and played to its end. Then a new one is begun, and played for a while."""
    saves = {name: data for name, data in late_saves().items() if name.startswith((game, "settings"))}
    pico = switch_on_circuitpython(machine.image, machine.board, saves, TIME_CHANGES)
    steps = recorded(pico)
    pico.settle()
    drive_image, at_first = pico.drive_image(), _erases(steps)
    exposed = sum(n for sector, n in at_first.items() if _offset_in_container(drive_image, sector) is None)
    steps.clear()

    while f"{game}.log" in checked_saves(pico):
        pico.press("a")
    pico.press("b")
    while f"{game}.log" not in checked_saves(pico):
        pico.press("a")
    pico.press("a " * _PRESSES_IN_A_NEW_GAME)
    checked_saves(pico)

    outcomes, wear = judge(drive_image, steps), _erases(steps)
    times = [micros / 1000 for micros in pico.reports[probe.MICROS]]
    told = ", ".join(f"{outcomes[outcome]:,} {outcome}" for outcome in (HARMLESS, ELSEWHERE, WRONG_SAVES))
    what = f"{machine}, {game.title()}"
    return [
        (f"{what}: power cuts in {len(times)} changes", told),
        (f"{what}: a change", f"{statistics.median(times):.0f} ms, at worst {max(times):.0f}"),
        (f"{what}: erases", f"{wear.total()} in {len(wear)} sectors, at most {max(wear.values())} in one"),
        (
            f"{what}: erases at the first start",
            f"{at_first.total()}, {exposed} of them outside the container",
        ),
    ]


def _erases(steps: list[Step]) -> Counter[int]:
    return Counter(step.start // SECTOR for step in steps if len(step.after) >= SECTOR)
