"""How the menus read the players, and how they name them and the computers."""

from firmware.play.seating import rival
from firmware.storage.envelope import Unreadable
from firmware.storage.players import GUEST, Player, Players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.screens.unreadable import Stored
    from firmware.ui.context import AppContext, Screen
    from firmware.ui.words import Words


async def read_players(app: "AppContext") -> Players:
    players = Players(app.platform.store)
    try:
        players.read()
    except (Unreadable, OSError) as error:
        await app.open_over(load_unreadable, app, players, error)
    return players


def everybody(app: "AppContext", players: Players) -> "list[Player | None]":
    """Those who have progress of their own. In a store without players, that is one person without a name."""
    if not players.all:
        return [None]
    return list(players.present() or [Player([GUEST], app.words("guest"), 0, 0)])


def titled(player: "Player | None", title: str) -> str:
    return f"{player.name}: {title}" if player else title


def level_name(words: "Words", level: float, place: int = 0) -> str:
    """A game may give a level a rival's name. Otherwise it is only a computer with a number."""
    number = str(level).replace(".", words("decimal-point"))
    return (rival(words, level, place)[0] or words("computer")).format(number)


def level_face(words: "Words", level: float, place: int = 0) -> str:
    """The sprite of a level that has a rival, or else nothing."""
    return rival(words, level, place)[1]


def as_stored(answer: float) -> int:
    """The settings hold only whole numbers, so they have level 1.5 as 15."""
    return int(answer if answer % 1 == 0 else 10 * answer)


def load_unreadable() -> "Screen[[AppContext, Stored, Exception], None]":
    from firmware.screens.unreadable import explain_unreadable

    return explain_unreadable
