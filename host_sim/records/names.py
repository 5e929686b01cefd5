"""A person's name, as it stands at the end of a record's `seat` line."""

import json
import re
import unicodedata
from contextlib import suppress

from engine.game import PERSON, Terms
from firmware.storage.players import GUEST, Players
from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import quote, say

LONGEST_NAME = 64

_IN_QUOTES = re.compile(r"""(?:"((?:[^"\\]|\\.)*)"|[“„]([^"”“]*)["”“]|['‘]([^'’]*)['’])\s*(?:#.*)?""")
_NO_LETTERS = ("Cc", "Cs", "Zl", "Zp")  # Unicode's controls, halves of pairs and line breaks


def read_name(typed: str) -> str:
    """The name in the rest of a line, or "" for none. Between straight quotes it has the escapes of JSON."""
    name = " ".join(typed.partition("#")[0].split())
    if in_quotes := _IN_QUOTES.fullmatch(typed.strip()):
        name = "".join(in_quotes.groups(""))
        with suppress(ValueError):
            name = json.loads(f'"{in_quotes[1]}"') if in_quotes[1] else name
    if len(name) > LONGEST_NAME:
        raise BadInput(say("person-name-too-long", name=quote(name), most=LONGEST_NAME))
    if any(unicodedata.category(letter) in _NO_LETTERS for letter in name):
        raise BadInput(say("name-unprintable", name=quote(name)))
    return name


def written_name(name: str) -> str:
    """It is bare where that reads back the same. What the reading of a line would alter is escaped."""
    if not (name.isprintable() and unicodedata.is_normalized("NFC", name)):
        return json.dumps(name)
    is_plain = name == " ".join(name.split()) and "#" not in name and not name.startswith((*"\"“„'‘",))
    return name if is_plain else json.dumps(name, ensure_ascii=False)


def seat_players(terms: Terms, players: Players, nameless: int = GUEST) -> None:
    """A record has no ids. A name means the stored player who has it, and otherwise a guest."""
    ids = {player.name.casefold(): player.ids[0] for player in players.present()}
    terms.players = [
        0 if level != PERSON else ids.pop(name.casefold(), GUEST) if name else nameless
        for level, name in zip(terms.seats, terms.names, strict=True)
    ]
