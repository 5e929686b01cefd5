"""Game records, which group the engine's small steps into lines. docs/formats.md has the format."""

from host_sim.games.game_list import GAMES
from host_sim.records.export import export_games
from host_sim.records.reader import Reader, read_record
from host_sim.records.writer import write_record

__all__ = ["GAMES", "Reader", "export_games", "read_record", "write_record"]
