"""Reads the saves of a CircuitPython drive, which the handheld keeps in one file, the container."""

import io
import re
import struct
from collections.abc import Mapping
from pathlib import Path

from firmware.drivers.circuitpython.container import CONTAINER, DRAFT, Container, Unusable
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
