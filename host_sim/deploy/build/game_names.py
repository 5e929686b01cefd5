"""Makes the module that lists each game's names, and sees to it that they fit the interpreter's pools."""

from firmware.app import GAMES, find_game
from firmware.play.definition import GameDefinition
from firmware.play.play_match import play_match
from host_sim.deploy.build import modules
from host_sim.deploy.build.filesystem import Files
from host_sim.deploy.build.imports import reached_from
from host_sim.deploy.build.names import names_in, with_all_names

# The pools hold 20, 40 and so on to 1,280 names, and one more name than those 2,540 claims a further 18 KB.
# The rest is kept for the names that only running makes, such as the keys of JSON.
MOST_NAMES = 2400

_STARTS = [
    "firmware/drivers/micropython/start.py",
    "firmware/drivers/circuitpython/start.py",
    "firmware/main.py",
]
# CircuitPython starts afresh after it has run these, and so forgets their names.
_FORGOTTEN = "firmware/drivers/circuitpython/notices.py", "firmware/drivers/circuitpython/handover.py"


def name_lists(sources: dict[str, str], compiled: Files, folder: str, architecture: str) -> Files:
    """A compiled module for each game, by its path.

    It lists the names of a match. With the menus' and the drivers', they are enough to claim the last pool,
    in which the game's other names then find room.
    """
    lists = {}
    for game in (find_game(name) for name, _, _ in GAMES):
        count = len(names_in(folder, _compiled(used_by(game.name, sources), compiled)))
        if count > MOST_NAMES:
            raise ValueError(f"{game.name} and the drivers have {count} names, and {MOST_NAMES} fit")
        path = f"firmware/drivers/names_of_{game.name}"
        empty = modules.compile_module(path + ".py", "", architecture)
        lists[path + ".mpy"] = with_all_names(
            empty, folder, _compiled(used_in_a_match(game, sources), compiled)
        )
    return lists


def used_by(game: str, sources: dict[str, str]) -> list[str]:
    """All that may be loaded between two restarts, if that game is entered."""
    apart = (*_FORGOTTEN, *(f"firmware/games/{other}/" for other, _, _ in GAMES if other != game))
    roots = _STARTS + [path for path in sources if path.startswith("boards/")]
    return reached_from(roots, {path: text for path, text in sources.items() if not path.startswith(apart)})


def used_in_a_match(game: GameDefinition, sources: dict[str, str]) -> list[str]:
    loaders = game.load_rules, game.load_presenter, game.load_person, game.load_computer
    roots = [part.__module__.replace(".", "/") for part in (play_match, *(load() for load in loaders))]
    return reached_from([root + ending for root in roots for ending in (".py", "/__init__.py")], sources)


def _compiled(paths: list[str], compiled: Files) -> Files:
    wanted = {path.removesuffix(".py") + ".mpy" for path in paths}
    return {path: data for path, data in compiled.items() if path in wanted}
