"""Opens the layout that the PC has made for a map of Zysk."""

from engine.const import const
from firmware.ui.layouts import open_layout, read_layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Terms
    from firmware.games.zysk.sea import Layout
    from firmware.ui.context import AppContext

_LAND_START = const(3)  # after the count of tables, and the length of the first


def stored_layout(app: "AppContext", terms: "Terms") -> "Layout | None":
    tables = read_layout(app, terms, unread=1)
    return (tables, open_layout(app, terms), _LAND_START) if tables else None
