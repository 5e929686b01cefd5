"""Finds the simulator's data folder, and sees to it that only one run at a time writes there.

A run holds the folder's lock for as long as it may write. To tell a window, which keeps that lock for
hours, from a run with --screenshot, which soon ends, there is a second lock that serves as a queue.
A run with --screenshot stays in the queue until it ends, and a window leaves it at once. So whoever is
first in the queue and still finds the folder locked knows that a window has it.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
from filelock import FileLock, Timeout

from host_sim.errors import BadInput
from host_sim.formats.messages.language import warn
from host_sim.formats.messages.phrases import say
from host_sim.formats.stores import FolderStore, MemoryStore

if TYPE_CHECKING:
    from firmware.platform import Store

_SILENT_WAIT_SECONDS = 5


def default_data_dir() -> Path:
    return platformdirs.user_data_path("prl-pocket", appauthor=False)


@contextmanager
def open_store(folder: Path, for_window: bool) -> Iterator["Store"]:
    """The folder as a store that no other run writes to meanwhile.

    If a window has the folder, a second window is refused, and any other run gets a copy in memory.
    """
    if folder.exists() and not folder.is_dir():
        raise BadInput(say("data-dir-is-file", folder=str(folder)))
    queue, lock = FileLock(folder / "queue.lock"), FileLock(folder / "window.lock")
    store: Store = FolderStore(folder)
    with ExitStack() as held:
        held.callback(queue.release)
        held.callback(lock.release)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            _wait_for(queue, folder)
            lock.acquire(blocking=False)
        except Timeout:
            if for_window:
                raise BadInput(say("window-has-saves", folder=str(folder))) from None
            warn(say("run-saves-nothing", folder=str(folder)))
            store = _copy_of(store)
        except OSError:
            # A folder that cannot be written needs no lock, and the screens report that nothing is saved.
            if os.access(folder, os.W_OK) and folder.is_dir():
                raise
        if for_window:
            queue.release()
        yield store


def _wait_for(queue: FileLock, folder: Path) -> None:
    try:
        queue.acquire(timeout=_SILENT_WAIT_SECONDS)
    except Timeout:
        warn(say("waiting-for-saves", folder=str(folder)))
        queue.acquire()


def _copy_of(store: "Store") -> MemoryStore:
    """The window may save meanwhile, so a .tip is read before its .log: a tip that is behind is harmless."""
    names = [name for name in reversed(store.names()) if not name.endswith(".lock")]
    return MemoryStore({name: data for name in names if (data := store.read(name)) is not None})
