"""Installs the games on a board that runs MicroPython."""

import itertools
from pathlib import PurePosixPath

from host_sim.deploy.build.contents import BOARD_NOTE
from host_sim.deploy.install import first_release
from host_sim.deploy.install.update import Update
from host_sim.deploy.usb.board_disk import BoardDisk
from host_sim.formats.messages.language import tell
from host_sim.formats.messages.phrases import say


def install(disk: BoardDisk, files: dict[str, bytes]) -> None:
    """Bring the games up to date. An owner's file that is in the way gets a new name, which is printed."""
    update = Update(disk, files, first_release.on_a_board)
    for path in update.in_the_way() + _hiding_modules(disk, files):
        new_name = _free_name(disk, PurePosixPath(path))
        disk.rename(path, new_name)
        tell(say("file-renamed", old=path, new=new_name))
    update.run(first=BOARD_NOTE, starter="main.py")


def _hiding_modules(disk: BoardDisk, files: dict[str, bytes]) -> list[str]:
    """MicroPython would import a folder or a .py file in place of our compiled module of the same name."""
    stems = [path.removesuffix(".mpy") for path in files if path.endswith(".mpy")]
    return [stem for stem in stems if disk.is_folder(stem)] + [
        f"{stem}.py" for stem in stems if disk.exists(f"{stem}.py")
    ]


def _free_name(disk: BoardDisk, path: PurePosixPath) -> str:
    """For main.py this is main-before-prl-pocket.py or, if that is taken, main-before-prl-pocket-2.py."""
    endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    names = (str(path.with_stem(f"{path.stem}-before-prl-pocket{ending}")) for ending in endings)
    return next(name for name in names if not disk.exists(name))
