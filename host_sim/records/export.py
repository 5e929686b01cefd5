"""Stored games as records."""

import itertools
import json
import re
from pathlib import Path
from typing import TYPE_CHECKING

from engine.game import IllegalAction, Terms
from firmware.storage.envelope import Unreadable
from firmware.storage.finished_games import stored_games
from firmware.storage.save_reader import read_sound_part
from firmware.storage.saves import LOG, Save
from host_sim.errors import BadInput
from host_sim.games.game_list import GAMES
from host_sim.maps import Map, built_in_id, parse_map
from host_sim.records.reader import Reader
from host_sim.records.writer import opening_lines, write_record
from host_sim.wording import counted, printable

if TYPE_CHECKING:
    from firmware.platform import Store

_CAUSES = {"damaged": "is damaged", "newer": "comes from a newer version of this program"}


def export_games(store: "Store", folder: Path) -> list[Path]:
    """Write each stored game as a record, an owner's map beside it, and return the records' paths.

    No file is overwritten. BadInput names the games that cannot be read, once the others are written.
    Of a game whose end is damaged, the sound part is written.
    """
    written, faults, whole = [], [], 0
    for name in stored_games(store):
        save = Save(store, name)
        try:
            if game := read_sound_part(save):
                written.append(_export(name, *game, folder))
                whole += not save.faulty_file
            if game and save.faulty_file:
                sound = f"{written[-1].name} has the first {counted(len(game[1]), 'action')} of its game"
                faults.append(f"{printable(save.faulty_file)} is damaged, so {sound}")
        except Unreadable as error:
            faults.append(f"{printable(save.faulty_file or name + LOG)} {_CAUSES[error.args[0]]}")
        except OSError as error:
            if not save.faulty_file or save.sound_bytes:  # it is the record that cannot be written
                raise
            faults.append(f"{printable(save.faulty_file)} cannot be opened: {error.strerror}")
    if faults:
        raise BadInput(f"{'; '.join(faults)}. Wrote {counted(whole, 'other game')} to {folder}")
    return written


def _export(name: str, terms: Terms, actions: bytearray, folder: Path) -> Path:
    board = _checked_map(terms)
    terms.map_data = board.data  # It is the same map, but spaced as the engine expects.
    _check_play(terms, actions)
    reference = built_in_id(board) or _keep(folder, f"{terms.game}-map", ".toml", board.as_toml()).name
    stem = re.sub(r"[^A-Za-z0-9-]", "_", name)[:80]
    return _keep(folder, stem, ".txt", write_record(terms, actions, reference))


def _checked_map(terms: Terms) -> Map:
    """A save may come from anywhere, so its map must pass as a typed one does."""
    try:
        stored = json.loads(terms.map_data)
        board = parse_map(Map(terms.game, stored["name"], terms.map_data).as_toml().split("\n"), "")
    except (BadInput, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unreadable("damaged") from None
    if json.loads(board.data) != stored:
        raise Unreadable("damaged")
    return board


def _check_play(terms: Terms, actions: bytearray) -> None:
    """The reader must take the terms, and the rules the actions."""
    try:
        reader = Reader(Path())
        for line in opening_lines(terms, terms.game):
            reader.read(line)
        read = reader.match().terms
        if (read.seats, read.options) != (terms.seats, terms.options):
            raise Unreadable("damaged")
        state = GAMES[terms.game].start(terms)
        for action in actions:
            state.apply(action)
    except (BadInput, IllegalAction):
        raise Unreadable("damaged") from None


def _keep(folder: Path, stem: str, suffix: str, text: str) -> Path:
    """The file that holds this text: one from an earlier export, or a new one under a free name."""
    folder.mkdir(parents=True, exist_ok=True)
    data = text.encode()
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in itertools.count(1))
    path = next(path for path in paths if not path.exists() or (path.is_file() and path.read_bytes() == data))
    if not path.exists():
        path.write_bytes(data)
    return path
