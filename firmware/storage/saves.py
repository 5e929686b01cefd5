"""Saves a game in progress. in_progress.py names the saves.

NAME.log opens with an envelope (see envelope.py) that holds the terms as JSON, a line feed and the compiled
map. Every further envelope is a block: BLOCK_HEAD, and then the actions that follow those it keeps. So undo
only ever appends.

On littlefs each append to a large file costs an erase, and rewriting a small file a sixteenth of
one. So the block being filled has a file of its own, NAME.tip, which is rewritten after each action.
Once the log has a block of that number, the tip is stale and is ignored.

While a long match is open, SHELF has a plain copy of its earlier actions, for the match to read back.
"""

import json
import struct
from binascii import crc32

from engine.const import const
from engine.game import NOBODY
from firmware.storage.envelope import wrap_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Terms
    from engine.match import Match
    from firmware.platform import Store

LOG, TIP, RESULTS = ".log", ".tip", ".results"
SHELF = "actions.draft"
_ROOM_TO_SHELVE = const(24 * 1024)  # bytes. The shelf takes up to half of that, and leaves the rest to saves.
_BLOCK_ACTIONS = const(96)  # keeps a rewritten tip within one 256-byte page of flash
# The header's CRC-32, the block's number, how many earlier actions it keeps, the progress, and the marks.
BLOCK_HEAD = "<IIIHB"
HELPED = const(1)
OVER = const(2)
NO_MARKS = const(128)  # No block has been read, or the last was of version 1, which had none.


def terms_line(terms: "Terms", serial: int = 0) -> bytes:
    """The `serial` tells apart the games of one store that were begun on the very same terms."""
    names = ("game", "seats", "options", "seed", "colours", "players", "names")
    agreed = {name: getattr(terms, name) for name in names}
    agreed["serial"] = serial
    if terms.position:
        agreed["position"] = terms.position
    return json.dumps(agreed).encode() + b"\n"


class Save:
    """The files of one game. `name` is theirs, without the ending."""

    # From loading until they are recalled: a match that plays its last moves, and the count after each.
    last_moves: "tuple[Match, list[int]] | None" = None

    def __init__(self, store: "Store", name: str) -> None:
        self.store = store
        self.name = name
        self.faulty_file = ""  # the file that the last reading could not open or could not use
        self.sound_bytes = 0  # how much of the log that reading could use (see save_reader.py)
        self.is_protected = False  # whether writing is refused, because it would destroy such a file
        self.is_behind = False  # whether the last write failed
        self.identity = -1  # the checksum of the log's header, once that has been read or written
        self.blocks = 0  # in the log
        self.logged = 0  # how many actions of the match the log holds
        self.marks = NO_MARKS  # of the last block read
        self._shelved = 0  # bytes

    def write(self, match: "Match") -> None:
        """Bring the files up to date. After an OSError, the next call tries all of it again."""
        self.logged = min(self.logged, match.unsaved)
        match.unsaved, self.is_behind = match.count, True
        if self.is_protected:
            raise OSError(self.faulty_file)
        if self.identity < 0:
            self._begin(match.terms)
        if match.count - self.logged >= _BLOCK_ACTIONS:
            self.store.append(self.name + LOG, *self._block(match))
            self.blocks, self.logged = self.blocks + 1, match.count
        else:
            self.store.write(self.name + TIP, *self._block(match))
        self.is_behind = False

    def put_away(self, match: "Match", held: int) -> None:
        """Shelve what the match need not hold. If the store is short of room, it goes on holding that."""
        try:
            if not self.is_behind:
                match.tape.put_away(self, held)
        except OSError:
            pass

    def clear_shelf(self) -> None:
        try:
            self.store.remove(SHELF)
        except OSError:
            pass  # The next match tries again.

    def shelve(self, parts: "list[bytes]") -> int:
        """It is the Shelf of its match's tape. The first call replaces what another match has left there."""
        if self.store.room() < _ROOM_TO_SHELVE:
            raise OSError(SHELF)
        start = self._shelved
        (self.store.append if start else self.store.write)(SHELF, *parts)
        self._shelved += sum(map(len, parts))
        return start

    def fetch(self, start: int, length: int) -> bytes:
        return self.store.read(SHELF, start, length) or b""

    def _begin(self, terms: "Terms") -> None:
        line = terms_line(terms, crc32(self.name.encode(), self.store.size(terms.game + RESULTS) + 1))
        self.store.remove(self.name + TIP)  # A power cut may have left that of an earlier game.
        self.store.write(self.name + LOG, *wrap_parts(line, (terms.map_data,), len(terms.map_data)))
        self.identity = crc32(terms.map_data, crc32(line))

    def _block(self, match: "Match") -> "Iterator[bytes]":
        state = match.state
        marks = HELPED * match.is_helped | OVER * (state.actor == NOBODY)
        head = struct.pack(
            BLOCK_HEAD, self.identity, self.blocks, self.logged, state.progress() & 0xFFFF, marks
        )
        return wrap_parts(head, match.tape.parts(self.logged, match.count), match.count - self.logged)
