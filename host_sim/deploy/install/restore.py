"""Reads all that a handheld stores, and merges a backup into it.

A restore is also an update, so the program there can read what it is given, and every map has its layouts.
"""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from firmware.drivers.circuitpython.container import CONTAINER
from firmware.drivers.folder import ASSETS, SAVES
from host_sim.backups import Holdings, Merge, restoring
from host_sim.deploy.build import contents
from host_sim.deploy.disk import read_folder
from host_sim.deploy.install import board, drive
from host_sim.deploy.install.file_list import FILE_LIST
from host_sim.deploy.install.update import stored_maps
from host_sim.deploy.usb.board_disk import BoardDisk
from host_sim.errors import BadInput
from host_sim.formats.board_file import Board
from host_sim.formats.container import change_container, fits_container, unpacked
from host_sim.formats.messages.phrases import say
from host_sim.formats.own_maps import is_own_map
from host_sim.maps import Map

_SAVES, _GIVEN = SAVES.lstrip("/"), ASSETS.lstrip("/") + "/map-given-"
_ROOM_TO_GO_ON = 16 * 1024  # bytes that stay free, for the games in progress to grow
_LARGEST_DRAFT = 64 * 1024  # An update removes a larger file of the program before it writes the new one.

Changes = Mapping[str, bytes | None]


def stored_on(disk: BoardDisk | drive.Drive) -> dict[str, bytes]:
    """The saves and the owner's maps."""
    return unpacked(read_folder(disk, _SAVES), _SAVES) | stored_maps(disk)


def restore(disk: BoardDisk | drive.Drive, handheld: Board, backup: Holdings) -> Merge:
    """Without room for all of it, this raises BadInput and changes nothing."""
    merge = restoring(backup, stored_on(disk), is_cramped=True)
    program = _program(disk, handheld, merge)
    saves = {name: data for name, data in merge.draft.changes().items() if not is_own_map(name)}
    if isinstance(disk, BoardDisk):
        _require_room(disk, program, saves, 4096)
        board.install(disk, program)
        _change_files(disk, saves)
        return merge
    container, loose = disk.root / _SAVES / CONTAINER, disk.names(_SAVES)
    if saves and CONTAINER not in loose and _may_have_a_journal(disk):
        raise BadInput(say("update-drive-first", folder=str(disk.root)))
    # A loose file wins over the container's, so it is changed where it lies.
    has_container = disk.size(f"{_SAVES}/{CONTAINER}") > 0
    inside = {name: data for name, data in saves.items() if has_container and not (data and name in loose)}
    outside = {name: data for name, data in saves.items() if name in loose or not has_container}
    _require_room(disk, program, outside, 1024)
    if inside and not fits_container(container.read_bytes(), inside, _ROOM_TO_GO_ON):
        raise BadInput(say("no-room-in-container", file=str(container)))
    drive.install(disk, program)
    for name, data in saves.items():
        if name in inside:
            _change_in(container, name, data)
        if name in outside:
            _change_files(disk, {name: data})
    return merge


def _may_have_a_journal(disk: drive.Drive) -> bool:
    """The first release kept its latest changes where no PC sees them, and a restore would lose those."""
    has_old_saves = any(data.startswith(b"PRL\1") for data in read_folder(disk, _SAVES).values())
    return has_old_saves or (disk.exists("boot.py") and not disk.exists(FILE_LIST))


def _program(disk: BoardDisk | drive.Drive, handheld: Board, merge: Merge) -> dict[str, bytes]:
    """New maps count as given, so one too large for CircuitPython is refused. But none is preselected."""
    files = merge.draft.files
    found = contents.Found({name: data for name, data in files.items() if is_own_map(name)}, files)
    given = [Map(own.game, own.name or "", own.data) for own in merge.maps]
    if isinstance(disk, BoardDisk):
        program = contents.for_micropython(handheld, given, found=found)
    else:
        program = contents.for_circuitpython(handheld, given, found)
    folder = _GIVEN.partition("/")[0]
    paths = [f"{folder}/{name}" for name in disk.names(folder)]
    preselected = {path: disk.read(path) or b"" for path in paths if path.startswith(_GIVEN)}
    return {path: data for path, data in program.items() if not path.startswith(_GIVEN)} | preselected


def _require_room(
    disk: BoardDisk | drive.Drive, program: Mapping[str, bytes], saves: Changes, block: int
) -> None:
    """Each file takes whole blocks, and is first written beside the one that it replaces."""

    def taken(sizes: Iterable[int]) -> int:
        return sum(
            -(-size // (block - 8)) * block for size in sizes if size > 0
        )  # A block has a link or two.

    new = {f"{_SAVES}/{name}": len(data) for name, data in saves.items() if data}
    old = {path: disk.size(path) for path in (*new, *program)}
    updated = {path: len(data) for path, data in program.items() if len(data) != old[path]}
    largest = max([0, *new.values(), *(min(size, _LARGEST_DRAFT) for size in updated.values())])
    growth = sum(max(0, taken([size]) - taken([old[path]])) for path, size in (new | updated).items())
    lacking = growth + max(taken([largest]), _ROOM_TO_GO_ON) + 2 * block - disk.room()
    if largest and lacking > 0:
        raise BadInput(say("no-room-to-restore", lacking=-(-lacking // 1024)))


def _change_files(disk: BoardDisk | drive.Drive, saves: Changes) -> None:
    for name, data in saves.items():
        if data is None:
            disk.remove(f"{_SAVES}/{name}")
        else:
            disk.write(f"{_SAVES}/{name}", data, lambda count: None)


def _change_in(container: Path, name: str, data: bytes | None) -> None:
    """It is changed in place, as the handheld does it: the drive has no room for a second one."""
    with container.open("r+b", buffering=0) as file:
        change_container(file, name, data, lambda: os.fsync(file.fileno()))
