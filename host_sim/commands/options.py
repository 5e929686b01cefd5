"""Options that several commands share."""

import argparse

from firmware.storage.settings import LANGUAGES
from host_sim.board_file import BOARDS, DEFAULT_BOARD

BOARD_HELP = f"{', '.join(BOARDS)}, or a board file of your own"


def add_map_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--map",
        action="append",
        default=[],
        help="add a .toml file to the menu, or preselect a built-in map by its id; may be repeated",
    )


def add_installed_board_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", help=f"{BOARD_HELP} (an update keeps the installed one; else you are asked)"
    )


def add_port_option(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--port", help="the board's serial port (default: the only board connected)")


def add_screen_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", default=DEFAULT_BOARD, help=f"{', '.join(BOARDS)}, or a board file")
    parser.add_argument("--lang", choices=LANGUAGES, help="default: as last chosen, and at first Polish")
    parser.add_argument("--seed", type=int, metavar="N", help="make the dice and the computer repeatable")
