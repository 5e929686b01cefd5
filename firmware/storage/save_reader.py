"""Reads the files that saves.py writes, and finds how much of a damaged save is sound."""

import json
import struct
from binascii import crc32

from engine.const import const
from engine.game import Terms
from firmware.storage.envelope import MALFORMED, VERSION_AT, Unreadable, unwrap, unwrap_header
from firmware.storage.saves import BLOCK_HEAD, LOG, NO_MARKS, TIP, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store

    StoredGame = tuple[Terms, bytearray]  # the terms, and the actions
    # The identity, the number, how many actions it keeps, the marks, and its own actions.
    Block = tuple[int, int, int, int, bytes]

_HEAD_SIZE = const(15)
_FIRST_HEAD_SIZE = const(12)  # A block of version 1 has neither the progress nor the marks.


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
    if log is None:
        save.faulty_file = ""
        return None
    terms, actions = _read_header(save, log), bytearray()
    try:
        while save.sound_bytes < len(log):
            block, end = _read_block(log, save.sound_bytes)
            _take(save, block, actions)
            save.sound_bytes, save.blocks, save.logged = end, save.blocks + 1, len(actions)
        if tip is not None:
            _take_tip(save, tip, actions)
        save.faulty_file = ""
    except Unreadable as error:
        if error.args[0] != "damaged":
            raise
    return terms, actions


def _open(save: Save, ending: str) -> "bytes | None":
    save.faulty_file = save.name + ending
    return save.store.read(save.faulty_file)


def read_terms(line: bytes, map_data: bytes) -> Terms:
    """The reverse of `terms_line`. Raises one of MALFORMED."""
    agreed = json.loads(line)
    options = {name: int(value) for name, value in agreed["options"].items()}
    seats = [seat if seat % 1 == 0.5 else int(seat) for seat in agreed["seats"]]
    colours = [int(colour) for colour in agreed["colours"]]
    players = [int(player) for player in agreed.get("players", ())]
    names = [str(name) for name in agreed.get("names", ())]
    terms = Terms(str(agreed["game"]), map_data, seats, options, int(agreed["seed"]), colours, players, names)
    if "position" in agreed:  # It is made of whole numbers, and of lists of them. The rules check the rest.
        terms.position = [
            [int(number) for number in part] if isinstance(part, list) else int(part)
            for part in agreed["position"]
        ]
    return terms


def _read_header(save: Save, log: bytes) -> Terms:
    save.blocks, save.logged, save.marks = 0, 0, NO_MARKS
    try:
        line, map_data, save.sound_bytes = unwrap_header(log)
        save.identity = crc32(map_data, crc32(line))
        return read_terms(line, map_data)
    except MALFORMED:
        raise Unreadable("damaged")


def _read_block(data: bytes, start: int) -> "tuple[Block, int]":
    """The block in the envelope at `start`, and where the next envelope begins."""
    content, end = unwrap(data, start, False)
    size = _FIRST_HEAD_SIZE if data[start + VERSION_AT] == 1 else _HEAD_SIZE
    if len(content) < size:
        raise Unreadable("damaged")
    identity, number, kept, _, marks = struct.unpack_from(BLOCK_HEAD, content[:size] + bytes(3))
    return (identity, number, kept, marks if size == _HEAD_SIZE else NO_MARKS, content[size:]), end


def _take(save: Save, block: "Block", actions: bytearray) -> None:
    """Add a block to the actions. It must be this game's next."""
    identity, number, kept, marks, more = block
    if (identity, number) != (save.identity, save.blocks) or kept > len(actions):
        raise Unreadable("damaged")
    actions[kept:], save.marks = more, marks


def _take_tip(save: Save, tip: bytes, actions: bytearray) -> None:
    """Add the tip, unless it is stale or an earlier game's."""
    save.faulty_file = save.name + TIP
    block = _read_block(tip, 0)[0]
    identity, number, kept = block[:3]
    if identity == save.identity and number >= save.blocks:
        save.faulty_file = save.name + LOG  # a sound tip fails to fit only if the log has lost its end
        _take(save, block, actions)
        save.logged = min(save.logged, kept)
