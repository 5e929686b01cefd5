"""Reads a store's games through the handheld's own code, and gives their actions as one row of bytes."""

from typing import TYPE_CHECKING

from engine.game import Terms
from firmware.storage.envelope import Unreadable
from firmware.storage.history_reader import read_filed
from firmware.storage.piecewise import read_headed
from firmware.storage.results import Result
from firmware.storage.save_reader import read_save
from firmware.storage.saves import Save
from host_sim.formats.stores import MemoryStore

if TYPE_CHECKING:
    from firmware.platform import Store
    from firmware.storage.save_reader import StoredGame

Game = tuple[Terms, bytearray]


def read_game(store: "Store", name: str) -> Game | None:
    return read_whole(Save(store, name))


def read_whole(save: Save) -> Game | None:
    """The game in progress, if there is one. Raises Unreadable unless all of it is sound."""
    stored = read_sound_part(save)
    if save.faulty_file:
        raise Unreadable("damaged")
    return stored


def read_sound_part(save: Save) -> Game | None:
    return _joined(read_save(save))


def read_finished(store: "Store", game: str, result: Result) -> Game | None:
    return _joined(read_filed(store, game, result))


def unwrap_header(data: bytes) -> tuple[bytes, bytes, int]:
    """The first envelope's first line, the rest of its content, and its end. See `read_headed`."""
    line, (rest,), end = read_headed(MemoryStore({"": data}), "", 0)
    return line, rest, end


def _joined(stored: "StoredGame | None") -> Game | None:
    return stored and (stored[0], bytearray(stored[1].read(0, len(stored[1]))))
