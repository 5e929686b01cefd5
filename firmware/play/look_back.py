"""Shows a match again, as a replay or, where the game has one, as a review."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.play.presenter import Presenter
    from firmware.ui.context import AppContext, Screen


async def look_back(
    presenter: "Presenter", game: "GameDefinition | None", from_the_end: bool, choice: str = ""
) -> None:
    """`choice` is "review" or "replay". Without one, the player is asked if the game has both."""
    app = presenter.app
    if not (game and game.has_review):
        choice = "replay"
    choice = choice or await app.open(_load_choice, app, "look-back", ("review", "replay"))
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
