"""`prl-pocket flash` installs or updates the games over USB, and keeps what the handheld has stored."""

import argparse

from host_sim.cli.installing import board_for_update, tell_of_maps
from host_sim.cli.options import add_installed_board_option, add_map_option, add_port_option
from host_sim.formats.board_file import load_board
from host_sim.formats.messages.language import spoken, tell
from host_sim.formats.messages.phrases import say
from host_sim.maps import load_map


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("flash", help=spoken(say("help-flash")))
    add_installed_board_option(parser)
    add_map_option(parser)
    add_port_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from host_sim.deploy.build.contents import for_micropython
    from host_sim.deploy.install.board import install
    from host_sim.deploy.install.installed_board import installed_board
    from host_sim.deploy.install.update import found_on
    from host_sim.deploy.usb.board_disk import BoardDisk
    from host_sim.deploy.usb.connection import connect

    named = load_board(args.board) if args.board else None
    maps = [load_map(reference) for reference in args.map]
    with connect(args.port) as link:
        disk = BoardDisk(link)
        board = board_for_update(named, None if named else installed_board(disk))
        found = found_on(disk)
        install(disk, for_micropython(board, maps, found=found))
    tell_of_maps(found.maps, maps, f" --port {args.port}" if args.port else "")
    tell(say("flashed"))
