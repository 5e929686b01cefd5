"""Works out which files on a disk are ours, and replaces those and no others."""

from collections.abc import Callable
from pathlib import PurePosixPath

from tqdm import tqdm

from firmware.drivers.circuitpython.container import CONTAINER
from firmware.drivers.folder import ASSETS, SAVES
from firmware.storage.saves import LOG
from host_sim.deploy.build.contents import Found
from host_sim.deploy.disk import UNFINISHED, Disk
from host_sim.deploy.install import file_list
from host_sim.deploy.install.file_list import FILE_LIST
from host_sim.formats.container import unpacked
from host_sim.formats.messages.language import spoken
from host_sim.formats.messages.phrases import say
from host_sim.formats.own_maps import is_own_map

_ASSETS, _SAVES = ASSETS.lstrip("/"), SAVES.lstrip("/")
_LARGE = 64 * 1024  # bytes. Saves may have left no room for two copies of such a file.


def found_on(disk: Disk) -> Found:
    """The owner's maps that earlier installs stored, and the logs of the stored games."""
    names = [name for name in disk.names(_SAVES) if name.endswith(LOG) or name == CONTAINER]
    saves = unpacked({name: disk.read(f"{_SAVES}/{name}") or b"" for name in names}, _SAVES)
    return Found(stored_maps(disk), {name: data for name, data in saves.items() if name.endswith(LOG)})


def stored_maps(disk: Disk) -> dict[str, bytes]:
    return {name: disk.read(f"{_ASSETS}/{name}") or b"" for name in _stored_map_names(disk)}


def _stored_map_names(disk: Disk) -> list[str]:
    return [name for name in disk.names(_ASSETS) if is_own_map(name)]


class Update:
    """An update of a disk to `files`, which must include the stored maps that are to be kept.

    Nothing changes until `run`. Before that, the caller deals with the owner's files that are `in_the_way`.
    `unlisted` tells which paths are ours on a disk that has no list of files.
    """

    def __init__(self, disk: Disk, files: dict[str, bytes], unlisted: Callable[[Disk], list[str]]) -> None:
        self._disk, self._files = disk, files
        self._wanted = file_list.entries_of(files)
        self._listed = file_list.decode(disk.read(FILE_LIST))
        ours_by_name = [f"{_ASSETS}/{name}" for name in _stored_map_names(disk)]
        if self._listed is None:
            ours_by_name += unlisted(disk)
        known = self._wanted | (self._listed or set())
        digests = {path: disk.digest(path) for path in sorted({*dict(known), *ours_by_name})}
        self._ours = {
            path: digest
            for path, digest in digests.items()
            if digest and (path in ours_by_name or (path, digest) in known)
        }

    def in_the_way(self) -> list[str]:
        """The owner's files and folders that stand where one of ours must go."""
        folders = {str(folder) for path in self._files for folder in PurePosixPath(path).parents[:-1]}
        needed = [path for path in self._files if path not in self._ours]
        needed += [folder for folder in sorted(folders) if not self._disk.is_folder(folder)]
        needed += [FILE_LIST] if self._listed is None else []
        return [path for path in needed if self._disk.exists(path)]

    def run(self, first: str, starter: str) -> None:
        """Write what differs, beginning with the file `first`, and remove what is no longer needed.

        `starter` is the file that starts the games. It is absent until the end, so that half an install
        never runs. Meanwhile the list holds both the old files and the new, so the next update can finish.
        """
        disk, files = self._disk, self._files
        changed = [path for path in files if self._ours.get(path) != file_list.digest(files[path])]
        stale = [path for path in self._ours if path not in files]
        if changed or stale:
            self._write_list(self._wanted | set(self._ours.items()))
            if starter in self._ours:
                disk.remove(starter)
            others = sorted((path for path in changed if path != starter), key=lambda path: path != first)
            total = sum(len(files[path]) for path in (*others, starter))
            with tqdm(
                total=total, unit="B", unit_scale=True, desc=spoken(say("progress-installing")), disable=None
            ) as bar:
                for path in others:
                    is_ours_alone = path in self._ours and not is_own_map(PurePosixPath(path).name)
                    if is_ours_alone and len(files[path]) > _LARGE:
                        disk.remove(path)
                    disk.write(path, files[path], bar.update)
                for path in stale:
                    disk.remove(path)
                disk.write(starter, files[starter], bar.update)
        self._write_list(self._wanted)
        if disk.exists(UNFINISHED):
            disk.remove(UNFINISHED)

    def _write_list(self, entries: set[file_list.Entry]) -> None:
        if entries != self._listed:
            self._disk.write(FILE_LIST, file_list.encode(entries), lambda count: None)
            self._listed = entries
