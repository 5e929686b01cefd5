"""Shows a stored match that is not being played: its result, its review or its replay."""

from engine.game import NOBODY
from firmware.play.look_back import look_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from firmware.play.definition import GameDefinition
    from firmware.play.presenter import Presenter
    from firmware.ui.context import AppContext, Screen


async def watch(app: "AppContext", game: "GameDefinition", match: "Match", choice: str = "") -> None:
    """`choice` is "result", or one for `look_back`. An unfinished match opens where it stopped."""
    presenter, is_over = await game.open_presenter(app, match), match.state.actor == NOBODY
    try:
        if choice == "result":
            await app.open(_load_ending, presenter, "next", game)
        else:
            await look_back(presenter, game if is_over else None, not is_over, choice)
    finally:
        presenter.close()


def _load_ending() -> "Screen[[Presenter, str, GameDefinition], bool]":
    from firmware.play.ending import show_result

    return show_result
