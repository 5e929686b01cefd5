"""The definition of Gonitwa na 102. firmware/play/definition.py says what each part means."""

from engine.const import const
from engine.game import PERSON
from firmware.play.definition import GameDefinition, HouseRule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable

    from engine.game import ComputerPlayer, State, Terms
    from engine.gonitwa.rules import Position
    from engine.match import Match
    from firmware.games.gonitwa.presenter import GonitwaPresenter
    from firmware.play.presenter import Presenter
    from firmware.play.seats import ComputerSeat, PersonSeat
    from firmware.ui.context import AppContext

_HIGHEST_WITHOUT_VIPER = const(4)


class Gonitwa(GameDefinition):
    name = "gonitwa"
    usual_seats = (PERSON, 1)
    levels = (1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5)
    hint_level = 4.5
    house_rules = (HouseRule("pawns", (0, 7, 3), most=14), HouseRule("must-capture"))
    title_rows = ("tutorial", "ladder", "puzzles", "rules", "results")
    pause_rows = ("offer-draw",)
    switches = ("threats",)
    has_chance = False
    has_review = True
    keeps_computer = True

    def load_rules(self) -> None:
        import engine.gonitwa  # noqa: F401

    def load_screens(self) -> None:
        import firmware.games.gonitwa.person  # noqa: F401 (it imports the presenter)

    def start(self, terms: "Terms") -> "State":
        from engine.gonitwa import start

        return start(terms)

    def new_computer(self, state: "Position") -> "ComputerPlayer":
        from engine.gonitwa.opponent import Computer

        return Computer(state)

    def new_presenter(self, app: "AppContext", match: "Match") -> "Presenter":
        from firmware.games.gonitwa.presenter import GonitwaPresenter

        return GonitwaPresenter(app, match)

    def new_person(self, presenter: "GonitwaPresenter", computer: "ComputerSeat") -> "PersonSeat":
        from firmware.games.gonitwa.person import GonitwaPerson

        return GonitwaPerson(presenter, computer)

    def highest_level(self, app: "AppContext") -> float:
        return _HIGHEST_WITHOUT_VIPER if app.platform.is_slow else self.levels[-1]

    def icon(self, colour: int) -> "tuple[str, int]":
        return f"pawn-{colour}", 0

    def review(self, presenter: "GonitwaPresenter") -> "Awaitable[None]":
        from firmware.games.gonitwa.review_screen import show_review

        return show_review(presenter)

    async def show_title_row(self, app: "AppContext", row: str) -> None:
        if row == "ladder":
            from firmware.games.gonitwa.ladder import show_ladder

            await show_ladder(app, self)
        elif row == "puzzles":
            from firmware.games.gonitwa.puzzles import show_puzzles

            await show_puzzles(app)
        else:
            from firmware.games.gonitwa.tutorial import teach

            await teach(app, self)
