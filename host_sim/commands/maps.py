"""`prl-pocket map` starts, checks and draws a map that an owner types in, and manages the stored ones."""

import argparse
import sys
from pathlib import Path

from host_sim.commands import stored_maps
from host_sim.errors import BadInput
from host_sim.games.game_list import GAMES
from host_sim.maps import Map, load_map, starter_map
from host_sim.messages.language import system_language
from host_sim.messages.phrases import LANGUAGES, say
from host_sim.outputs import PNG, TYPED_MAP, Output
from host_sim.poor_looks import poor_looks


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("map", help="start, check or draw a map, or manage those on a handheld")
    actions = parser.add_subparsers(required=True, metavar="{new,check,show,list,rename,replace,remove}")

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

    stored_maps.register(actions)
    for action in actions.choices.values():
        action.add_argument(
            "--lang", choices=LANGUAGES, type=str.lower, help="default: the system's language"
        )


def _new(args: argparse.Namespace) -> None:
    language = args.lang or system_language()
    text = starter_map(args.game, language)
    if args.out is None:
        print(text, end="")
        return
    with Output(args.out, TYPED_MAP).writing() as path:
        path.write_text(text, encoding="utf-8")
    print(say("wrote", file=str(args.out)).worded(language))


def _check(args: argparse.Namespace) -> None:
    language = args.lang or system_language()
    print(_load_and_warn(args.map, language).summary(language))


def _show(args: argparse.Namespace) -> None:
    language = args.lang or system_language()
    if args.out.suffix.lower() != PNG.suffix:
        raise BadInput(say("wrong-suffix", file=str(args.out), suffix=PNG.suffix))
    output = Output(args.out, PNG, [args.map])
    picture = _load_and_warn(args.map, language).picture(language)
    with output.writing() as path:
        picture.save(path)
    print(say("wrote", file=str(args.out)).worded(language))


def _load_and_warn(reference: str, language: str) -> Map:
    found = load_map(reference)
    for warning in (*found.warnings, *poor_looks(found)):
        print(warning.worded(language), file=sys.stderr)
    return found
