"""`prl-pocket build` writes one UF2 image for MicroPython, or the files for a CIRCUITPY drive."""

import argparse
from pathlib import Path

from host_sim.board_file import DEFAULT_BOARD, load_board
from host_sim.commands.options import BOARD_HELP, add_map_option
from host_sim.errors import BadInput
from host_sim.maps import load_map

_TWO_FILES = """\
1. Hold BOOTSEL, plug the board in, and drag MicroPython's RPI_PICO file onto RPI-RP2. It must be version 1.24
   to 1.29 from https://micropython.org/download/RPI_PICO/, also for a Pico W. RPI_PICO_W will not do.
2. Unplug it, and do the same with this file. That replaces all that was stored, saves included."""


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("build", help="write the games for a handheld")
    parser.add_argument("--board", default=DEFAULT_BOARD, help=f"{BOARD_HELP} (default: {DEFAULT_BOARD})")
    runtime = parser.add_mutually_exclusive_group()
    runtime.add_argument(
        "--micropython", type=Path, metavar="STOCK.uf2", help="an official image to include (default: none)"
    )
    runtime.add_argument("--circuitpython", action="store_true", help="write files for the CIRCUITPY drive")
    parser.add_argument("--out", type=Path, required=True, help="GAME.uf2, or for CircuitPython a folder")
    add_map_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from host_sim.build import contents, image, official_image
    from host_sim.install.drive import Drive, install
    from host_sim.install.file_list import with_file_list
    from host_sim.install.update import found_on

    board, maps = load_board(args.board), [load_map(reference) for reference in args.map]
    if args.circuitpython:
        if args.out.exists() and not args.out.is_dir():
            raise BadInput(f"--out {args.out}: this is a file, not a folder")
        drive = Drive(args.out)
        install(drive, contents.for_circuitpython(board, maps, found_on(drive)))
        print(f"Wrote {args.out} for the {board.name}. Copy all that is in it to the CIRCUITPY drive.")
        return
    if not args.micropython:
        _write(args.out, image.games_alone(with_file_list(contents.for_micropython(board, maps))))
        print(f"Wrote {args.out} for the {board.name}. It holds the games alone.\n{_TWO_FILES}")
        return
    official = official_image.read_official_image(args.micropython)
    if args.out.exists() and args.out.samefile(args.micropython):
        raise BadInput(f"--out {args.out}: that would overwrite the MicroPython image; choose another name")
    _write(args.out, image.build_image(official, with_file_list(contents.for_micropython(board, maps))))
    print(f"Wrote {args.out} for the {board.name}, with MicroPython {official.version}.")
    print(
        "Hold BOOTSEL, plug the board in, and drag the file onto RPI-RP2. This replaces all that was stored."
    )


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
