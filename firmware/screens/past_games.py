"""The screen that lists the last finished games, to replay, and the wins and losses at each level."""

from firmware.overlays import Overlay, collect_garbage
from firmware.screens.levels import level_face, level_name
from firmware.storage.finished_games import describe, past_games
from firmware.storage.saves import Save
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext

_OUTCOMES = ("won", "helped", "drawn", "lost")


async def show_past_games(app: "AppContext", game: "GameDefinition") -> None:
    menu = Menu(app)
    while True:
        choice = await menu.choose(app.words("results"), _games(app, game) + _scores(app, game))
        if not choice:
            return
        await _replay_game(app, game, choice)


async def _replay_game(app: "AppContext", game: "GameDefinition", name: str) -> None:
    """As for a match, the map is read before the game's screens are loaded."""
    with Overlay():
        game.load_rules()
        match = await _load_game(app, game, name)
        if match:
            match.terms.map_data = b""
            app.forget_scene()
            collect_garbage()
            game.load_screens()
            from firmware.play.replay import replay, review_or_replay

            presenter = game.new_presenter(app, match)
            try:
                choice = await review_or_replay(app) if game.has_review else "replay"
                if choice:
                    await (game.review(presenter) if choice == "review" else replay(presenter))
            finally:
                presenter.close()


async def _load_game(app: "AppContext", game: "GameDefinition", name: str) -> "Match | None":
    with Overlay():
        from firmware.screens.load_save import load_save

        return await load_save(app, game, Save(app.platform.store, name))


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
    for level in game.levels:
        won, helped, drawn, lost = [app.settings.tally(f"{game.name}.{level}.{each}") for each in _OUTCOMES]
        counts = won + helped, drawn, lost
        note = ", ".join(app.words.count(key, n) for key, n in zip(("wins", "draws", "losses"), counts))
        label = f"{level_name(app.words, level)}: {counts[0]}-{drawn}-{lost}"
        rows.append(Row("", label, note=app.words("score.note", note), enabled=False))
        rows[-1].face = level_face(app.words, level)
    return rows
