"""Records and maps that the player opens or saves. The command line's code reads and writes them."""

from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from engine.game import NOBODY, Terms
from engine.match import Match
from firmware.app import find_game
from firmware.play.definition import JumpTo
from firmware.play.replay import replay, review_or_replay
from firmware.play.run_game import run_game
from firmware.screens.new_game import may_replace
from firmware.storage.finished_games import stored_map
from firmware.storage.saves import Save
from firmware.ui import keys
from firmware.ui.context import AppContext
from host_sim.desktop.stores import MemoryStore
from host_sim.errors import BadInput
from host_sim.maps import Map, load_map
from host_sim.records import export_games, read_record
from host_sim.web.browser.platform import Browser

if TYPE_CHECKING:
    from firmware.app import FirstScreen


@contextmanager
def among(files: dict[str, bytes]) -> Iterator[None]:
    """Work in a folder that holds these files, so that messages give their bare names."""
    with TemporaryDirectory() as folder, chdir(folder):
        for name, data in files.items():
            Path(Path(name).name).write_bytes(data)
        yield


def record_files(store: MemoryStore, match: Match | None) -> dict[str, str]:
    """Without a match that a record can hold, as at a menu, all the stored games are written."""
    if match and (map_data := match.terms.map_data or stored_map(store, match.terms.map_checksum)):
        game, terms = find_game(match.terms.game), match.terms
        whole = Match(game.start, Terms(terms.game, map_data, terms.seats, terms.options))
        if whole.opening.legal() == match.opening.legal():
            whole.actions, whole.count, store = match.actions, match.count, MemoryStore()
            Save(store, terms.game).write(whole)
    with among({}):
        with suppress(BadInput):  # The sound games are written all the same.
            export_games(store, Path())
        return {path.name: path.read_text(encoding="utf-8") for path in sorted(Path().iterdir())}


def first_screen(platform: Browser, files: dict[str, bytes]) -> "FirstScreen":
    """What to show for these files. Raises BadInput."""
    records = [name for name in files if not name.lower().endswith(".toml")]
    with among(files):
        if records:
            return _open_record(platform, read_record(Path(records[0])))
        return _play_map(platform, load_map(next(iter(files))))


def _play_map(platform: Browser, owners: Map) -> "FirstScreen":
    async def play(app: AppContext) -> None:
        app.settings.choices.pop(f"{owners.game}.map-given", None)  # so that it is preselected again
        app.put_back(keys.A)  # on "Start"
        await run_game(app, find_game(owners.game), "new")

    platform.add_map(owners.game, owners.data)
    return play


def _open_record(platform: Browser, match: Match) -> "FirstScreen":
    """An unfinished game may become the one in progress. Any other is there to be watched."""
    game, save = find_game(match.terms.game), Save(platform.store, match.terms.game)

    async def show(app: AppContext) -> None:
        app.words.use(game.name)
        if match.state.actor != NOBODY and await may_replace(app, save):
            save.start_anew()
            save.write(match)
            await run_game(app, game, "resume")
            return
        presenter = game.new_presenter(app, match)
        choice = await review_or_replay(app) if game.has_review else "replay"
        try:
            if choice:
                await (game.review(presenter) if choice == "review" else replay(presenter))
        except JumpTo as jump:
            await run_game(app, game, jump.args[0])

    platform.assets.other_maps.append((game.name, match.terms.map_data))
    return show
