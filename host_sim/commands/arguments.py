"""Arguments that several commands share."""

import argparse
import secrets
from collections.abc import Callable

from host_sim.errors import BadInput
from host_sim.records.notation import Notation
from host_sim.text_input import placed, whole_number


def number(least: int, most: int) -> Callable[[str], int]:
    def read(word: str) -> int:
        try:
            return whole_number(word.strip(), "it", least, most)
        except BadInput as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read


def add_map(parser: argparse.ArgumentParser, game: str) -> None:
    parser.add_argument("--map", default=game, help=f"a built-in map's id or a .toml file (default: {game})")


def add_level(parser: argparse.ArgumentParser, notation: Notation) -> None:
    levels = notation.levels
    parser.add_argument("--level", type=number(1, levels), required=True, metavar=f"1..{levels}")


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=secrets.randbits(32), metavar="N", help="makes the play repeatable"
    )


def add_house_rules(parser: argparse.ArgumentParser, notation: Notation) -> None:
    names = ", ".join(f"{name} N" if most else name for name, most in notation.house_rules.items())
    parser.add_argument(
        "--option",
        action="append",
        nargs="+",
        default=[],
        metavar=("NAME", "N"),
        help=f"a house rule: {names}",
    )


def house_rules(args: argparse.Namespace, notation: Notation) -> dict[str, int]:
    options: dict[str, int] = {}
    with placed("--option"):
        for words in args.option:
            notation.add_house_rule(options, " ".join(words))
    return options
