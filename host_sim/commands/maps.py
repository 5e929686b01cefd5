"""`prl-pocket map` starts, checks and draws a map that an owner types in."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from host_sim.errors import BadInput
from host_sim.games.game_list import GAMES
from host_sim.maps import Map, load_map, starter_map
from host_sim.messages.file_errors import file_error
from host_sim.messages.language import system_language
from host_sim.messages.phrases import LANGUAGES, say
from host_sim.poor_looks import poor_looks


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("map", help="start, check or draw a map of your own board")
    actions = parser.add_subparsers(required=True, metavar="{new,check,show}")

    new = actions.add_parser("new", help="write a commented map to start from")
    new.add_argument("game", choices=GAMES, type=str.lower)
    new.add_argument("--out", type=Path, metavar="FILE.toml", help="a new file (default: standard output)")
    new.set_defaults(run=_new)

    check = actions.add_parser("check", help="print a summary of a map, or every fault in it")
    check.add_argument("map", metavar="FILE", help="a .toml file, or a built-in map's id")
    check.set_defaults(run=_check)

    show = actions.add_parser("show", help="draw a map large, with its names")
    show.add_argument("map", metavar="FILE", help="a .toml file, or a built-in map's id")
    show.add_argument("--out", type=Path, metavar="FILE.png", required=True)
    show.set_defaults(run=_show)

    for action in (new, check, show):
        action.add_argument(
            "--lang", choices=LANGUAGES, type=str.lower, help="default: the system's language"
        )


def _new(args: argparse.Namespace) -> None:
    language = args.lang or system_language()
    text = starter_map(args.game, language)
    if args.out is None:
        print(text, end="")
        return
    with _writing(args.out, language), args.out.open("x", encoding="utf-8") as file:
        file.write(text)


def _check(args: argparse.Namespace) -> None:
    language = args.lang or system_language()
    print(_load_and_warn(args.map, language).summary(language))


def _show(args: argparse.Namespace) -> None:
    language = args.lang or system_language()
    if args.out.suffix.lower() != ".png":
        raise BadInput(say("not-png", file=str(args.out)))
    picture = _load_and_warn(args.map, language).picture(language)
    with _writing(args.out, language):
        picture.save(args.out)


def _load_and_warn(reference: str, language: str) -> Map:
    found = load_map(reference)
    for warning in (*found.warnings, *poor_looks(found)):
        print(warning.worded(language), file=sys.stderr)
    return found


@contextmanager
def _writing(path: Path, language: str) -> Iterator[None]:
    """Say afterwards that the file was written, or why it was not."""
    try:
        yield
    except FileExistsError:
        raise BadInput(say("exists-already", file=str(path))) from None
    except OSError as error:
        raise BadInput(say("placed", place=str(path), cause=file_error(error))) from None
    print(say("wrote", file=str(path)).worded(language))
