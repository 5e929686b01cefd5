"""Flash wear per game, on real littlefs with a Pico's geometry.

python -m tools.bench_wear
"""

import argparse
import functools
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tqdm import tqdm

from engine.game import Terms
from engine.match import Match
from firmware.storage.archiving import archive
from firmware.storage.saves import Save
from firmware.storage.settings import Settings
from firmware.storage.settings_file import read_settings, write_settings
from host_sim.records import GAMES
from tools.flash_model import BLOCK, Flash
from tools.usual_games import usual_game

ENDURANCE = 100_000  # erases of one block, as flash of this kind is usually rated
_INSTALLED_BLOCKS = 100  # the program and its assets, which never move
_DIFFERENT_GAMES = 5


def _play(game: str, seed: int) -> tuple[Terms, bytearray]:
    match = usual_game(game, seed)
    return match.terms, match.actions


def _store_one_game(flash: Flash, terms: Terms, actions: bytearray) -> None:
    """Switch on, save after every single action, and file the game away."""
    store = flash.store()
    match, save, settings = Match(GAMES[terms.game].start, terms), Save(store, terms.game), Settings(store)
    read_settings(settings)
    write_settings(settings)
    for action in actions:
        match.play(action)
        save.write(match)
    archive(save, match)


def _row(game: str, played: list[tuple[Terms, bytearray]], count: int) -> str:
    flash = Flash()
    flash.store().write("installed", bytes(_INSTALLED_BLOCKS * BLOCK))
    erases: Counter[int] = Counter()
    actions = 0
    for number in tqdm(range(count), desc=game, unit="game", leave=False):
        flash.changes.clear()
        _store_one_game(flash, *played[number % len(played)])
        erases.update(flash.erased_blocks())
        actions += len(played[number % len(played)][1])
    worst = max(erases.values()) / count
    life = round(ENDURANCE / worst, -3)
    return f"| {game} | {actions / count:.0f} | {erases.total() / count:.0f} | {worst:.2f} | {life:,.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="of each kind, stored on one flash")
    parser.add_argument("--jobs", type=int, help="default: all cores")
    args = parser.parse_args()
    print("| Game | Actions | Erases a game | Of the most worn block | Games until that wears out |")
    print("| --- | --- | --- | --- | --- |")
    with ProcessPoolExecutor(args.jobs) as pool:
        for game in GAMES:
            played = list(pool.map(functools.partial(_play, game), range(_DIFFERENT_GAMES)))
            print(_row(game, played, args.games), flush=True)


if __name__ == "__main__":
    main()
