"""`prl-pocket flash` installs or updates the games over USB, and keeps what the handheld has stored."""

import argparse

from host_sim.board_file import DEFAULT_BOARD, load_board
from host_sim.commands.options import BOARD_HELP, add_map_option, add_port_option
from host_sim.maps import load_map


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("flash", help="install or update the games on a connected handheld")
    parser.add_argument("--board", help=f"{BOARD_HELP} (default: as last time, or else {DEFAULT_BOARD})")
    add_map_option(parser)
    add_port_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from host_sim.build.contents import for_micropython
    from host_sim.install.board import install, installed_board
    from host_sim.install.update import found_on
    from host_sim.usb.board_disk import BoardDisk
    from host_sim.usb.connection import connect

    named = load_board(args.board) if args.board else None
    maps = [load_map(reference) for reference in args.map]
    with connect(args.port) as link:
        disk = BoardDisk(link)
        board = named or installed_board(disk) or load_board(DEFAULT_BOARD)
        print(f"Installing for the {board.name}." + ("" if named else " For another handheld, give --board."))
        install(disk, for_micropython(board, maps, found=found_on(disk)))
    print("Done. Saves, settings and your maps were kept.")
