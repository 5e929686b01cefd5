"""Finishes what a power cut, a damaged file or version 1 has left undone in a game's history."""

from binascii import crc32

from engine.game import NOBODY
from firmware.screens.load_save import load_save
from firmware.screens.unreadable import explain_unreadable
from firmware.storage.archiving import archive
from firmware.storage.envelope import Unreadable
from firmware.storage.mending import catch_up, mend_results
from firmware.storage.removal import complete_removal
from firmware.storage.results import TALLIED, read_results
from firmware.storage.saves import LOG, NO_MARKS, RESULTS
from firmware.ui.dialogs import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.storage.saves import Save
    from firmware.ui.context import AppContext


async def mend(app: "AppContext", game: str) -> None:
    """Results that only lag behind the volumes have lost nothing, so the player is not told of those."""
    store, words, name = app.platform.store, app.words, game + RESULTS
    try:
        if store.size(name) and all(read_results(store, game)):
            complete_removal(store, game)
            catch_up(store, game)
            return
        told = [
            words("file.damaged", name),
            words("file.mended"),
            words("file.copy", mend_results(store, game)),
        ]
    except OSError:
        told = [words("file.unopened", name), words("file.stays")]
    await tell(app, None, " ".join(told), "warning")


async def take_over(app: "AppContext", game: "GameDefinition", save: "Save", is_resuming: bool) -> bool:
    """File a game that has ended, and give a save of version 1 its marks. Returns False if a write fails."""
    await app.load(game.load_rules)
    match, is_loose = await load_save(app, game, save), save.name.startswith("past-")
    if not match or save.is_protected:
        return True
    if is_loose:  # Its header has no serial, so only its name may tell it from the last.
        save.identity = crc32(save.name.encode(), save.identity)
        match.is_helped = save.name.endswith("-helped")
    elif save.marks == NO_MARKS:
        match.is_helped = app.settings.choices.get(game.name + ".helped") == match.terms.seed + 1
    try:
        if match.state.actor == NOBODY and (is_loose or not is_resuming):
            archive(save, match, game.counted_actions, TALLIED * is_loose)
        elif is_loose:  # It has lost its end, and so has no result to show.
            save.faulty_file = save.name + LOG
            await explain_unreadable(app, save, Unreadable("damaged"))
        else:
            save.write(match)
    except OSError:
        return False
    return True
