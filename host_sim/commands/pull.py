"""`prl-pocket pull` copies a connected handheld's games to the PC as records."""

import argparse
from pathlib import Path

from host_sim.commands.options import add_port_option
from host_sim.errors import BadInput
from host_sim.records import export_games
from host_sim.wording import printable


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("pull", help="copy a connected handheld's games to the PC as records")
    parser.add_argument("--out", type=Path, default=Path("games"), metavar="FOLDER", help="default: games")
    add_port_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from firmware.crash import LOG
    from firmware.drivers.folder import SAVES
    from host_sim.desktop.stores import MemoryStore
    from host_sim.install.disk import read_folder
    from host_sim.usb.board_disk import BoardDisk
    from host_sim.usb.connection import connect

    if args.out.exists() and not args.out.is_dir():
        raise BadInput(f"--out {args.out}: this is a file, not a folder")
    with connect(args.port) as link:
        files = read_folder(BoardDisk(link), SAVES)
    if LOG in files:
        lines = files[LOG].decode(errors="replace").splitlines()
        print("The handheld has logged a fault:", *map(printable, lines), sep="\n")
    print("\n".join(map(str, export_games(MemoryStore(files), args.out))) or "The handheld holds no games.")
