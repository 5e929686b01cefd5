"""Games in the store: one in progress of each kind, and the last ten finished.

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
from engine.game import Terms
from firmware.storage.envelope import MALFORMED, Unreadable, unwrap, wrap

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
        self.name = name
        self.faulty_file = ""  # the file that the last reading could not open or could not use
        self.sound_bytes = 0  # how much of the log that reading could use
        self.is_protected = False  # whether writing is refused, because it would destroy such a file
        self.start_anew()

    def start_anew(self) -> None:
        """Let the next `write` replace whatever game the files hold."""
        self._identity = -1  # the checksum of the log's header, once that has been read or written
        self._blocks = 0  # in the log
        self._logged = 0  # how many actions of the match the log holds

    def exists(self) -> bool:
        return self.name + LOG in self._store.names()

    def read(self) -> "tuple[Terms, bytearray] | None":
        """The stored game, if there is one. Raises Unreadable unless all of it is sound."""
        stored = self.read_sound_part()
        if self.faulty_file:
            raise Unreadable("damaged")
        return stored

    def read_sound_part(self) -> "tuple[Terms, bytearray] | None":
        """The stored game up to any damage, which leaves a name in `faulty_file`.

        Raises Unreadable if even the terms are damaged, or if a newer version wrote any of it.
        """
        self.faulty_file = self.name + TIP
        tip = self._store.read(self.faulty_file)
        self.faulty_file = self.name + LOG
        log = self._store.read(self.faulty_file)
        if log is None or not (log or tip):
            self.faulty_file = ""
            return None
        header, self.sound_bytes = unwrap(log)
        terms, actions = _read_terms(header), bytearray()
        self._identity, self._blocks, self._logged = crc32(header), 0, 0
        try:
            while self.sound_bytes < len(log):
                block, end = unwrap(log, self.sound_bytes, False)
                self._take(block, actions)
                self.sound_bytes, self._blocks, self._logged = end, self._blocks + 1, len(actions)
            if tip:
                self._take_tip(tip, actions)
            self.faulty_file = ""
        except Unreadable as error:
            if error.args[0] != "damaged":
                raise
        return terms, actions

    def write(self, match: "Match") -> None:
        """Bring the files up to date. After an OSError, the next call tries all of it again."""
        self._logged = min(self._logged, match.unsaved)
        match.unsaved = match.count
        if self.is_protected:
            raise OSError(self.faulty_file)
        if self._identity < 0:
            self._begin(match.terms)
        if match.count - self._logged >= _BLOCK_ACTIONS:
            self._append(match)
        else:
            self._store.write(self.name + TIP, self._block(match))

    def archive(self, match: "Match", outcome: str) -> None:
        """File a finished game among the past ones, and forget the oldest beyond GAMES_KEPT."""
        self.write(match)
        self._append(match)
        store = self._store
        store.remove(self.name + TIP)
        past = past_games(store)
        number = describe(past[0])[0] + 1 if past else 1
        store.rename(self.name + LOG, f"{_PAST}{number}-{self.name}-{outcome}{LOG}")
        for name in past[GAMES_KEPT - 1 :]:
            store.remove(name + LOG)

    def _begin(self, terms: Terms) -> None:
        agreed = {name: getattr(terms, name) for name in ("game", "seats", "options", "seed", "colours")}
        header = json.dumps(agreed).encode() + b"\n" + terms.map_data
        if struct.pack("<I", crc32(header)) in (self._store.read(self.name + TIP) or b""):
            header = b" " + header  # else the tip of an earlier game on these very terms would pass for ours
        self._store.write(self.name + LOG, wrap(header))
        self._identity = crc32(header)

    def _block(self, match: "Match") -> bytes:
        head = struct.pack(_BLOCK_HEAD, self._identity, self._blocks, self._logged)
        return wrap(head + bytes(match.actions[self._logged : match.count]))

    def _append(self, match: "Match") -> None:
        self._store.append(self.name + LOG, self._block(match))
        self._blocks += 1
        self._logged = match.count

    def _take(self, block: bytes, actions: bytearray) -> None:
        """Add a block to the actions. It must be this game's next."""
        identity, number, kept = _read_head(block)
        if (identity, number) != (self._identity, self._blocks) or kept > len(actions):
            raise Unreadable("damaged")
        actions[kept:] = block[_BLOCK_HEAD_SIZE:]

    def _take_tip(self, tip: bytes, actions: bytearray) -> None:
        """Add the tip, unless it is stale or an earlier game's."""
        self.faulty_file = self.name + TIP
        block = unwrap(tip, 0, False)[0]
        identity, number, kept = _read_head(block)
        if identity == self._identity and number >= self._blocks:
            self.faulty_file = self.name + LOG  # a sound tip fails to fit only if the log has lost its end
            self._take(block, actions)
            self._logged = min(self._logged, kept)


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
