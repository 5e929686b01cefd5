"""Reads the files that saves.py writes, and finds how much of a damaged save is sound."""

import json
import struct
from binascii import crc32

from engine.const import const
from engine.game import Terms
from engine.tape import Tape
from firmware.storage.envelope import MALFORMED, VERSION_AT, Unreadable, unwrap
from firmware.storage.piecewise import envelopes_from, read_headed
from firmware.storage.saves import BLOCK_HEAD, LOG, NO_MARKS, TIP, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    StoredGame = tuple[Terms, Tape]
    # The identity, the number, how many actions it keeps, the marks, and its own actions.
    Block = tuple[int, int, int, int, bytes]

_HEAD_SIZE = const(15)
_FIRST_HEAD_SIZE = const(12)  # A block of version 1 has neither the progress nor the marks.


def read_save(save: Save) -> "StoredGame | None":
    """The stored game up to any damage, which leaves a name in `save.faulty_file`. `save` can then go on.

    Raises Unreadable if even the terms are damaged, or if a newer version wrote any of it.
    """
    store, log = save.store, save.name + LOG
    save.faulty_file = save.name + TIP
    tip = store.read(save.faulty_file)
    save.faulty_file = log
    if store.size(log) < 0:
        save.faulty_file = ""
        return None
    terms, tape = _read_header(save), Tape()
    try:
        for envelope in envelopes_from(store, log, save.sound_bytes):
            tape = _take(save, _read_block(envelope), tape)
            save.sound_bytes += len(envelope)
            save.blocks, save.logged = save.blocks + 1, len(tape)
        if tip is not None:
            tape = _take_tip(save, tip, tape)
        save.faulty_file = ""
    except Unreadable as error:
        if error.args[0] != "damaged":
            raise
    return terms, tape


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


def _read_header(save: Save) -> Terms:
    save.blocks, save.logged, save.marks = 0, 0, NO_MARKS
    try:
        line, (map_data,), save.sound_bytes = read_headed(save.store, save.name + LOG, 0)
        save.identity = crc32(map_data, crc32(line))
        return read_terms(line, map_data)
    except MALFORMED:
        raise Unreadable("damaged")


def _read_block(envelope: bytes) -> "Block":
    content = unwrap(envelope, 0, False)[0]
    size = _FIRST_HEAD_SIZE if envelope[VERSION_AT] == 1 else _HEAD_SIZE
    if len(content) < size:
        raise Unreadable("damaged")
    identity, number, kept, _, marks = struct.unpack_from(BLOCK_HEAD, content[:size] + bytes(3))
    return identity, number, kept, marks if size == _HEAD_SIZE else NO_MARKS, content[size:]


def _take(save: Save, block: "Block", tape: Tape) -> Tape:
    """The actions with this block. It must be this game's next."""
    identity, number, kept, marks, more = block
    if (identity, number) != (save.identity, save.blocks) or kept > len(tape):
        raise Unreadable("damaged")
    tape, save.marks = tape.up_to(kept) if kept < len(tape) else tape, marks
    tape.extend(more)
    return tape


def _take_tip(save: Save, tip: bytes, tape: Tape) -> Tape:
    """The actions with the tip, unless it is stale or an earlier game's."""
    save.faulty_file = save.name + TIP
    block = _read_block(tip)
    identity, number, kept = block[:3]
    if identity == save.identity and number >= save.blocks:
        save.faulty_file = save.name + LOG  # a sound tip fails to fit only if the log has lost its end
        tape = _take(save, block, tape)
        save.logged = min(save.logged, kept)
    return tape
