"""`prl-pocket export` writes the games of the simulator, or of a CircuitPython drive, as records."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from host_sim.errors import BadInput
from host_sim.records import export_games
from host_sim.wording import printable

if TYPE_CHECKING:
    from firmware.platform import Store


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("export", help="write the games of the simulator or of a drive as records")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="default: the simulator's own folder")
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--files", action="store_true", help="write the stored files themselves instead")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from firmware.crash import LOG
    from host_sim.container import store_in
    from host_sim.desktop.data_folder import default_data_dir

    if args.data_dir and not args.data_dir.is_dir():
        raise BadInput(f"--data-dir {args.data_dir}: no such folder")
    if args.out.exists() and not args.out.is_dir():
        raise BadInput(f"--out {args.out}: this is a file, not a folder")
    data_dir = args.data_dir or default_data_dir()
    if args.out.resolve() == data_dir.resolve() and args.files:
        raise BadInput(f"--out {args.out}: this is the folder of the saves; choose another")
    store = store_in(data_dir)
    if report := store.read(LOG):
        lines = report.decode(errors="replace").splitlines()
        print("The handheld has logged a fault:", *map(printable, lines), sep="\n")
    written = (_copy_files if args.files else export_games)(store, args.out)
    print("\n".join(map(str, written)) or f"No games are stored in {data_dir}")


def _copy_files(store: "Store", folder: Path) -> list[Path]:
    files = {folder / name: store.read(name) or b"" for name in store.names()}
    for path, data in files.items():
        if path.is_symlink() or path.exists() and (not path.is_file() or path.read_bytes() != data):
            name = printable(path.name)
            raise BadInput(f"--out {folder}: it already holds another {name}; choose another folder")
    for path, data in files.items():
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return list(files)
