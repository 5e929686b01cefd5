"""Brings a board's files up to date. It touches only main.py and names that start with "prl"."""

import hashlib
from collections.abc import Iterator
from typing import Never

from mpremote.transport_serial import SerialTransport
from tqdm import tqdm

from firmware.drivers.folder import ASSETS, SAVES
from host_sim.board_file import BOARDS, Board, load_board, parse_board
from host_sim.build.contents import BOARD_NOTE
from host_sim.build.filesystem import Files

OWNERS_MAIN = "main-before-prl-pocket.py"
CHUNK = 2048  # bytes to a round trip

_MAIN = "main.py"
_PART = "prl-part"  # a file on its way; it gets its name only when whole
_OURS = ("prl-", "prl_")
_FOLDER = 0x4000


def installed_board(link: SerialTransport) -> Board | None:
    """The board that the games were last installed for. A built-in one comes with today's facts."""
    if not link.fs_exists(BOARD_NOTE):
        return None
    note = bytes(link.fs_readfile(BOARD_NOTE, CHUNK))
    board_id = note.partition(b"\n")[0].decode(errors="replace").lstrip("# ")
    return load_board(board_id) if board_id in BOARDS else parse_board(note, f"the handheld's {BOARD_NOTE}")


def install(link: SerialTransport, files: Files) -> list[str]:
    """Returns remarks for the owner. Until it ends there is no main.py, so half an install never runs."""
    remarks = []
    present = list(_paths(link))
    if _MAIN in present and BOARD_NOTE not in present:
        link.exec(f"os.rename({_MAIN!r}, {OWNERS_MAIN!r})")
        present.remove(_MAIN)
        remarks.append(f"The board's own {_MAIN} is now {OWNERS_MAIN}.")
    stale = [path for path in present if path not in files and not path.startswith(SAVES[1:])]
    changed = {
        path: data for path, data in files.items() if path not in present or _differs(link, path, data)
    }
    if not stale and not changed:
        return remarks
    if _MAIN in present:
        link.fs_rmfile(_MAIN)
    changed.pop(_MAIN, None)
    if not link.fs_exists(ASSETS):
        link.fs_mkdir(ASSETS)
    total = sum(map(len, changed.values())) + len(files[_MAIN])
    with tqdm(total=total, unit="B", unit_scale=True, desc="Installing") as bar:
        for path in sorted(changed, key=lambda path: path != BOARD_NOTE):
            _put(link, path, changed[path], bar)
        for path in stale:  # only now, as one may be a map that has been renumbered
            link.fs_rmfile(path)
        _put(link, _MAIN, files[_MAIN], bar)
    return remarks


def read_folder(link: SerialTransport, folder: str, prefix: str = "") -> Files:
    """The files whose names have this prefix."""
    entries = link.fs_listdir(folder) if link.fs_exists(folder) else []
    names = [entry.name for entry in entries if entry.name.startswith(prefix) and not entry.st_mode & _FOLDER]
    return {name: bytes(link.fs_readfile(f"{folder}/{name}", CHUNK)) for name in names}


def _put(link: SerialTransport, path: str, data: bytes, bar: "tqdm[Never]") -> None:
    before = bar.n
    link.fs_writefile(_PART, data, CHUNK, lambda written, size: bar.update(before + written - bar.n))
    link.exec(f"os.rename({_PART!r}, {path!r})")


def _paths(link: SerialTransport, folder: str = "") -> Iterator[str]:
    for entry in link.fs_listdir(f"/{folder}"):
        path = folder + entry.name
        if path == _MAIN or path.startswith(_OURS) and path != _PART:
            yield from _paths(link, f"{path}/") if entry.st_mode & _FOLDER else [path]


def _differs(link: SerialTransport, path: str, data: bytes) -> bool:
    return bool(link.fs_hashfile(path, "sha256", CHUNK) != hashlib.sha256(data).digest())
