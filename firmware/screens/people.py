"""How the menus read the players and their files, and how they name them."""

from firmware.storage.envelope import Unreadable
from firmware.storage.players import GUEST, Player, Players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from firmware.screens.unreadable import Stored
    from firmware.ui.context import AppContext, Screen

    class Readable(Stored, Protocol):
        def read(self) -> None: ...


async def read_players(app: "AppContext") -> Players:
    players = Players(app.platform.store)
    await read_or_explain(app, players)
    return players


async def read_or_explain(app: "AppContext", stored: "Readable") -> None:
    try:
        stored.read()
    except (Unreadable, OSError) as error:
        await app.open_over(_load_unreadable, app, stored, error)


def everybody(app: "AppContext", players: Players) -> "list[Player | None]":
    """Those who have progress of their own. In a store without players, that is one person without a name."""
    if not players.all:
        return [None]
    return list(players.present() or [Player([GUEST], app.words("guest"), 0, 0)])


def titled(player: "Player | None", title: str) -> str:
    return f"{player.name}: {title}" if player else title


def _load_unreadable() -> "Screen[[AppContext, Stored, Exception], None]":
    from firmware.screens.unreadable import explain_unreadable

    return explain_unreadable
