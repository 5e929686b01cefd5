"""The page of one finished game, which offers its result, its review, its replay and its removal."""

from firmware.storage.finished_games import volume_name
from firmware.storage.results import TALLIED, read_result
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.match import Match
    from firmware.platform import Store
    from firmware.play.definition import GameDefinition
    from firmware.storage.results import Result
    from firmware.ui.context import AppContext, Screen


async def show_past_game(app: "AppContext", game: "GameDefinition", index: int, listed: Row) -> bool:
    """`listed` is its row in the list. Returns whether that list may have changed."""
    store, words, menu = app.platform.store, app.words, Menu(app)
    try:
        result = read_result(store, game.name, index)
        is_kept = bool(result and store.size(volume_name(game.name, result.volume)) >= 0)
    except OSError:
        result = None
    if not result:
        return True
    rows = [
        Row(name, words(name), note=words(name + ".note" if is_kept else "past.gone"), enabled=is_kept)
        for name in (("result", "review", "replay") if game.has_review else ("result", "replay"))
    ]
    if is_kept:
        rows[0].note = listed.note
    removal = "remove-old" if result.marks & TALLIED else "remove-past"
    rows.append(Row("remove", words("remove-past"), note=words(removal + ".note")))
    while choice := await menu.choose(listed.label.split("  ")[0], rows):
        if choice != "remove":
            await app.run(_look(app, game, index, choice))
        elif await app.run(_remove(app, game.name, result, words(removal + ".ask"))):
            return True
    return False


async def _look(app: "AppContext", game: "GameDefinition", index: int, choice: str) -> None:
    await app.load(game.load_rules)
    match = await app.open_over(_load_finished, app, game, index)
    if match:
        await app.open(_load_watch, app, game, match, choice)


async def _remove(app: "AppContext", game: str, result: "Result", question: str) -> bool:
    remove = await app.load(_load_removal)
    return await app.open_over(
        _load_removing, app, question, lambda: remove(app.platform.store, game, result)
    )


def _load_finished() -> "Screen[[AppContext, GameDefinition, int], Match | None]":
    from firmware.screens.load_finished import load_finished

    return load_finished


def _load_watch() -> "Screen[[AppContext, GameDefinition, Match, str], None]":
    from firmware.play.watch import watch

    return watch


def _load_removal() -> "Callable[[Store, str, Result], None]":
    from firmware.storage.removal import remove_finished

    return remove_finished


def _load_removing() -> "Screen[[AppContext, str, Callable[[], None]], bool]":
    from firmware.screens.removing import remove_if_sure

    return remove_if_sure
