"""Loads a finished game from the history, with a card on the screen meanwhile."""

from firmware.screens.load_save import replayed
from firmware.storage.envelope import Unreadable
from firmware.storage.finished_games import volume_name
from firmware.storage.history_reader import read_filed
from firmware.storage.results import read_result
from firmware.storage.saves import HELPED, RESULTS
from firmware.ui.card import card
from firmware.ui.dialogs import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext


async def load_finished(app: "AppContext", game: "GameDefinition", index: int) -> "Match | None":
    """If it cannot be read, the player is told. Its volume stays, as the other games there may be sound."""
    store, words, name = app.platform.store, app.words, game.name + RESULTS
    app.show(card(app, app.shown, words("loading")))
    try:
        result = read_result(store, game.name, index)
        name = volume_name(game.name, result.volume) if result else name
        stored = read_filed(store, game.name, result) if result else None
        if result and stored:
            match = await replayed(app, game, stored[0], stored[1])
            match.is_helped, match.terms.map_data = bool(result.marks & HELPED), b""
            return match
        fault = words("file.damaged", name)
    except Unreadable as error:
        fault = words("file.damaged", (error.args + (name,))[1])
    except OSError:
        fault = words("file.unopened", name)
    await tell(app, None, fault + " " + words("file.stays"), "warning")
    return None
