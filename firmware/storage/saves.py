"""Saves a game in progress. The store holds one of each kind.

GAME.log opens with a frame (see envelope.py) that holds the terms as JSON, a line feed and the compiled
map. Every further frame is a block: the CRC-32 of that first content, the block's number, and the
count of earlier actions that it keeps (4 bytes each), then the actions that follow those. So undo
only ever appends.

On littlefs each append to a large file costs an erase, and rewriting a small file a sixteenth of
one. So the block being filled has a file of its own, GAME.tip, which is rewritten after each action.
Once the log has a block of that number, the tip is stale and is ignored.
"""

import json
import struct
from binascii import crc32

from engine.const import const
from firmware.storage.envelope import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Terms
    from engine.match import Match
    from firmware.platform import Store

LOG, TIP = ".log", ".tip"
_BLOCK_ACTIONS = const(96)  # keeps a rewritten tip within one 256-byte page of flash
BLOCK_HEAD = "<III"


class Save:
    """The files of one game. `name` is the kind of game, or a name from `past_games`."""

    def __init__(self, store: "Store", name: str) -> None:
        self.store = store
        self.name = name
        self.faulty_file = ""  # the file that the last reading could not open or could not use
        self.sound_bytes = 0  # how much of the log that reading could use (see save_reader.py)
        self.is_protected = False  # whether writing is refused, because it would destroy such a file
        self.start_anew()

    def start_anew(self) -> None:
        """Let the next `write` replace whatever game the files hold."""
        self.identity = -1  # the checksum of the log's header, once that has been read or written
        self.blocks = 0  # in the log
        self.logged = 0  # how many actions of the match the log holds

    def exists(self) -> bool:
        return self.name + LOG in self.store.names()

    def write(self, match: "Match") -> None:
        """Bring the files up to date. After an OSError, the next call tries all of it again."""
        self.logged = min(self.logged, match.unsaved)
        match.unsaved = match.count
        if self.is_protected:
            raise OSError(self.faulty_file)
        if self.identity < 0:
            self._begin(match.terms)
        if match.count - self.logged >= _BLOCK_ACTIONS:
            self.append(match)
        else:
            self.store.write(self.name + TIP, self._block(match))

    def _begin(self, terms: "Terms") -> None:
        agreed = {name: getattr(terms, name) for name in ("game", "seats", "options", "seed", "colours")}
        line = json.dumps(agreed).encode() + b"\n"
        if struct.pack("<I", crc32(terms.map_data, crc32(line))) in (self.store.read(self.name + TIP) or b""):
            line = b" " + line  # or else the tip of an earlier game on these very terms would pass for ours
        self.store.write(self.name + LOG, wrap(line, terms.map_data))
        self.identity = crc32(terms.map_data, crc32(line))

    def _block(self, match: "Match") -> bytes:
        head = struct.pack(BLOCK_HEAD, self.identity, self.blocks, self.logged)
        return wrap(head + bytes(match.actions[self.logged : match.count]))

    def append(self, match: "Match") -> None:
        """Move the actions that the log lacks into it."""
        self.store.append(self.name + LOG, self._block(match))
        self.blocks += 1
        self.logged = match.count
