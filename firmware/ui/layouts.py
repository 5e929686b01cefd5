"""Reads a map's layout, which says where its parts lie on this screen.

The PC works a layout out for each map that it installs, and stores it among the assets. It is a count of
tables in one byte, and then each table after its length in three. What the tables hold is up to the game.
Numbers of 16 bits are little-endian.

A save brings its own map, whose layout may be missing. Each game therefore has a plain one to fall back on.
"""

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

    from engine.game import Terms
    from firmware.ui.context import AppContext

    Layout = tuple[list[bytes], IO[bytes]]  # the tables but the first, and the file from which that is read

FIRST_TABLE_AT = const(4)  # after the count of tables, and its own length
_EDITION = const(5)  # Raise it when a game's tables change, so that a file left by an older build is ignored.


def layout_name(game: str, map_checksum: int, width: int, height: int, view: int) -> str:
    """The name of the asset. A game may have several views of one map, such as one from each side."""
    return f"layout-{_EDITION}-{game}-{map_checksum:08x}-{width}x{height}-{view}"


def open_layout(app: "AppContext", terms: "Terms", view: int = 0) -> "IO[bytes]":
    stage = app.stage
    return app.platform.assets.open(
        layout_name(terms.game, terms.map_checksum, stage.width, stage.height, view)
    )


def stored_layout(app: "AppContext", terms: "Terms", view: int = 0) -> "Layout | None":
    """For a layout whose first table is long, and stays in its file."""
    tables = read_layout(app, terms, view, 1)
    return (tables, open_layout(app, terms, view)) if tables else None


def read_layout(app: "AppContext", terms: "Terms", view: int = 0, unread: int = 0) -> "list[bytes]":
    """The tables of this match's map, or none if they are missing or cut short.

    So many of the first are passed over, and are empty in the list. The last must be read.
    """
    tables: list[bytes] = []
    try:
        with open_layout(app, terms, view) as file:
            for _ in range(int.from_bytes(file.read(1), "little")):
                head = file.read(3)
                length = int.from_bytes(head, "little")
                if len(tables) < unread:
                    file.seek(length, 1)
                    length = 0
                tables.append(file.read(length))
                if len(head) + len(tables[-1]) < 3 + length:
                    return []
    except OSError:
        return []
    return tables
