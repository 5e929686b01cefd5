"""Asks whose ladder or puzzles are to be shown."""

from firmware.screens.game_rows import spread
from firmware.screens.people import everybody, read_players
from firmware.storage.settings_file import keep_settings
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from firmware.storage.players import Player
    from firmware.ui.context import AppContext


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
            keep_settings(app.settings)
        await show(named[menu.index])
