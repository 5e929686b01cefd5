"""Reads the saves of a CircuitPython drive, which the handheld keeps in one file, the container."""

import io
import struct
from collections.abc import Mapping

from firmware.drivers.circuitpython.container import CONTAINER, Container, Unusable
from host_sim.errors import BadInput

_CAUSES = {
    "damaged": "this file of saves is damaged; replace it with a copy, or move it away",
    "newer": "this file of saves is from a newer version of the games; update prl-pocket",
}


def unpacked(files: Mapping[str, bytes], folder: object) -> dict[str, bytes]:
    """The saves as the games will see them, given the files in a folder of saves, which errors name.

    A loose file wins over the container's file of that name, as it will once the handheld has taken it in.
    """
    loose = {name: data for name, data in files.items() if name != CONTAINER}
    if CONTAINER not in files or loose and not files[CONTAINER]:  # The power may fail as it is being made.
        return loose
    try:
        container = Container(io.BytesIO(files[CONTAINER]), lambda: None)
        held = {name: container.read(name) or b"" for name in container.names() if not name.startswith(".")}
    except (Unusable, struct.error, IndexError, UnicodeDecodeError) as error:
        cause = error.args[0] if isinstance(error, Unusable) else "damaged"
        raise BadInput(f"{folder}/{CONTAINER}: {_CAUSES[cause]}") from None
    return held | loose
