"""Tells how a game in progress stands, without reading its map or playing its actions."""

import struct

from firmware.storage.envelope import CONTENT_AT, VERSION_AT, Unreadable, unwrap
from firmware.storage.piecewise import envelope_length, envelopes_from
from firmware.storage.saves import BLOCK_HEAD, LOG, NO_MARKS, TIP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store


def glance(store: "Store", name: str) -> "tuple[int, int]":
    """The progress and the marks of a save's last block. Only that and the tip are checked for damage."""
    log = name + LOG
    block = b""
    for block in envelopes_from(store, log, envelope_length(store.read(log, 0, CONTENT_AT) or b"")):  # noqa: B007
        pass
    head = _head(block) if block else (0, -1, 0, 0, NO_MARKS)
    if (data := store.read(name + TIP)) is not None:
        tip = _head(data)
        if not block or (tip[0] == head[0] and tip[1] > head[1]):
            head = tip
    return head[3], head[4]


def _head(data: bytes) -> "tuple[int, ...]":
    content = unwrap(data, 0, False)[0] + bytes(3)
    if len(content) < struct.calcsize(BLOCK_HEAD):
        raise Unreadable("damaged")
    head = struct.unpack_from(BLOCK_HEAD, content)
    return head if data[VERSION_AT] > 1 else head[:3] + (0, NO_MARKS)
