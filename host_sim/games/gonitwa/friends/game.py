"""What both friends know of their game. A link carries just this."""

import hashlib
from binascii import crc32
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from engine import gonitwa
from engine.game import PERSON, Terms
from engine.gonitwa.rules import AGREE_DRAW, FULL_ARMY, IN_PLACE, RESIGN, WHITE, Position
from engine.match import Match
from firmware.storage.players import NAME_LETTERS

if TYPE_CHECKING:
    from engine.match import MatchOf

ID_BYTES = 8
SEAL_BYTES = SALT_BYTES = 16


@dataclass(frozen=True)
class Game:
    """Whoever invites has white. The other learns white's set-up and its `salt` only after sending theirs."""

    id: bytes
    names: tuple[str, str]
    options: dict[str, int]
    map_data: bytes
    seal: bytes = b""  # made from white's set-up, and empty until there is one
    salt: bytes = b""
    set_ups: tuple[bytes, bytes] = (b"", b"")  # each is empty until it is made, or known
    moves: bytes = b""  # the actions after the set-ups
    offers_draw: bool = False  # whether the side that is not to move does

    @property
    def agreed(self) -> object:
        """All that no later link may change."""
        return self.id, self.names, self.options, self.map_data, self.seal

    def terms(self) -> Terms:
        seed = int.from_bytes(self.id[:4], "little")
        return Terms("gonitwa", self.map_data, [PERSON, PERSON], self.options, seed, names=list(self.names))

    def match(self) -> "MatchOf[Position]":
        """While white's set-up is sealed, any other stands in for it. Raises ValueError if it is illegal."""
        match = Match(gonitwa.start, self.terms())
        start = match.opening
        white, black = self.set_ups
        if any(set_up and len(set_up) != start.army for set_up in self.set_ups):
            raise ValueError("set-up")
        if self.seal and not white:
            white = bytes(start.board.home(WHITE)[: start.army])
        for action in white + black + self.moves:
            match.play(action)
        return match

    @cached_property
    def actor(self) -> int:
        """The side that has to set up or to move, or NOBODY at the end."""
        return self.match().state.actor

    def check(self) -> None:
        """Raises one of MALFORMED unless two people could have come to this by the rules."""
        white, black = self.set_ups
        is_named = all(0 < len(name) <= NAME_LETTERS and name.isprintable() for name in self.names)
        is_in_order = (self.seal or not (white or black)) and ((white and black) or not self.moves)
        allowed = {"pawns": range(1, FULL_ARMY), "must-capture": range(1, 2)}
        if any(type(value) is not int or value not in allowed[name] for name, value in self.options.items()):
            raise ValueError("options")
        is_sealed = not white or seal_of(self.id, self.salt, white) == self.seal
        if not (is_named and is_in_order and is_sealed) or self.match().state.lifted != IN_PLACE:
            raise ValueError("game")

    def has_resigned(self, side: int) -> bool:
        return self.moves[-1:] == bytes((RESIGN + side,))

    @property
    def is_drawn_by_agreement(self) -> bool:
        return self.moves[-1:] == bytes((AGREE_DRAW,))

    @property
    def identity(self) -> int:
        """With the seed, it is the game's id among the finished ones, the same in every browser."""
        return crc32(self.id)


def seal_of(game_id: bytes, salt: bytes, set_up: bytes) -> bytes:
    """Without the salt, trying every set-up would open it."""
    return hashlib.sha256(game_id + salt + set_up).digest()[:SEAL_BYTES]
