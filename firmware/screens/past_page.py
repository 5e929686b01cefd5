"""The page of one finished game, which offers its result, its review, its replay and its removal."""

from firmware.storage.finished_games import volume_name
from firmware.storage.results import TALLIED, read_result
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.platform import Store
    from firmware.play.definition import GameDefinition
    from firmware.storage.results import Result
    from firmware.ui.context import AppContext, Screen


async def show_page(app: "AppContext", game: "GameDefinition", index: int, listed: Row, last: str) -> str:
    """Returns the row chosen, once any removal is done, or nothing for B. `listed` is its row in the list."""
    store, words, menu = app.platform.store, app.words, Menu(app)
    try:
        result = read_result(store, game.name, index)
        is_kept = bool(result and store.size(volume_name(game.name, result.volume)) >= 0)
    except OSError:
        result = None
    if not result:
        return ""
    rows = [
        Row(name, words(name), note=words(name + ".note" if is_kept else "past.gone"), enabled=is_kept)
        for name in (("result", "review", "replay") if game.has_review else ("result", "replay"))
    ]
    if is_kept:
        rows[0].note = listed.note
    removal = "remove-old" if result.marks & TALLIED else "remove-past"
    rows.append(Row("remove", words("remove-past"), note=words(removal + ".note")))
    menu.index = [row.name for row in rows].index(last or "result")
    while True:
        choice = await menu.choose(listed.label.split("  ")[0], rows)
        if choice != "remove" or await app.run(_remove(app, game.name, result, words(removal + ".ask"))):
            return choice


async def _remove(app: "AppContext", game: str, result: "Result", question: str) -> bool:
    remove = await app.load(_load_removal)
    return await app.open_over(
        _load_removing, app, question, lambda: remove(app.platform.store, game, result)
    )


def _load_removal() -> "Callable[[Store, str, Result], None]":
    from firmware.storage.removal import remove_finished

    return remove_finished


def _load_removing() -> "Screen[[AppContext, str, Callable[[], None]], bool]":
    from firmware.screens.removing import remove_if_sure

    return remove_if_sure
