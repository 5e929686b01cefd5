"""The `prl-pocket` command: finds the subcommand, and turns every failure into one message."""

import argparse
import io
import os
import sys
from typing import Any, NoReturn

from host_sim.commands import build, demo, export, flash, games, maps, noise, play, pull, replay, web
from host_sim.errors import BadInput
from host_sim.games.game_list import GAMES
from host_sim.messages.language import system_language

COMMANDS = (demo, replay, export, web, build, flash, pull, noise, maps, games)

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141  # the last two as a shell reports those signals


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)  # a later option would change what one means

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> NoReturn:
        from importlib.metadata import version  # slow to load, so only when asked

        print(parser.prog, version("prl-pocket"))
        parser.exit()


def make_parser() -> argparse.ArgumentParser:
    titles = " and ".join(game.title for game in GAMES.values())
    parser = _Parser(
        prog="prl-pocket",
        description=f"{titles}. Without a command, opens the simulator's window.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    play.add_options(parser)
    parser.set_defaults(run=play.run)
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    for module in COMMANDS:
        module.register(commands)
    return parser


def main(argv: list[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    _prepare_output()
    args = argparse.Namespace(lang=None)
    try:
        try:
            _run(sys.argv[1:] if argv is None else argv, args)
        finally:
            sys.stdout.flush()
    except BadInput as error:
        return _report(error.worded(args.lang or system_language()))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return PIPE_CLOSED
    except OSError as error:
        if error.filename is None:  # perhaps standard output itself, on a full disk
            _drop_output()
            return _report(error.strerror or str(error))
        return _report(f"{error.filename}: {error.strerror}")
    return 0


def _run(argv: list[str], args: argparse.Namespace) -> None:
    make_parser().parse_args(argv, args)
    if args.command and argv[0] != args.command:  # argparse would drop such an option silently
        raise BadInput(f"{argv[0]} stands before the command: put options after '{args.command}'")
    args.run(args)


def _prepare_output() -> None:
    """Files and pipes get UTF-8 on every system. A console escapes the letters that it lacks."""
    if sys.stdout is None:
        sys.stdout = io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def _drop_output() -> None:
    """Python flushes once more at exit, and would complain of what could not be written."""
    if sys.__stdout__ and sys.__stdout__ is sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())


def _report(message: str) -> int:
    print(f"prl-pocket: {message}", file=sys.stderr)
    return BAD_INPUT
