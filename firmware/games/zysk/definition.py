"""The definition of Zysk. firmware/play/definition.py says what each part means."""

from engine.game import PERSON
from firmware.play.definition import VACANT, GameDefinition, HouseRule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import ComputerPlayer, State, Terms
    from engine.match import Match
    from engine.zysk.rules import Position
    from firmware.games.zysk.presenter import ZyskPresenter
    from firmware.play.presenter import Presenter
    from firmware.play.seats import ComputerSeat, PersonSeat
    from firmware.ui.context import AppContext


class Zysk(GameDefinition):
    name = "zysk"
    usual_seats = (PERSON, 1, VACANT, VACANT)
    levels = (1, 2, 3)
    hint_level = 3
    house_rules = (
        HouseRule("rounds", (60, 0, 15, 20, 30), most=999),
        HouseRule("easy-landing"),
        HouseRule("small-tolls"),
        HouseRule("plane-counts"),
    )
    rule_sets = (
        ("by-rulebook", {}),
        ("family-rules", {"rounds": 20, "easy-landing": 1, "small-tolls": 1, "plane-counts": 1}),
    )
    title_rows = ("tutorial", "rules", "results", "dice")
    pause_rows = ("survey", "dice", "log")

    def load_rules(self) -> None:
        import engine.zysk  # noqa: F401

    def load_screens(self) -> None:
        import firmware.games.zysk.person  # noqa: F401 (it imports the presenter)

    def start(self, terms: "Terms") -> "State":
        from engine.zysk import start

        return start(terms)

    def new_computer(self, state: "Position") -> "ComputerPlayer":
        from engine.zysk.trader import Computer

        return Computer(state)

    def new_presenter(self, app: "AppContext", match: "Match") -> "Presenter":
        from firmware.games.zysk.presenter import ZyskPresenter

        return ZyskPresenter(app, match)

    def new_person(self, presenter: "ZyskPresenter", computer: "ComputerSeat") -> "PersonSeat":
        from firmware.games.zysk.person import ZyskPerson

        return ZyskPerson(presenter)

    def icon(self, colour: int) -> "tuple[str, int]":
        from firmware.games.zysk.names import TINTS

        return f"badge-{colour}", TINTS[colour]

    def advise(self, answers: "dict[str, int]", players: int) -> None:
        """Two careful players may never finish without a limit of rounds. Three or four nearly always do."""
        if answers["rounds"] in (0, 60):
            answers["rounds"] = 60 if players <= 2 else 0

    def counts(self, match: "Match") -> "list[int]":
        from firmware.games.zysk.dice_counts import count_faces

        return count_faces(match.actions[: match.count])

    async def show_title_row(self, app: "AppContext", row: str) -> None:
        if row == "dice":
            from firmware.games.zysk.dice_screen import show_dice_of_saved_game

            await show_dice_of_saved_game(app)
        else:
            from firmware.games.zysk.tutorial import teach

            await teach(app)
