"""The screen that lists the last finished games, to replay, and the wins and losses at each level."""

from firmware.play.replay import replay
from firmware.screens.load_save import load_save
from firmware.storage.finished_games import describe, past_games
from firmware.storage.saves import Save
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext


async def show_past_games(app: "AppContext", game: "GameDefinition") -> None:
    menu = Menu(app)
    while True:
        choice = await menu.choose(app.words("results"), _games(app, game) + _scores(app, game))
        if not choice:
            return
        match = await load_save(app, game, Save(app.platform.store, choice))
        if match:
            presenter = game.new_presenter(app, match)
            await replay(presenter)
            presenter.close()


def _games(app: "AppContext", game: "GameDefinition") -> "list[Row]":
    words, rows = app.words, []
    for name in past_games(app.platform.store):
        number, kind, outcome = describe(name)
        if kind == game.name:
            label = words("past", number, words.find(outcome) or words("played"))
            rows.append(Row(name, label, note=words("past.note")))
    return rows or [Row("", words("no-past"), note=words("no-past.note"), enabled=False)]


def _scores(app: "AppContext", game: "GameDefinition") -> "list[Row]":
    rows = []
    for level in range(1, game.levels + 1):
        counts = [
            app.settings.tally(f"{game.name}.{level}.{outcome}") for outcome in ("won", "drawn", "lost")
        ]
        note = ", ".join(app.words.count(key, n) for key, n in zip(("wins", "draws", "losses"), counts))
        label = f"{app.words('computer', level)}: {counts[0]}-{counts[1]}-{counts[2]}"
        rows.append(Row("", label, note=app.words("score.note", note), enabled=False))
    return rows
