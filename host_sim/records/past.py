"""The finished games of a store, by the names that their records get."""

from typing import TYPE_CHECKING

from firmware.storage.history_reader import surviving_results
from firmware.storage.results import Result
from host_sim.games.game_list import GAMES

if TYPE_CHECKING:
    from firmware.platform import Store


def past_games(store: "Store") -> dict[str, tuple[str, Result]]:
    """Each one's kind and result. A name is such as past-3-GAME-won, numbered as in Past games."""
    return {
        f"past-{number}-{game}-{result.outcome()}": (game, result)
        for game in GAMES
        for number, result in enumerate(surviving_results(store, game), 1)
    }
