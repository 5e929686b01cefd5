"""Reads the files that saves.py writes, and finds how much of a damaged save is sound."""

import json
import struct
from binascii import crc32

from engine.const import const
from engine.game import Terms
from firmware.storage.envelope import MALFORMED, Unreadable, unwrap, unwrap_header
from firmware.storage.saves import BLOCK_HEAD, LOG, TIP, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store

    StoredGame = tuple[Terms, bytearray]  # the terms, and the actions

_BLOCK_HEAD_SIZE = const(12)


def read_game(store: "Store", name: str) -> "StoredGame | None":
    return read_whole(Save(store, name))


def read_whole(save: Save) -> "StoredGame | None":
    """The stored game, if there is one. Raises Unreadable unless all of it is sound."""
    stored = read_sound_part(save)
    if save.faulty_file:
        raise Unreadable("damaged")
    return stored


def read_sound_part(save: Save) -> "StoredGame | None":
    """The stored game up to any damage, which leaves a name in `save.faulty_file`. `save` can then go on.

    Raises Unreadable if even the terms are damaged, or if a newer version wrote any of it.
    """
    log, tip = _open(save, LOG), _open(save, TIP)
    save.faulty_file = save.name + LOG
    if log is None or not (log or tip):
        save.faulty_file = ""
        return None
    terms, actions = _read_header(save, log), bytearray()
    try:
        while save.sound_bytes < len(log):
            block, end = unwrap(log, save.sound_bytes, False)
            _take(save, block, actions)
            save.sound_bytes, save.blocks, save.logged = end, save.blocks + 1, len(actions)
        if tip:
            _take_tip(save, tip, actions)
        save.faulty_file = ""
    except Unreadable as error:
        if error.args[0] != "damaged":
            raise
    return terms, actions


def _open(save: Save, ending: str) -> "bytes | None":
    save.faulty_file = save.name + ending
    return save.store.read(save.faulty_file)


def _read_header(save: Save, log: bytes) -> Terms:
    save.blocks = save.logged = 0
    try:
        line, map_data, save.sound_bytes = unwrap_header(log)
        save.identity = crc32(map_data, crc32(line))
        agreed = json.loads(line)
        options = {name: int(value) for name, value in agreed["options"].items()}
        seats = [seat if seat % 1 == 0.5 else int(seat) for seat in agreed["seats"]]
        colours = [int(colour) for colour in agreed["colours"]]
        return Terms(str(agreed["game"]), map_data, seats, options, int(agreed["seed"]), colours)
    except MALFORMED:
        raise Unreadable("damaged")


def _take(save: Save, block: bytes, actions: bytearray) -> None:
    """Add a block to the actions. It must be this game's next."""
    identity, number, kept = _read_head(block)
    if (identity, number) != (save.identity, save.blocks) or kept > len(actions):
        raise Unreadable("damaged")
    actions[kept:] = block[_BLOCK_HEAD_SIZE:]


def _take_tip(save: Save, tip: bytes, actions: bytearray) -> None:
    """Add the tip, unless it is stale or an earlier game's."""
    save.faulty_file = save.name + TIP
    block = unwrap(tip, 0, False)[0]
    identity, number, kept = _read_head(block)
    if identity == save.identity and number >= save.blocks:
        save.faulty_file = save.name + LOG  # a sound tip fails to fit only if the log has lost its end
        _take(save, block, actions)
        save.logged = min(save.logged, kept)


def _read_head(block: bytes) -> "tuple[int, int, int]":
    if len(block) < _BLOCK_HEAD_SIZE:
        raise Unreadable("damaged")
    identity, number, kept = struct.unpack_from(BLOCK_HEAD, block)
    return identity, number, kept
