"""Writes a game as the end of a link, and reads it back. docs/friends.md has the layout."""

import re
import string
import struct
import zlib
from binascii import crc32
from collections.abc import Callable
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from engine.gonitwa.board import MOST_ARROWS
from engine.gonitwa.rules import BLACK, FULL_ARMY, IN_PLACE, RESIGN, Position
from firmware.storage.envelope import MALFORMED, Unreadable
from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import Catalogue
from host_sim.games.gonitwa.friends.game import ID_BYTES, SALT_BYTES, SEAL_BYTES, Game, seal_of
from host_sim.games.host_game import MapCheck

say = Catalogue(Path(__file__).with_name("phrases.toml"))

FORMAT = 1
MARK = "#friend="
MOST_LETTERS = 8000
_MOST_MAP_BYTES = 1 << 16

_DIGITS = string.digits + string.ascii_letters  # Messengers take other signs for punctuation, or for italics.
_HEAD = struct.Struct(f"<BB{ID_BYTES}sIB")  # the format, the flags, the id, the map's CRC-32 and the pawns
_FROM_BLACK, _OFFERS_DRAW, _MUST_CAPTURE, _HAS_MAP, _HAS_BLACK, _IS_OPEN = (1 << bit for bit in range(6))


def write_link(game: Game, sender: int, built_in_map: bytes) -> str:
    """White's set-up stays sealed until black's is there. Only the invitation carries an owner's map."""
    white, black = game.set_ups
    is_open, has_map = bool(white and black), not black and game.map_data != built_in_map
    flags = _FROM_BLACK * sender | _OFFERS_DRAW * game.offers_draw | _HAS_MAP * has_map
    flags |= _MUST_CAPTURE * ("must-capture" in game.options) | _HAS_BLACK * bool(black) | _IS_OPEN * is_open
    data = _HEAD.pack(FORMAT, flags, game.id, crc32(game.map_data), game.options.get("pawns", 0))
    for name in game.names:
        data += bytes((len(name.encode()),)) + name.encode()
    data += (game.salt + white if is_open else game.seal) + black
    data += zlib.compress(game.map_data, 9) if has_map else _packed_moves(game)
    letters = _as_letters(data + crc32(data).to_bytes(4, "little"))
    if len(letters) > MOST_LETTERS:
        raise BadInput(say("too-long", most=MOST_LETTERS))
    return MARK + letters


def read_link(text: str, find_map: Callable[[int], bytes], check_map: MapCheck) -> tuple[Game, int]:
    """The game and its sender. The link may stand among other words. Raises BadInput."""
    found = re.search(r"(?:#|%23)friend(?:=|%3D)([0-9A-Za-z]*(?:[\r\n]+[0-9A-Za-z]+)*)", text)
    if not found:
        raise BadInput(say("no-link"))
    lines = found[1].split()
    if len(lines[0] if lines else "") > MOST_LETTERS:
        raise BadInput(say("too-long", most=MOST_LETTERS))
    data = _checked(lines)
    if data[0] > FORMAT:
        raise BadInput(say("newer"))
    try:
        return _parsed(data, find_map, check_map)
    except (Unreadable, struct.error, zlib.error, *MALFORMED):
        raise BadInput(say("illegal")) from None


def _checked(lines: list[str]) -> bytes:
    """A mail program may have broken the link into lines, and other words may follow it."""
    letters = ""
    for line in lines:
        letters += line
        if len(letters) > MOST_LETTERS:
            break
        data = _as_bytes(letters)
        if len(data) > 4 and crc32(data[:-4]).to_bytes(4, "little") == data[-4:]:
            return data[:-4]
    raise BadInput(say("damaged"))


def _parsed(data: bytes, find_map: Callable[[int], bytes], check_map: MapCheck) -> tuple[Game, int]:
    rest = BytesIO(data)
    _, flags, game_id, checksum, pawns = _HEAD.unpack(rest.read(_HEAD.size))
    white_name, black_name = (rest.read(rest.read(1)[0]).decode() for _ in range(2))
    options = {"pawns": pawns} if pawns else {}
    options |= {"must-capture": 1} if flags & _MUST_CAPTURE else {}
    army, salt, white = pawns or FULL_ARMY, b"", b""
    if flags & _IS_OPEN:
        salt, white = rest.read(SALT_BYTES), rest.read(army)
    seal = seal_of(game_id, salt, white) if white else rest.read(SEAL_BYTES)
    black = rest.read(army) if flags & _HAS_BLACK else b""
    if flags & _HAS_MAP:
        map_data = check_map(zlib.decompressobj().decompress(rest.read(), _MOST_MAP_BYTES))
    elif not (map_data := find_map(checksum)):
        raise BadInput(say("no-map", friend=_shown((white_name, black_name)[flags & _FROM_BLACK])))
    sender, has_all = flags & _FROM_BLACK, bool(white and black)
    game = Game(game_id, (white_name, black_name), options, map_data, seal, salt, (white, black))
    game = replace(game, moves=_unpacked_moves(game, rest.read()))
    game.check()
    is_whole = has_all or (not white and bool(black) == (sender == BLACK))
    if not is_whole or len(seal) < SEAL_BYTES or crc32(map_data) != checksum:
        raise ValueError("link")
    return replace(
        game, offers_draw=bool(flags & _OFFERS_DRAW and has_all and game.actor == 1 - sender)
    ), sender


def _shown(name: str) -> str:
    return name if name.isprintable() else "?"


def _packed_moves(game: Game) -> bytes:
    """A step is one byte: which of the side's pawns, in the order of their fields, and along which arrow."""
    position, packed = _at_the_start(game), bytearray()
    for action in game.moves:
        if action >= RESIGN:
            packed.append(action)
        elif (origin := position.lifted) != IN_PLACE:
            pawn = sorted(position.pawns[position.actor]).index(origin)
            packed.append(MOST_ARROWS * pawn + position.board.arrows[origin].index(action))
        position.apply(action)
    return bytes(packed)


def _unpacked_moves(game: Game, packed: bytes) -> bytes:
    position, moves = _at_the_start(game), bytearray()
    for step in packed:
        actions = [step]
        if step < RESIGN:
            origin = sorted(position.pawns[position.actor])[step // MOST_ARROWS]
            actions = [origin] * (origin != position.lifted) + [
                position.board.arrows[origin][step % MOST_ARROWS]
            ]
        for action in actions:
            position.apply(action)
        moves += bytes(actions)
    return bytes(moves)


def _at_the_start(game: Game) -> Position:
    return replace(game, moves=b"").match().state


def _as_letters(data: bytes) -> str:
    number, letters = int.from_bytes(data, "big"), []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        letters.append(_DIGITS[digit])
    return "".join(reversed(letters))


def _as_bytes(letters: str) -> bytes:
    number = 0
    for letter in letters:
        number = number * len(_DIGITS) + _DIGITS.index(letter)
    return number.to_bytes((number.bit_length() + 7) // 8, "big")
