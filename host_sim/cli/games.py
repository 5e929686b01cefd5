"""`prl-pocket GAME` runs the commands that a game defines for itself."""

import argparse
from functools import partial
from pathlib import Path

from host_sim.formats.messages.language import spoken
from host_sim.games.game_list import GAMES
from host_sim.games.host_game import GameFiles
from host_sim.maps import load_map_for
from host_sim.records import Reader, read_record, write_record


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    for game in GAMES.values():
        if game.commands:
            files = GameFiles(
                partial(_map_data, game.name), read_record, partial(Reader, Path()), write_record
            )
            game.commands.add(commands.add_parser(game.name, help=spoken(game.commands.help)), game, files)


def _map_data(game: str, reference: str) -> bytes:
    return load_map_for(game, reference).data
