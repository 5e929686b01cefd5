"""Options that several commands share."""

import argparse
from pathlib import Path

from host_sim.errors import BadInput
from host_sim.formats.board_file import BOARDS, DEFAULT_BOARD
from host_sim.formats.messages.language import spoken
from host_sim.formats.messages.phrases import say


def expect_folder(out: Path) -> None:
    """The folder that --out names need not exist yet."""
    if out.exists() and not out.is_dir():
        raise BadInput(say("not-a-folder", folder=str(out)))


def add_map_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--map",
        action="append",
        default=[],
        help=spoken(say("help-add-map")),
    )


def add_installed_board_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", help=spoken(say("help-installed-board", boards=BOARDS)))


def add_port_option(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--port", help=spoken(say("help-port")))


def add_screen_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", default=DEFAULT_BOARD, help=spoken(say("help-board", boards=BOARDS)))
    parser.add_argument("--seed", type=int, metavar="N", help=spoken(say("help-seed")))
