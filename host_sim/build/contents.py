"""Gathers the files that a handheld stores, for MicroPython or for CircuitPython."""

from dataclasses import dataclass
from functools import cache

from firmware.app import GAMES
from firmware.drivers.folder import ASSETS
from host_sim.assets import bundle
from host_sim.board_file import Board, module_name
from host_sim.build import modules
from host_sim.build.archive import pack_archive
from host_sim.build.compiler import BARE_BYTECODE, RP2040
from host_sim.build.filesystem import Files
from host_sim.build.names import with_all_names
from host_sim.build.program import shipped_source
from host_sim.desktop.stores import MemoryStore
from host_sim.layouts import maps_in_saves
from host_sim.maps import Map

BOARD_NOTE = "prl-board.txt"  # for an update to read back: the board's id as a comment, then its facts
ARCHIVE = "prl-games.bin"

_ARCHIVE_READER = "firmware/drivers/micropython/archive.py"
_ALL_NAMES = "firmware/drivers/all_names.mpy"
# These run only if a map's layout is missing, so their names are not worth keeping in the heap.
_FOR_PLAIN_LAYOUTS = ("plain_layout.mpy", "grid_layout.mpy", "layout_parts.mpy", "coast_mask.mpy")
# The names of these modules are learnt when they are first used, which leaves more heap for play. Some teach,
# some run only after a fault, and some run at power-on or never.
_LEARNT_LATE = (
    *("tutorial", "ladder", "puzzle", "review", "exercise", "play_on", "grid.mpy", "lines.mpy"),
    *("crash", "set_aside", "unreadable"),
    *("amplifier", "buzzer", "speakers", "handover", "seeded_noise"),
    *("circuitpython/notices", "circuitpython/preparation", "circuitpython/journal"),
)
# The first game fills CircuitPython's heap. It has more room while the names of other parts are not learnt.
_LEARNT_LATE_BY_CIRCUITPYTHON = ("screens/", "dice_", *(f"{game.name}/" for game in GAMES[1:]))
_RUNTIMES = ("micropython", "circuitpython")

_MAIN = f"""import prl_archive
prl_archive.mount("/{ARCHIVE}")
try:
    import boards.{{board}} as wiring
    from firmware.drivers.micropython.start import start
    start(wiring)
finally:
    prl_archive.release()
"""
# The modules have a folder of their own on CircuitPython's drive, so that no source file of the same name can
# hide one. MicroPython sees the archive as a folder of the same name.
MODULES_FOLDER = "prl"
_CIRCUITPYTHON_SCRIPT = f"""import sys
sys.path.insert(0, "/{MODULES_FOLDER}")
import boards.{{board}} as wiring
from firmware.drivers.circuitpython.start import {{action}}
{{action}}(wiring)
"""


@dataclass(frozen=True)
class Found:
    """What an update finds on a handheld. Each map needs a layout, also one that only a save holds."""

    maps: Files  # the owner's, by the names of their assets
    saves: Files


NOTHING = Found({}, {})


def for_micropython(
    board: Board, maps: list[Map], architecture: str = RP2040, found: Found = NOTHING
) -> Files:
    """Tests name another `architecture`, to run the same files on MicroPython's unix port."""
    sources = _sources("micropython", board)
    reader = shipped_source({_ARCHIVE_READER: modules.sources("firmware")[_ARCHIVE_READER]}, viper=True)
    return _assets(board, maps, found) | {
        BOARD_NOTE: _note(board),
        ARCHIVE: pack_archive(compile_program(sources, architecture), list(sources)),
        "prl_archive.mpy": modules.compile_module(_ARCHIVE_READER, reader[_ARCHIVE_READER], architecture),
        "main.py": _MAIN.format(board=module_name(board.id)).encode(),
    }


def for_circuitpython(board: Board, maps: list[Map], found: Found = NOTHING) -> Files:
    """CircuitPython runs the same bytecode as MicroPython, but wants a C in place of a file's first letter.

    Compiling on the chip would take seconds for each screen, and more heap than the games leave.
    """
    compiled = compile_program(_sources("circuitpython", board), BARE_BYTECODE)
    files = {f"{MODULES_FOLDER}/{path}": b"C" + data[1:] for path, data in compiled.items()}
    for path, action in (("boot.py", "claim_drive"), ("code.py", "start")):
        files[path] = _CIRCUITPYTHON_SCRIPT.format(board=module_name(board.id), action=action).encode()
    return files | {BOARD_NOTE: _note(board)} | _assets(board, maps, found)


def _note(board: Board) -> bytes:
    return f"# {board.id}\n{board.source()}".encode()


def _sources(runtime: str, board: Board) -> dict[str, str]:
    return _program(runtime) | {f"boards/{module_name(board.id)}.py": board.source()}


@cache
def _program(runtime: str) -> dict[str, str]:
    others = [f"firmware/drivers/{other}/" for other in _RUNTIMES if other != runtime]
    found = modules.sources("engine") | modules.sources("firmware")
    wanted = {path: text for path, text in found.items() if not path.startswith((*others, _ARCHIVE_READER))}
    return shipped_source(wanted, viper=runtime == "micropython")


def _assets(board: Board, maps: list[Map], found: Found) -> Files:
    assets = bundle(board.width, board.height, maps, found.maps, maps_in_saves(MemoryStore(found.saves)))
    return {f"{ASSETS[1:]}/{name}": data for name, data in assets.items()}


def compile_program(sources: dict[str, str], architecture: str) -> Files:
    """Neither runtime needs an `__init__.py`, so an empty one is left out: it would cost time and heap."""
    wanted = {path: text for path, text in sources.items() if text or not path.endswith("/__init__.py")}
    compiled = modules.compile_all(wanted, architecture)
    left_out: tuple[str, ...] = _FOR_PLAIN_LAYOUTS + _LEARNT_LATE
    left_out += _LEARNT_LATE_BY_CIRCUITPYTHON if architecture == BARE_BYTECODE else ()
    usual = {path: data for path, data in compiled.items() if not any(part in path for part in left_out)}
    return compiled | {_ALL_NAMES: with_all_names(compiled[_ALL_NAMES], f"/{MODULES_FOLDER}", usual)}
