"""The people who play here. The file is one envelope of JSON, with a row for each, the earliest first.

What was played without a name is stored under the id 0, which the store's first player takes over.
"""

import json

from engine.const import const
from firmware.storage.envelope import MALFORMED, Unreadable, unwrap, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store

FILE = "players.dat"
NAME_LETTERS = const(10)
FACES = const(16)
GUEST = const(99)  # the id of a person whose games count for nobody. Those of players are larger
LAST_ID = const(0x3FFFFFFF)


class Player:
    def __init__(
        self, ids: "list[int]", name: str, face: int, feminine: int, removed: int = 0, edits: int = 0
    ) -> None:
        self.ids = ids  # all that their games are stored under. New games get the first
        self.name = name
        self.face = face
        self.feminine = feminine  # 1 if Polish says "ona"
        self.removed = removed  # 1 if no list offers them. Their games keep their name
        self.edits = edits  # how often they were changed, so that a merge can tell the later state

    def sprite(self) -> str:
        return f"player-{self.face % FACES}"


class Players:
    faulty_file = FILE  # the one that `read` fails on, if it does

    def __init__(self, store: "Store") -> None:
        self._store = store
        self.is_protected = False  # whether writing is refused, because the file could not be read
        self.all: list[Player] = []

    def read(self) -> None:
        """Take over what is stored, if anything. Raises Unreadable or OSError, and then changes nothing."""
        data = self._store.read(FILE)
        if data is None:
            return
        try:
            found = [Player(*row) for row in json.loads(unwrap(data)[0])["players"]]
            ids = [each for player in found for each in player.ids]
            if len(set(ids)) < len(ids) or not all(_is_sound(player) for player in found):
                raise ValueError
        except MALFORMED:
            raise Unreadable("damaged")
        self.all = found

    def write(self) -> None:
        if self.is_protected:
            raise OSError(FILE)
        rows = [
            (each.ids, each.name, each.face, each.feminine, each.removed, each.edits) for each in self.all
        ]
        self._store.write(FILE, wrap(json.dumps({"players": rows}).encode()))

    def present(self) -> "list[Player]":
        return [player for player in self.all if not player.removed]

    def find(self, wanted: int) -> "Player | None":
        """The player with this id, even a removed one."""
        for player in self.all:
            if wanted in player.ids:
                return player
        return None


def known_players(store: "Store") -> Players:
    """For a screen that only shows them. One that may change them tells what is wrong with the file."""
    players = Players(store)
    try:
        players.read()
    except (Unreadable, OSError):
        players.is_protected = True
    return players


def puzzles_file(player: "Player | None") -> str:
    return "puzzles.dat" if not player or 0 in player.ids else f"puzzles-{player.ids[0]}.dat"


def tally_prefix(player: "Player | None") -> str:
    """What stands before the names of a player's old tallies. Only a merge brings any but the first's."""
    return "" if not player or 0 in player.ids else f"{player.ids[0]}:"


def _is_sound(player: Player) -> bool:
    numbers = player.ids + [player.face, player.feminine, player.removed, player.edits]
    return (
        all(type(number) is int and 0 <= number <= LAST_ID for number in numbers)
        and player.ids[0] > GUEST
        and all(each > GUEST for each in player.ids if each)
        and player.feminine | player.removed <= 1
        and isinstance(player.name, str)
        and 0 < len(player.name) <= NAME_LETTERS
        and min(player.name) >= " "
    )
