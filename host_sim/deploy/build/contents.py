"""Gathers the files that a handheld stores, for MicroPython or for CircuitPython."""

from functools import cache

from firmware.drivers.folder import ASSETS
from host_sim.assets.bundle import bundle
from host_sim.assets.layouts import layout_of
from host_sim.deploy.build import modules
from host_sim.deploy.build.archive import pack_archive
from host_sim.deploy.build.chips import Chip, sources_for
from host_sim.deploy.build.compiler import BARE_BYTECODE, RP2040
from host_sim.deploy.build.filesystem import Files
from host_sim.deploy.build.game_names import name_lists
from host_sim.deploy.build.imports import reached_from
from host_sim.deploy.build.program import shipped_source
from host_sim.deploy.found import BOARD_NOTE, NOTHING, Found, owners_files
from host_sim.errors import BadInput
from host_sim.formats.board_file import Board, module_name
from host_sim.formats.messages.phrases import quote, say
from host_sim.games.game_list import GAMES
from host_sim.games.screen import Screen, Size
from host_sim.maps import Map, load_map

ARCHIVE = "prl-games.bin"

_ARCHIVE_READER = "firmware/drivers/micropython/archive.py"
_STICK_CODE = ("/stick.py", "/stick_test.py")

_MAIN = f"""import prl_archive
prl_archive.mount("/{ARCHIVE}")
try:
    import boards.{{board}} as wiring
    from firmware.drivers.micropython.start import start
    if device := start(wiring):
        from firmware.main import main
        main(device)
finally:
    prl_archive.release()
"""
# The modules have a folder of their own on CircuitPython's drive, so that no source file of the same name can
# hide one. It works in that folder, because it keeps each module's path in the heap, and these are then
# shorter. MicroPython sees the archive as a folder of the same name.
MODULES_FOLDER = "prl"
_CIRCUITPYTHON_SCRIPT = f"""import os
os.chdir("/{MODULES_FOLDER}")
import boards.{{board}} as wiring
"""
_BOOT = """from firmware.drivers.circuitpython.start import claim_drive
claim_drive(wiring)
"""
_CODE = """from firmware.drivers.circuitpython.start import start
if device := start(wiring):
    del start
    from firmware.main import main
    main(device)
"""


def for_micropython(
    board: Board,
    maps: list[Map],
    architecture: str = RP2040,
    found: Found = NOTHING,
    chip: Chip = Chip.RP2040,
) -> Files:
    """Tests name another `architecture`, to run the same files on MicroPython's unix port."""
    sources = _sources("micropython", board, chip)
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
    screen = Screen(board.width, board.height)
    if screen.size == Size.LARGE:  # Its sprites and its type leave too little for a game of four.
        raise BadInput(say("screen-too-large-for-circuitpython", width=board.width, height=board.height))
    for given in maps:
        _require_room(given, screen)
    compiled = compile_program(_sources("circuitpython", board), BARE_BYTECODE)
    files = {f"{MODULES_FOLDER}/{path}": b"C" + data[1:] for path, data in compiled.items()}
    for path, rest in (("boot.py", _BOOT), ("code.py", _CODE)):
        files[path] = (_CIRCUITPYTHON_SCRIPT.format(board=module_name(board.id)) + rest).encode()
    return files | {BOARD_NOTE: _note(board)} | _assets(board, maps, found)


def _require_room(given: Map, screen: Screen) -> None:
    """A layout grows with a map's fields, arrows and routes, and so does what a match keeps of the map."""
    own, usual = (layout_of(each, screen).weight for each in (given, load_map(given.game)))
    if own > usual + GAMES[given.game].spare_layout_bytes:
        raise BadInput(say("too-large-for-circuitpython", name=quote(given.name)))


def _note(board: Board) -> bytes:
    return f"# {board.id}\n{board.source()}".encode()


def _sources(runtime: str, board: Board, chip: Chip = Chip.RP2040) -> dict[str, str]:
    unused = () if board.has_stick else _STICK_CODE
    program = {path: text for path, text in _program(runtime, chip).items() if not path.endswith(unused)}
    return program | {f"boards/{module_name(board.id)}.py": board.source()}


@cache
def _program(runtime: str, chip: Chip) -> dict[str, str]:
    """All that the start-up script imports, directly or not."""
    sources = modules.sources("engine") | sources_for(chip, modules.sources("firmware"))
    shipped = shipped_source(sources, viper=runtime == "micropython")
    roots = [f"firmware/drivers/{runtime}/start.py", "firmware/main.py"]
    return {path: shipped[path] for path in reached_from(roots, shipped)}


def plain_assets(screen: Screen) -> Files:
    """Those of a handheld that has no maps but the built-in ones."""
    return {f"{ASSETS[1:]}/{name}": data for name, data in bundle(screen.width, screen.height).items()}


def _assets(board: Board, maps: list[Map], found: Found) -> Files:
    screen = Screen(board.width, board.height)
    return plain_assets(screen) | owners_files(screen, maps, found)


def compile_program(sources: dict[str, str], architecture: str) -> Files:
    """Neither runtime needs an `__init__.py`, so an empty one is left out: it would cost time and heap."""
    wanted = {path: text for path, text in sources.items() if text or not path.endswith("/__init__.py")}
    compiled = modules.compile_all(wanted, architecture)
    folder = "" if architecture == BARE_BYTECODE else f"/{MODULES_FOLDER}"
    return compiled | name_lists(sources, compiled, folder, architecture)
