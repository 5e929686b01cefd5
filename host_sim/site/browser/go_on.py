"""Makes an unfinished match one more game in progress, and goes on with it."""

from engine.match import Match
from firmware.play.definition import JumpTo
from firmware.screens.make_way import make_way
from firmware.storage.envelope import Unreadable
from firmware.storage.in_progress import in_progress, put_first
from firmware.storage.saves import HELPED, Save, terms_line
from firmware.ui.context import AppContext
from firmware.ui.dialogs import tell
from host_sim.formats.stored_games import read_whole


async def go_on_with(app: AppContext, match: Match) -> None:
    """Jump to that game. This returns only if it cannot be stored, and the player then knows why."""
    store = app.platform.store
    for name in in_progress(store, match.terms.game):
        if _holds(same := Save(store, name), match):
            put_first(same)
            raise JumpTo(name)
    save = await make_way(app, match.terms)
    try:
        if save:
            save.write(match)
            raise JumpTo(save.name)
        if match.terms.map_data:
            return
    except OSError:
        pass
    await tell(app, None, app.words("not-begun"), "warning")


def _holds(save: Save, match: Match) -> bool:
    """Whether it is this very game, at this very point."""
    try:
        stored = read_whole(save)
    except (Unreadable, OSError):
        return False
    if not stored or bool(save.marks & HELPED) != match.is_helped:
        return False
    terms, actions = stored
    agreed = [(terms_line(each), each.map_checksum) for each in (terms, match.terms)]
    return agreed[0] == agreed[1] and actions == match.actions[: match.count]
