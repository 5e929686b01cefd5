"""Reads the players for a screen, and asks whose progress it is to show."""

from firmware.screens.game_rows import spread
from firmware.screens.unreadable import explain_unreadable
from firmware.storage.envelope import Unreadable
from firmware.storage.players import GUEST, Player, Players
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from firmware.ui.context import AppContext


async def read_players(app: "AppContext") -> Players:
    players = Players(app.platform.store)
    try:
        players.read()
    except (Unreadable, OSError) as error:
        await explain_unreadable(app, players, error)
    return players


def everybody(app: "AppContext", players: Players) -> "list[Player | None]":
    """Those who have progress of their own. In a store without players, that is one person without a name."""
    if not players.all:
        return [None]
    return list(players.present() or [Player([GUEST], app.words("guest"), 0, 0)])


def titled(player: "Player | None", title: str) -> str:
    return f"{player.name}: {title}" if player else title


async def show_for_each(
    app: "AppContext",
    screen: str,
    describe: "Callable[[Player | None], str]",
    show: "Callable[[Player | None], Awaitable[None]]",
) -> None:
    """Where there are several players, a list of them comes before the screen, and B leads back to it."""
    people, menu, choices = everybody(app, await read_players(app)), Menu(app), app.settings.choices
    if len(people) == 1:
        await show(people[0])
        return
    named = [player for player in people if player]
    menu.index = max([0] + [at for at, player in enumerate(named) if choices.get("player") in player.ids])
    while True:
        note = app.words(f"{screen}.who-plays.note")
        rows = [Row("player", spread(app, player.name, describe(player)), note=note) for player in named]
        for row, player in zip(rows, named):
            row.face = player.sprite()
        if not await menu.choose(app.words(f"{screen}.who-plays"), rows):
            return
        if choices.get("player") not in named[menu.index].ids:
            choices["player"] = named[menu.index].ids[0]
            app.keep_settings()
        await show(named[menu.index])
