"""Runs one game, from its title screen and back, until the player returns to the home screen."""

from engine.const import const
from firmware.overlays import Overlay, collect_garbage
from firmware.play.definition import JumpTo
from firmware.storage.saves import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Terms
    from engine.match import Match
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext

_SEEDS = const(1 << 29)


async def run_game(app: "AppContext", game: "GameDefinition", row: str = "") -> None:
    """Start at the title screen or, if `row` names one, at what that row leads to.

    The game's code is unloaded after each match. Reading a large map needs wide spaces in the heap, and
    among that code a match leaves none.
    """
    app.words.use(game.name)
    await _put_in_order(app, game, row == "resume")
    while True:
        save = Save(app.platform.store, game.name)
        terms = await _agree_terms(app, game) if row == "new" else None
        try:
            if row == "resume":
                terms = await open_match(app, game, save, None)
            elif row and row != "new":
                await _show_page(app, game, row)
            while terms and _has_map(terms, save) and await _may_replace(app, save):
                terms = await open_match(app, game, save, terms)
        except JumpTo as jump:
            row = jump.args[0]
            continue
        finally:
            app.forget_scene()
        row = await _ask_at_title(app, game, save.exists(), row)
        if not row:
            return


async def open_match(
    app: "AppContext", game: "GameDefinition", save: Save, terms: "Terms | None"
) -> "Terms | None":
    """Play a new match on these terms, or else the saved one. Returns its terms if a rematch is wanted."""
    app.words.use(game.name)
    with Overlay():  # Chance claims its buffers now, while the heap has room.
        if terms:
            terms.seed = app.chance().below(_SEEDS)
            save.start_anew()
        app.keep_chance(game.has_chance)
    with Overlay():
        game.load_rules()
        from engine.match import Match

        match = Match(game.start, terms) if terms else await _load_save(app, game, save)
        if not match:
            return None
        app.forget_scene()
        _leave_map_on_flash(match, save)
        collect_garbage()
        game.load_screens()
        from firmware.play.play_match import play_match

        return match.terms if await play_match(app, game, match, save) else None


def _leave_map_on_flash(match: "Match", save: Save) -> None:
    """Once the save holds the compiled map, the heap need not. That is up to 10 KB."""
    try:
        if save.identity < 0:
            save.write(match)
        match.terms.map_data = b""
    except OSError:
        pass  # the turn loop tries again, and tells the player


def _has_map(terms: "Terms", save: Save) -> bool:
    """For a rematch, read the map back from the match that has just ended."""
    if not terms.map_data:
        with Overlay():
            from firmware.storage.finished_games import stored_map

            terms.map_data = stored_map(save.store, terms.map_checksum)
    return bool(terms.map_data)


async def _ask_at_title(app: "AppContext", game: "GameDefinition", can_resume: bool, last: str) -> str:
    with Overlay():
        from firmware.screens.title import show_title

        return await show_title(app, game, can_resume, last)


async def _put_in_order(app: "AppContext", game: "GameDefinition", is_resuming: bool) -> None:
    with Overlay():
        from firmware.screens.housekeeping import put_in_order

        await put_in_order(app, game, is_resuming)


async def _agree_terms(app: "AppContext", game: "GameDefinition") -> "Terms | None":
    with Overlay():
        from firmware.screens.new_game import show_new_game

        return await show_new_game(app, game)


async def _may_replace(app: "AppContext", save: Save) -> bool:
    with Overlay():
        from firmware.screens.make_way import may_replace

        return await may_replace(app, save)


async def _load_save(app: "AppContext", game: "GameDefinition", save: Save) -> "Match | None":
    with Overlay():
        from firmware.screens.load_save import load_save

        return await load_save(app, game, save)


async def _show_page(app: "AppContext", game: "GameDefinition", row: str) -> None:
    with Overlay():
        if row == "rules":
            from firmware.ui.pages import read_chapters

            await read_chapters(app, game.name + "-rules")
        elif row == "results":
            from firmware.screens.past_games import show_past_games

            await show_past_games(app, game)
        else:
            game.load_rules()
            game.load_screens()
            await game.show_title_row(app, row)
