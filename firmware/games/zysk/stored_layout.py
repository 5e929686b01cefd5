"""Opens the layout that the PC has made for a map of Zysk."""

from firmware.ui.layouts import open_layout, read_layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Terms
    from firmware.games.zysk.sea import Layout
    from firmware.ui.context import AppContext


def stored_layout(app: "AppContext", terms: "Terms") -> "Layout | None":
    tables = read_layout(app, terms, unread=1)
    return (tables, open_layout(app, terms)) if tables else None
