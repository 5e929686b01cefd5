"""What the page can do with the games that are played by links. A game is named by its file."""

import unicodedata
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.game import NOBODY
from engine.gonitwa.board import Board
from engine.gonitwa.rules import FULL_ARMY, WHITE
from firmware.storage.envelope import Unreadable
from firmware.storage.find_map import find_map
from firmware.storage.players import NAME_LETTERS
from firmware.ui.context import AppContext
from host_sim.errors import BadInput
from host_sim.formats import own_maps
from host_sim.formats.messages.phrases import Catalogue, Phrase
from host_sim.games.gonitwa.friends import filing
from host_sim.games.gonitwa.friends.game import ID_BYTES, SALT_BYTES, SEAL_BYTES, Game
from host_sim.games.gonitwa.friends.link import read_link, write_link
from host_sim.games.gonitwa.friends.receiving import received
from host_sim.games.gonitwa.friends.screen import FriendScreen
from host_sim.games.gonitwa.friends.stored import FILE, Copy, file_of, read_copy
from host_sim.games.host_game import MapCheck

if TYPE_CHECKING:
    from firmware.app import FirstScreen
    from firmware.platform import Platform

say = Catalogue(Path(__file__).with_name("phrases.toml"))

_BUILT_IN = "map-gonitwa"


class Post:
    """Each method that the page calls may raise BadInput, and then changes nothing."""

    def __init__(
        self,
        platform: "Platform",
        check_map: MapCheck,
        random_bytes: Callable[[int], bytes],
        lay_out: Callable[[bytes], None],
    ) -> None:
        self._check_map, self._lay_out = check_map, lay_out
        self._built_in = platform.assets.read(_BUILT_IN) or b""
        self._platform, self._store, self._random_bytes = platform, platform.store, random_bytes
        self.outgoing: dict[str, str] | None = None  # a link, and whom it is for
        self.news: Phrase | None = None

    def look(self) -> None:
        """The page only wants the lists."""

    def invite(self, own: str, friend: str, board: str, pawns: int, must_capture: bool) -> "FirstScreen":
        """`board` is the name of a map among the assets."""
        first, second = (" ".join(unicodedata.normalize("NFC", name).split()) for name in (own, friend))
        options = ({"pawns": pawns} if pawns < FULL_ARMY else {}) | (
            {"must-capture": 1} if must_capture else {}
        )
        try:
            board_data = self._check_map(self._platform.assets.read(board) or b"")
        except Unreadable:
            raise BadInput(say("unreadable", file=board)) from None
        game = Game(self._random_bytes(ID_BYTES), (first, second), options, board_data)
        try:
            game.check()
        except ValueError:
            raise BadInput(say("unnamed", most=NAME_LETTERS)) from None
        # A board may be too large for one.
        write_link(replace(game, seal=bytes(SEAL_BYTES)), WHITE, self._built_in)
        filing.keep(self._store, Copy(game, WHITE))
        return self._screen(Copy(game, WHITE))

    def receive(self, text: str) -> "FirstScreen":
        sent, sender = read_link(text, self._find_map, self._check_map)
        before = self._read(file_of(sent))
        if not before and filing.is_filed(self._store, sent):
            raise BadInput(say("filed", friend=sent.names[sender]))
        copy = received(before, sent, sender)
        if copy is before:
            self.news = say("nothing-new")
            return self._screen(copy)
        filing.keep(self._store, copy)
        return self._screen(copy, len(copy.game.moves) - len(before.game.moves) if before else 0)

    def open(self, file: str) -> "FirstScreen | None":
        copy = self._read(file)
        return self._screen(copy) if copy else None

    def resend(self, file: str) -> None:
        if copy := self._read(file):
            self._hand_out(copy)

    def remove(self, file: str) -> "FirstScreen":
        """The game may be on the screen, so that goes back to the home screen."""

        async def nothing(app: AppContext) -> None:
            pass

        self._store.remove(file)
        return nothing

    def lists(self) -> dict[str, object]:
        return {"games": self._games(), "boards": self._boards()}

    def _games(self) -> list[dict[str, object]]:
        """Those in which it is our turn come first."""
        rows: list[dict[str, object]] = []
        for file in filter(FILE.fullmatch, self._store.names()):
            try:
                copy = self._read(file)
            except BadInput:
                rows.append({"file": file, "friend": file, "own": "", "turn": "damaged", "move": 0})
                continue
            assert copy
            position = copy.game.match().state
            turn = {copy.side: "ours", NOBODY: "over"}.get(position.actor, "theirs")
            move = position.plies // 2 + 1 if all(copy.game.set_ups) and turn != "over" else 0
            rows.append(
                {
                    "file": file,
                    "friend": copy.friend,
                    "own": copy.game.names[copy.side],
                    "turn": turn,
                    "move": move,
                }
            )
        order = ["ours", "theirs", "over", "damaged"]
        return sorted(rows, key=lambda row: (order.index(str(row["turn"])), str(row["friend"])))

    def _boards(self) -> list[dict[str, str]]:
        assets = self._platform.assets
        own = own_maps.listed(
            {name: assets.read(name) or b"" for name in filter(own_maps.is_own_map, assets.names())}
        )
        built_in = {"file": _BUILT_IN, "name": Board(self._built_in).name}
        return [built_in] + [
            {"file": each.file, "name": each.name} for each in own if each.game == "gonitwa" and each.name
        ]

    def _read(self, file: str) -> Copy | None:
        try:
            return (
                read_copy(file, data, self._check_map)
                if (data := self._store.read(file)) is not None
                else None
            )
        except Unreadable:
            raise BadInput(say("unreadable", file=file)) from None

    def _find_map(self, checksum: int) -> bytes:
        for file in filter(FILE.fullmatch, self._store.names()):
            with suppress(BadInput):
                if (copy := self._read(file)) and crc32(copy.game.map_data) == checksum:
                    return copy.game.map_data
        return find_map(self._platform, "gonitwa", checksum)

    def _hand_out(self, copy: Copy) -> None:
        self.outgoing = {"end": write_link(copy.game, copy.side, self._built_in), "friend": copy.friend}

    def _screen(self, copy: Copy, unseen: int = 0) -> "FirstScreen":
        self._lay_out(copy.game.map_data)
        return FriendScreen(copy, self._random_bytes(SALT_BYTES), self._hand_out, unseen).show
