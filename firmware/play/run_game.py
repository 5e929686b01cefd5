"""Runs one game, from its title screen and back, until the player returns to the home screen."""

from engine.const import const
from firmware.overlays import Overlay
from firmware.storage.saves import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Terms
    from engine.match import Match
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext

_SEEDS = const(1 << 29)


async def run_game(app: "AppContext", game: "GameDefinition", row: str = "") -> None:
    """Start at the title screen or, if `row` names one, at what that row leads to."""
    app.words.use(game.name)
    while True:
        save = Save(app.platform.store, game.name)
        if row in ("new", "resume"):
            terms = await _agree_terms(app, game, save) if row == "new" else None
            if terms or row == "resume":
                await play_matches(app, game, save, terms)
        elif row:
            await _show_page(app, game, row)
        app.forget_scene()
        row = await _ask_at_title(app, game, save.exists(), row)
        if not row:
            return


async def play_matches(app: "AppContext", game: "GameDefinition", save: Save, terms: "Terms | None") -> None:
    """Play a new match on these terms, or else the saved one, and then any rematches.

    The code that this imports is in no overlay of its own, so it stays while the game is open. If it were
    dropped between matches, a stray pointer could keep the old copy beside the new one, and fill the heap.
    """
    app.words.use(game.name)
    app.chance()  # it claims its buffers now, while the heap has room
    game.load()
    from engine.match import Match
    from firmware.play.play_match import play_match

    while True:
        if terms:
            terms.seed = app.chance().below(_SEEDS)
            save.start_anew()
        match = Match(game.start, terms) if terms else await _load_save(app, game, save)
        if not match:
            return
        app.forget_scene()
        terms = match.terms
        _leave_map_on_flash(match, save)
        if not await play_match(app, game, match, save):
            return
        match = None
        terms.map_data = terms.map_data or _read_map_back(save)
        if not terms.map_data:
            return


def _leave_map_on_flash(match: "Match", save: Save) -> None:
    """Once the save holds the compiled map, the heap need not. That is up to 10 KB."""
    try:
        if save.identity < 0:
            save.write(match)
        match.terms.map_data = b""
    except OSError:
        pass  # the turn loop tries again, and tells the player


def _read_map_back(save: Save) -> bytes:
    """The compiled map of the match that has just ended, for a rematch."""
    with Overlay():
        from firmware.storage.finished_games import map_of_last_match

        return map_of_last_match(save)


async def _ask_at_title(app: "AppContext", game: "GameDefinition", can_resume: bool, last: str) -> str:
    with Overlay():
        from firmware.screens.title import show_title

        return await show_title(app, game, can_resume, last)


async def _agree_terms(app: "AppContext", game: "GameDefinition", save: Save) -> "Terms | None":
    with Overlay():
        from firmware.screens.new_game import show_new_game

        return await show_new_game(app, game, save)


async def _load_save(app: "AppContext", game: "GameDefinition", save: Save) -> "Match | None":
    with Overlay():
        from firmware.screens.load_save import load_save

        return await load_save(app, game, save)


async def _show_page(app: "AppContext", game: "GameDefinition", row: str) -> None:
    if row != "rules":
        game.load()
    with Overlay():
        if row == "rules":
            from firmware.ui.pages import read_chapters

            await read_chapters(app, game.name + "-rules")
        elif row == "results":
            from firmware.screens.past_games import show_past_games

            await show_past_games(app, game)
        else:
            await game.show_title_row(app, row)
