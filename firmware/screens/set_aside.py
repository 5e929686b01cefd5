"""What becomes of a save, or of settings, that cannot be read."""

from firmware.storage.envelope import Unreadable
from firmware.ui.dialogs import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.storage.saves import Save
    from firmware.storage.settings import Settings


async def set_aside(app: "App", stored: "Settings | Save", kind: str, error: Exception) -> None:
    """Move it out of harm's way, and say so."""
    try:
        whereabouts = app.words("aside", stored.set_aside())
    except OSError:
        whereabouts = app.words("not-aside")
    cause = error.args[0] if isinstance(error, Unreadable) else "damaged"
    await tell(app, None, app.words(f"{kind}.{cause}") + " " + whereabouts, "warning")
