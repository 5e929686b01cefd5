"""Shows a match again, as a replay or, where the game has one, as a review."""

from engine.game import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from firmware.play.definition import GameDefinition
    from firmware.play.presenter import Presenter
    from firmware.ui.context import AppContext, Screen


async def watch(app: "AppContext", game: "GameDefinition", match: "Match") -> None:
    """An unfinished match opens where it stopped, and has no review."""
    presenter, is_over = await game.open_presenter(app, match), match.state.actor == NOBODY
    try:
        await look_back(presenter, game if is_over else None, not is_over)
    finally:
        presenter.close()


async def look_back(presenter: "Presenter", game: "GameDefinition | None", from_the_end: bool) -> None:
    app = presenter.app
    choice = (
        await app.open(_load_choice, app, "look-back", ("review", "replay"))
        if game and game.has_review
        else "replay"
    )
    if game and choice == "review":
        await app.open(game.load_review, presenter)
    elif choice:
        await app.open(_load_replay, presenter, from_the_end)


def _load_choice() -> "Screen[[AppContext, str, tuple[str, ...]], str]":
    from firmware.ui.menu import choose_among

    return choose_among


def _load_replay() -> "Screen[[Presenter, bool], None]":
    from firmware.play.replay import replay

    return replay
