"""Stored games as records."""

import itertools
import re
from pathlib import Path
from typing import TYPE_CHECKING

from engine.game import Terms
from firmware.storage.envelope import Unreadable
from firmware.storage.finished_games import stored_games, volume_name
from firmware.storage.results import read_results
from firmware.storage.saves import HELPED, LOG, RESULTS, Save
from host_sim.errors import BadInput
from host_sim.formats.messages.file_errors import file_error
from host_sim.formats.messages.phrases import Phrase, say
from host_sim.formats.stored_games import read_finished, read_sound_part
from host_sim.games.game_list import GAMES
from host_sim.maps import built_in_id
from host_sim.records.checks import checked_map, checked_match
from host_sim.records.past import past_games
from host_sim.records.writer import write_record

if TYPE_CHECKING:
    from firmware.platform import Store


def export_games(store: "Store", folder: Path) -> list[Path]:
    """Write each stored game as a record, an owner's map beside it, and return the records' paths.

    No file is overwritten. BadInput names the games that cannot be read, once the others are written.
    Of a game whose end is damaged, the sound part is written.
    """
    export = _Export(store, folder)
    for name in stored_games(store):
        export.add_save(name)
    export.add_history()
    if export.faults:
        first, *others = {str(fault): fault for fault in export.faults}.values()
        for fault in others:
            first = say("and-also", first=first, second=fault)
        raise BadInput(say("export-faults", faults=first, count=export.whole, folder=str(folder)))
    return export.written


class _Export:
    def __init__(self, store: "Store", folder: Path) -> None:
        self._store, self._folder = store, folder
        self.written: list[Path] = []
        self.faults: list[Phrase] = []
        self.whole = 0  # how many games were written whole

    def add_save(self, name: str) -> None:
        save = Save(self._store, name)
        try:
            game = read_sound_part(save)
        except (Unreadable, OSError) as error:
            self._note(save.faulty_file or name + LOG, error)
            return
        is_helped = bool(save.marks & HELPED) or name.endswith("-helped")
        if game and self._write(name, name + LOG, *game, is_helped) and save.faulty_file:
            record, count = self.written[-1].name, len(game[1])
            self.faults.append(say("partly-damaged", file=save.faulty_file, record=record, count=count))
            self.whole -= 1

    def add_history(self) -> None:
        try:
            past = past_games(self._store)
            for kind in GAMES:
                if not self._store.size(kind + RESULTS) or not all(read_results(self._store, kind)):
                    self._note(kind + RESULTS, Unreadable("damaged"))
        except OSError as error:
            self._note(Path(error.filename or "*" + RESULTS).name, error)
            return
        for name, (kind, result) in past.items():
            file = volume_name(kind, result.volume)
            try:
                game = read_finished(self._store, kind, result)
            except Unreadable as error:
                self._note(error.args[1], error)
                continue
            if game:
                self._write(name, file, *game, bool(result.marks & HELPED))

    def _write(self, name: str, file: str, terms: Terms, actions: bytearray, is_helped: bool) -> bool:
        try:
            board = checked_map(terms.game, terms.map_data)
            checked_match(terms, actions)
        except Unreadable as error:
            self._note(file, error)
            return False
        folder = self._folder
        reference = built_in_id(board) or _keep(folder, f"{terms.game}-map", ".toml", board.as_toml()).name
        stem = re.sub(r"[^A-Za-z0-9-]", "_", name)[:80]
        self.written.append(_keep(folder, stem, ".txt", write_record(terms, actions, reference, is_helped)))
        self.whole += 1
        return True

    def _note(self, file: str, error: Exception) -> None:
        if isinstance(error, OSError):
            self.faults.append(say("save-unopened", file=file, cause=file_error(error)))
        elif error.args[0] == "newer":
            self.faults.append(say("save-newer", file=file))
        else:
            self.faults.append(say("save-damaged", file=file))


def _keep(folder: Path, stem: str, suffix: str, text: str) -> Path:
    """The file that holds this text: one from an earlier export, or a new one under a free name."""
    folder.mkdir(parents=True, exist_ok=True)
    data = text.encode()
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in itertools.count(1))
    path = next(path for path in paths if not path.exists() or (path.is_file() and path.read_bytes() == data))
    if not path.exists():
        path.write_bytes(data)
    return path
