"""`prl-pocket web` writes the games, the board tracer and the handhelds' images as a static site."""

import argparse
from pathlib import Path

from host_sim.formats.messages.language import spoken, tell
from host_sim.formats.messages.phrases import say


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("web", help=spoken(say("help-web")))
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from host_sim.site.contents import site_files
    from host_sim.site.folder import install

    install(args.out, site_files())
    tell(say("wrote-site", folder=str(args.out)))
