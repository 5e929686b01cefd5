"""`prl-pocket map` starts, checks and draws a map that an owner types in."""

import argparse
import sys
from pathlib import Path

from host_sim.errors import BadInput
from host_sim.games.game_list import GAMES
from host_sim.maps import Map, load_map, starter_map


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


def _new(args: argparse.Namespace) -> None:
    text = starter_map(args.game)
    if args.out is None:
        print(text, end="")
        return
    try:
        with args.out.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise BadInput(f"{args.out}: exists already, and is left as it is; choose another name") from None
    print(f"Wrote {args.out}")


def _check(args: argparse.Namespace) -> None:
    print(_load_and_warn(args.map).summary())


def _show(args: argparse.Namespace) -> None:
    if args.out.suffix.lower() != ".png":
        raise BadInput(f"--out {args.out}: the picture's name must end in .png")
    _load_and_warn(args.map).picture().save(args.out)
    print(f"Wrote {args.out}")


def _load_and_warn(reference: str) -> Map:
    found = load_map(reference)
    for warning in found.warnings:
        print(warning, file=sys.stderr)
    return found
