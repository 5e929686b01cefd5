"""`prl-pocket export` writes the games of the simulator, or of a CircuitPython drive, as records."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from host_sim.cli.options import expect_folder
from host_sim.errors import BadInput
from host_sim.formats.messages.language import spoken
from host_sim.formats.messages.phrases import printable, say
from host_sim.records import export_games

if TYPE_CHECKING:
    from firmware.platform import Store


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("export", help=spoken(say("help-export")))
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help=spoken(say("help-export-from")))
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--files", action="store_true", help=spoken(say("help-export-files")))
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from firmware.crash import LOG
    from host_sim.formats.container import store_in
    from host_sim.sim.desktop.data_folder import default_data_dir

    if args.data_dir and not args.data_dir.is_dir():
        raise BadInput(say("no-such-folder", folder=f"--data-dir {args.data_dir}"))
    expect_folder(args.out)
    data_dir = args.data_dir or default_data_dir()
    if args.out.resolve() == data_dir.resolve() and args.files:
        raise BadInput(say("out-is-saves", folder=str(args.out)))
    store = store_in(data_dir)
    if report := store.read(LOG):
        lines = report.decode(errors="replace").splitlines()
        print(spoken(say("fault-logged")), *map(printable, lines), sep="\n")
    written = (_copy_files if args.files else export_games)(store, args.out)
    print("\n".join(map(str, written)) or spoken(say("no-games-in", folder=str(data_dir))))


def _copy_files(store: "Store", folder: Path) -> list[Path]:
    files = {folder / name: store.read(name) or b"" for name in store.names()}
    for path, data in files.items():
        if path.is_symlink() or path.exists() and (not path.is_file() or path.read_bytes() != data):
            raise BadInput(say("holds-another", folder=str(folder), name=path.name))
    for path, data in files.items():
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return list(files)
