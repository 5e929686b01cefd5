"""Puts a game's files in order as it is entered, so that every finished game is in the history."""

from firmware.storage.envelope import Unreadable
from firmware.storage.finished_games import REMOVAL, volume_name, volumes
from firmware.storage.glance import glance
from firmware.storage.results import RESULT_SIZE, as_result, read_envelopes
from firmware.storage.saves import LOG, NO_MARKS, OVER, RESULTS, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext, Screen


async def put_in_order(app: "AppContext", game: "GameDefinition", row: str = "") -> str:
    """Returns the `row` that the player is heading for, but for "resume" the name of an only save.

    One who resumes a game that has ended should see its result, so that is left in its save.
    """
    store, is_resuming = app.platform.store, row == "resume"
    files = store.names()
    if game.name + REMOVAL in files or not _has_whole_results(store, game.name, files):
        await app.open_over(_load_mending, app, game.name)
    stored = [name[: -len(LOG)] for name in files if name.endswith(LOG)]
    saves = [name for name in stored if name.split("-")[0] == game.name]
    due = NO_MARKS if is_resuming else NO_MARKS | OVER
    for name in _loose_games(stored, game.name) + [name for name in saves if _marks(store, name) & due]:
        if not await app.open_over(_load_taking_over, app, game, Save(store, name), is_resuming):
            break
    return saves[0] if is_resuming and len(saves) == 1 else row


def _loose_games(stored: "list[str]", game: str) -> "list[str]":
    """Version 1 kept each finished game as past-NUMBER-GAME-OUTCOME.log. The oldest is first."""
    parts = [name.split("-") for name in stored]
    past = [each for each in parts if len(each) == 4 and each[0] == "past" and each[2] == game]
    return ["-".join(each) for each in sorted(past, key=lambda each: (len(each[1]), each[1]))]


def _has_whole_results(store: "Store", game: str, files: "list[str]") -> bool:
    """The volumes go on past the last result after a power cut between the two."""
    try:
        last = None
        for last in read_envelopes(store, game):
            if not last:
                return False
        result = as_result(last)
        listed = (result.volume, result.start + RESULT_SIZE + result.length) if result else (0, 0)
        kept = [(number, store.size(volume_name(game, number))) for number in volumes(files, game)[-1:]]
        return store.size(game + RESULTS) != 0 and kept <= [listed]
    except OSError:
        return False


def _marks(store: "Store", name: str) -> int:
    try:
        return glance(store, name)[1]
    except (Unreadable, OSError):
        return 0  # Continue says what is wrong with it.


def _load_mending() -> "Screen[[AppContext, str], None]":
    from firmware.screens.repairs import mend

    return mend


def _load_taking_over() -> "Screen[[AppContext, GameDefinition, Save, bool], bool]":
    from firmware.screens.repairs import take_over

    return take_over
