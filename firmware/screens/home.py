"""The home screen, which offers the games, the players and the settings."""

from firmware.storage.saves import LOG
from firmware.storage.settings_file import keep_settings
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.context import AppContext, Screen


async def show_home(app: "AppContext", games: "list[str]", last: str) -> "tuple[str, bool]":
    """Returns a game's name or "settings", and whether to resume. The cursor starts on the `last` one."""
    menu, words = Menu(app, "home"), app.words
    kinds = [name[: -len(LOG)].split("-")[0] for name in app.platform.store.names() if name.endswith(LOG)]
    saved = [game for game in games if game in kinds]
    names = (
        ["resume." + game for game in saved] + ["game." + game for game in games] + ["players", "settings"]
    )
    menu.index = min([index for index, name in enumerate(names) if name.endswith(last)])
    while True:
        choice = await menu.choose(
            "", [Row(name, words(name)) for name in names + ["other-language"]], leave=""
        )
        if choice == "players":
            await app.open(_load_players, app)
        elif choice == "other-language":
            app.switch_language()
            keep_settings(app.settings)
        else:
            return choice.split(".")[-1], choice.startswith("resume")


def _load_players() -> "Screen[[AppContext], None]":
    from firmware.screens.player_editor import show_players

    return show_players
