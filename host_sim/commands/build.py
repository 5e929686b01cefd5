"""`prl-pocket build`: one UF2 for MicroPython, or a folder for a CIRCUITPY drive."""

import argparse
import os
from pathlib import Path

from firmware.drivers.folder import ASSETS
from host_sim.board_file import BOARDS, DEFAULT_BOARD, load_board
from host_sim.errors import BadInput
from host_sim.maps import load_map

BOARD_HELP = f"{', '.join(BOARDS)}, or a board file of your own"

_ASSETS = ASSETS[1:]
_OWN_ON_A_DRIVE = ("engine", "firmware", "boards", _ASSETS)


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("build", help="write the games for a handheld")
    parser.add_argument("--board", default=DEFAULT_BOARD, help=f"{BOARD_HELP} (default: {DEFAULT_BOARD})")
    runtime = parser.add_mutually_exclusive_group(required=True)
    runtime.add_argument(
        "--micropython", type=Path, metavar="STOCK.uf2", help="an official MicroPython image"
    )
    runtime.add_argument("--circuitpython", action="store_true", help="write files for the CIRCUITPY drive")
    parser.add_argument("--out", type=Path, required=True, help="GAME.uf2, or for CircuitPython a folder")
    add_map_option(parser)
    parser.set_defaults(run=run)


def add_map_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--map", action="append", default=[], metavar="FILE", help="add a map; may be repeated"
    )


def run(args: argparse.Namespace) -> None:
    from host_sim.build import contents, image, official_image

    board, maps = load_board(args.board), [load_map(reference) for reference in args.map]
    if args.circuitpython:
        stored = {path.name: path.read_bytes() for path in (args.out / _ASSETS).glob(f"{contents.OWN_MAPS}*")}
        _write_folder(args.out, contents.for_circuitpython(board, contents.merge_maps(stored, maps)))
        print(f"Wrote {args.out} for the {board.name}. Copy all that is in it to the CIRCUITPY drive.")
        return
    official = official_image.read_official_image(args.micropython)
    if args.out.exists() and args.out.samefile(args.micropython):
        raise BadInput(f"--out {args.out}: that would overwrite the MicroPython image; choose another name")
    data = image.build_image(official, contents.for_micropython(board, maps))
    args.out.parent.mkdir(parents=True, exist_ok=True)
    args.out.write_bytes(data)
    print(f"Wrote {args.out} for the {board.name}, with MicroPython {official.version}.")
    print(
        "Hold BOOTSEL, plug the board in, and drag the file onto RPI-RP2. This replaces all that was stored."
    )


def _write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Into a new folder, a fresh drive or an earlier build, whose saves stay."""
    earlier = (folder / _ASSETS).is_dir()
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"--out {folder}: this is a file, not a folder")
    if not earlier:
        taken = [name for name in (*_OWN_ON_A_DRIVE, "boot.py", "code.py") if _holds_work(folder / name)]
        if taken:
            raise BadInput(
                f"--out {folder}: it already holds {', '.join(taken)}; move that away, or choose another"
            )
    (folder / _ASSETS).mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    for name in _OWN_ON_A_DRIVE:
        for old in list((folder / name).rglob("*")):
            if old.is_file() and old.relative_to(folder).as_posix() not in files:
                old.unlink(missing_ok=True)


def _holds_work(path: Path) -> bool:
    """CircuitPython puts a code.py of one line on a fresh drive."""
    return os.path.lexists(path) and not (
        path.is_file() and path.read_bytes().strip() == b'print("Hello World!")'
    )
