"""Arguments that the games' own commands have in common."""

import argparse
import secrets
from collections.abc import Callable
from functools import partial

from host_sim.errors import BadInput
from host_sim.formats.messages.faults import placed
from host_sim.formats.messages.language import spoken
from host_sim.formats.messages.phrases import one_of, say
from host_sim.formats.typed_words import level, whole_number
from host_sim.games.host_game import HostGame
from host_sim.games.house_rules import add_house_rule


def number(least: int, most: int) -> Callable[[str], int]:
    def read(word: str) -> int:
        try:
            return whole_number(word.strip(), say("the-value"), least, most)
        except BadInput as error:
            raise argparse.ArgumentTypeError(spoken(error.message)) from None

    return read


def read_level(game: HostGame, word: str) -> float:
    try:
        return level(word.strip(), game.levels)
    except BadInput as error:
        raise argparse.ArgumentTypeError(spoken(error.message)) from None


def add_map(parser: argparse.ArgumentParser, game: HostGame) -> None:
    parser.add_argument("--map", default=game.name, help=spoken(say("help-game-map", default=game.name)))


def add_level(parser: argparse.ArgumentParser, game: HostGame) -> None:
    levels = one_of(map(str, game.levels))
    parser.add_argument(
        "--level",
        type=partial(read_level, game),
        required=True,
        help=spoken(say("help-level", levels=levels)),
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=secrets.randbits(32), metavar="N", help=spoken(say("help-seed"))
    )


def add_house_rules(parser: argparse.ArgumentParser, game: HostGame) -> None:
    names = [f"{name} N" if most else name for name, most in game.house_rules.items()]
    parser.add_argument(
        "--option",
        action="append",
        nargs="+",
        default=[],
        metavar=(spoken(say("NAME")), "N"),
        help=spoken(say("help-option", names=names)),
    )


def house_rules(args: argparse.Namespace, game: HostGame) -> dict[str, int]:
    options: dict[str, int] = {}
    with placed("--option"):
        for words in args.option:
            add_house_rule(game, options, " ".join(words))
    return options
