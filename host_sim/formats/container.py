"""Reads and changes the saves of a CircuitPython drive, which all lie in one file, the container."""

import io
import re
import struct
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO

from firmware.drivers.circuitpython.container import CONTAINER, DRAFT, Container, Unusable
from firmware.drivers.circuitpython.store import PAGE_BLOCKS
from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import say
from host_sim.formats.stores import FolderStore, MemoryStore


def store_in(folder: Path) -> FolderStore | MemoryStore:
    """The saves in a folder, to be read. It may be the simulator's, or the one on a drive."""
    store = FolderStore(folder)
    if CONTAINER not in store.names():
        return store
    return MemoryStore(unpacked({name: store.read(name) or b"" for name in store.names()}, folder))


def unpacked(files: Mapping[str, bytes], folder: object) -> dict[str, bytes]:
    """The saves as the games will see them, given the files in a folder of saves, which errors name.

    A loose file wins over the container's file of that name, as it will once the handheld has taken it in.
    """
    loose = {name: data for name, data in files.items() if name != CONTAINER}
    if CONTAINER not in files or loose and not files[CONTAINER]:  # The power may fail as it is being made.
        return loose
    try:
        container = Container(io.BytesIO(files[CONTAINER]), lambda: None)
        held = {name: container.read(name) or b"" for name in container.names() if name != DRAFT}
        if not all(re.fullmatch(r"[^./\\:\0][^/\\:\0]*", name) for name in held):  # No drive has such a file.
            raise Unusable("damaged")
    except (Unusable, struct.error, IndexError, UnicodeDecodeError) as error:
        file = f"{folder}/{CONTAINER}"
        if isinstance(error, Unusable) and error.args[0] == "newer":
            raise BadInput(say("container-newer", file=file)) from None
        raise BadInput(say("container-damaged", file=file)) from None
    return held | loose


def change_container(file: IO[bytes], name: str, data: bytes | None, sync: Callable[[], None]) -> int:
    """Write one of its files, or with None remove it, and return the room that is left. Raises OSError.

    Pages in step with the root are the likeliest to fill a sector. The handheld moves any that do not.
    """
    container = Container(file, sync)
    first = container.root % PAGE_BLOCKS or PAGE_BLOCKS
    container.find_free(dict.fromkeys(range(first, container.blocks - PAGE_BLOCKS + 1, PAGE_BLOCKS), 0))
    if data is None:
        container.remove(name)
    else:
        container.write(name, data)
    return container.room()


def fits_container(content: bytes, changes: Mapping[str, bytes | None], spare: int) -> bool:
    """Try the changes on a copy. So many bytes must be left."""
    copy = io.BytesIO(content)
    try:
        rooms = [change_container(copy, name, data, lambda: None) for name, data in changes.items()]
    except (OSError, struct.error):
        return False
    return rooms[-1] >= spare
