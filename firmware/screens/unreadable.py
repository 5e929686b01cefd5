"""Tells the player of a stored file that cannot be read, and keeps the file from harm."""

from firmware.storage.set_aside import set_aside, set_damage_aside
from firmware.ui.dialogs import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from firmware.storage.saves import Save
    from firmware.ui.context import AppContext

    class Stored(Protocol):
        faulty_file: str
        is_protected: bool


async def explain_unreadable(app: "AppContext", stored: "Stored", error: Exception) -> None:
    """A damaged or newer file is set aside. One that cannot be opened may be sound, so it stays."""
    words, name = app.words, stored.faulty_file
    cause = "unopened" if isinstance(error, OSError) else error.args[0]
    whereabouts, stored.is_protected = words("file.stays"), True
    if cause != "unopened":
        try:
            whereabouts = words("file.aside", set_aside(app.platform.store, name))
            stored.is_protected = False
        except OSError:
            pass
    await tell(app, None, words("file." + cause, name) + " " + whereabouts, "warning")


async def explain_lost_end(app: "AppContext", save: "Save", sound_actions: int) -> None:
    """Only the end of a save is damaged. That is set aside, and the game goes on from before it."""
    words = app.words
    try:
        whereabouts = words("file.copy", set_damage_aside(app.platform.store, save))
    except OSError:
        whereabouts, save.is_protected = words("file.stays"), True
    loss = words("file.damaged", save.faulty_file) + " " + words("file.lost-end", sound_actions)
    await tell(app, None, loss + " " + whereabouts, "warning")
