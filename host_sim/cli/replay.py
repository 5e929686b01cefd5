"""`prl-pocket replay` shows a record in the window, or prints its final state."""

import argparse
import json
from pathlib import Path

from host_sim.cli import play
from host_sim.formats.messages.language import spoken
from host_sim.formats.messages.phrases import say
from host_sim.records import GAMES, read_record


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("replay", help=spoken(say("help-replay")))
    parser.add_argument("record", type=Path, metavar="RECORD")
    parser.add_argument("--json", action="store_true", help=spoken(say("help-replay-json")))
    play.add_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    match = read_record(args.record)
    if args.json:
        names = [name or None for name in match.terms.names]
        print(json.dumps(GAMES[match.terms.game].describe(match.state) | {"names": names}))
    else:
        play.show_record(match, args)
