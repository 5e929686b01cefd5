"""Games in the store: one in progress of each kind, and the last ten finished.

GAME.log opens with a frame (see frames.py) that holds the terms as JSON, a line feed and the compiled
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
from engine.game import Terms
from firmware.storage.envelope import MALFORMED, Unreadable, set_aside, unwrap, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from firmware.platform import Store

LOG, TIP = ".log", ".tip"
GAMES_KEPT = const(10)
_PAST = "past-"
_BLOCK_ACTIONS = const(96)  # keeps a rewritten tip within one 256-byte page of flash
_BLOCK_HEAD = "<III"
_BLOCK_HEAD_SIZE = const(12)


class Save:
    """The files of one game. `name` is the kind of game, or a name from `past_games`."""

    def __init__(self, store: "Store", name: str) -> None:
        self._store = store
        self._name = name
        self._identity = -1  # none until the log has been read or begun
        self._blocks = 0  # in the log
        self._logged = 0  # how many actions of the match the log holds

    def exists(self) -> bool:
        return self._name + LOG in self._store.names()

    def read(self) -> "tuple[Terms, bytearray] | None":
        """The stored game, if there is one. Raises Unreadable."""
        log, tip = self._store.read(self._name + LOG), self._store.read(self._name + TIP)
        if not log:
            if log is not None and tip:
                raise Unreadable("damaged")
            return None
        header, offset = unwrap(log)
        terms = _read_terms(header)
        self._identity, self._blocks = crc32(header), 0
        actions = bytearray()
        while offset < len(log):
            block, offset = unwrap(log, offset)
            if not self._take(block, actions):
                raise Unreadable("damaged")
            self._blocks += 1
        self._logged = len(actions)
        if tip:
            self._logged = min(self._logged, self._take_tip(unwrap(tip)[0], actions))
        return terms, actions

    def write(self, match: "Match") -> None:
        """Bring the files up to date. After an OSError, the next call tries all of it again."""
        if self._identity < 0:
            self._begin(match.terms)
        self._logged = min(self._logged, match.unsaved)
        match.unsaved = match.count
        if match.count - self._logged >= _BLOCK_ACTIONS:
            self._append(match)
        else:
            self._store.write(self._name + TIP, self._block(match))

    def archive(self, match: "Match", outcome: str) -> None:
        """File a finished game among the past ones, and forget the oldest beyond GAMES_KEPT."""
        self.write(match)
        self._append(match)
        store = self._store
        store.remove(self._name + TIP)
        past = past_games(store)
        number = describe(past[0])[0] + 1 if past else 1
        store.rename(self._name + LOG, f"{_PAST}{number}-{self._name}-{outcome}{LOG}")
        for name in past[GAMES_KEPT - 1 :]:
            store.remove(name + LOG)

    def set_aside(self) -> str:
        return set_aside(self._store, self._name, (TIP, LOG))

    def _begin(self, terms: Terms) -> None:
        agreed = {name: getattr(terms, name) for name in ("game", "seats", "options", "seed", "colours")}
        header = json.dumps(agreed).encode() + b"\n" + terms.map_data
        if struct.pack("<I", crc32(header)) in (self._store.read(self._name + TIP) or b""):
            header = b" " + header  # else the tip of an earlier game on these very terms would pass for ours
        self._store.write(self._name + LOG, wrap(header))
        self._identity = crc32(header)

    def _block(self, match: "Match") -> bytes:
        head = struct.pack(_BLOCK_HEAD, self._identity, self._blocks, self._logged)
        return wrap(head + bytes(match.actions[self._logged : match.count]))

    def _append(self, match: "Match") -> None:
        self._store.append(self._name + LOG, self._block(match))
        self._blocks += 1
        self._logged = match.count

    def _take(self, block: bytes, actions: bytearray) -> bool:
        """Add a block to the actions, if it is this game's next."""
        identity, number, kept = _read_head(block)
        if (identity, number) != (self._identity, self._blocks) or kept > len(actions):
            return False
        actions[kept:] = block[_BLOCK_HEAD_SIZE:]
        return True

    def _take_tip(self, block: bytes, actions: bytearray) -> int:
        """Add the tip, unless it is stale or an earlier game's. Returns how much of the log still stands."""
        identity, number, kept = _read_head(block)
        if identity != self._identity or number < self._blocks:
            return len(actions)
        if not self._take(block, actions):
            raise Unreadable("damaged")
        return kept


def _read_head(block: bytes) -> "tuple[int, int, int]":
    if len(block) < _BLOCK_HEAD_SIZE:
        raise Unreadable("damaged")
    identity, number, kept = struct.unpack_from(_BLOCK_HEAD, block)
    return identity, number, kept


def _read_terms(header: bytes) -> Terms:
    try:
        line, map_data = header.split(b"\n", 1)
        agreed = json.loads(line)
        options = {name: int(value) for name, value in agreed["options"].items()}
        seats = [int(seat) for seat in agreed["seats"]]
        colours = [int(colour) for colour in agreed["colours"]]
        return Terms(str(agreed["game"]), map_data, seats, options, int(agreed["seed"]), colours)
    except MALFORMED:
        raise Unreadable("damaged")


def describe(past_name: str) -> "tuple[int, str, str]":
    """A past game's number, kind and outcome."""
    _, number, game, outcome = past_name.split("-")
    return int(number), game, outcome


def past_games(store: "Store") -> "list[str]":
    """The names of the finished games, newest first."""
    past = [name for name in stored_games(store) if name.startswith(_PAST) and name.count("-") == 3]
    numbered = [name for name in past if name.split("-")[1].isdigit() and max(name) < "\x80"]
    return sorted(numbered, key=describe, reverse=True)


def stored_games(store: "Store") -> "list[str]":
    """The names of all games, in progress or finished."""
    logs = [name[: -len(LOG)] for name in store.names() if name.endswith(LOG)]
    return [name for name in logs if not name.startswith("aside-")]


def read_game(store: "Store", name: str) -> "tuple[Terms, bytearray] | None":
    return Save(store, name).read()
