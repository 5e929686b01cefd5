"""`prl-pocket export` writes the simulator's stored games as records."""

import argparse
from pathlib import Path

from host_sim.errors import BadInput
from host_sim.records import export_games


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("export", help="write the simulator's stored games as records")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="default: the simulator's own folder")
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from host_sim.desktop.data_folder import default_data_dir
    from host_sim.desktop.stores import FolderStore

    if args.data_dir and not args.data_dir.is_dir():
        raise BadInput(f"--data-dir {args.data_dir}: no such folder")
    if args.out.exists() and not args.out.is_dir():
        raise BadInput(f"--out {args.out}: this is a file, not a folder")
    data_dir = args.data_dir or default_data_dir()
    records = export_games(FolderStore(data_dir), args.out) if data_dir.is_dir() else []
    print("\n".join(map(str, records)) or f"No games are stored in {data_dir}")
