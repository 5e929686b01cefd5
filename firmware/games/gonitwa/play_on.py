"""Makes the start of a finished game the game in progress, so that the player can try another way."""

from engine.match import Match
from firmware.play.definition import JumpTo
from firmware.screens.make_way import may_replace
from firmware.storage.finished_games import stored_map
from firmware.storage.saves import Save
from firmware.ui.dialogs import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.rules import Position
    from engine.match import MatchOf
    from firmware.ui.context import AppContext


async def play_on(app: "AppContext", played: "MatchOf[Position]", count: int) -> None:
    """Save the first `count` actions, and jump to that game. It returns only if that is refused or fails."""
    save, terms = Save(app.platform.store, "gonitwa"), played.terms
    terms.map_data = terms.map_data or stored_map(save.store, terms.map_checksum)
    if not await may_replace(app, save):
        return
    match = Match(lambda _: played.opening, terms)
    match.actions, match.is_helped = played.actions, True  # This is as good as an undo.
    match.seek(count)
    try:
        if terms.map_data:
            save.start_anew()
            save.write(match)
            raise JumpTo("resume")
    except OSError:
        pass
    await tell(app, None, app.words("play-on.failed"), "warning")
