"""Starts a new game from the position on the study board."""

from engine.game import PERSON
from firmware.play.definition import JumpTo
from firmware.screens.answers import Answers
from firmware.screens.new_game import choose_row, seat_rows
from firmware.screens.people import read_players
from firmware.storage.players import GUEST
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.gonitwa.presenter import GonitwaPresenter
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext


async def play_on(game: "GameDefinition", presenter: "GonitwaPresenter") -> None:
    """The player is offered the side at the bottom of the board. It returns only if they go back."""
    app, position, old = presenter.app, presenter.position, presenter.terms
    answers = Answers(app, game, await read_players(app))
    if PERSON < answers.seats[presenter.near_side] < GUEST:
        answers.seats.reverse()
    if await choose_row(app, game, answers, Menu(app), _rows):
        terms = answers.terms(old.map_data)
        terms.map_checksum, terms.options = old.map_checksum, old.options
        terms.position = [
            position.actor,
            sorted(position.pawns[0]),
            sorted(position.pawns[1]),
            position.quiet,
        ]
        raise JumpTo("new", terms)


def _rows(app: "AppContext", game: "GameDefinition", answers: Answers) -> "list[Row]":
    return [Row("start", app.words("start"), note=app.words("play-on.start"))] + seat_rows(app, game, answers)
