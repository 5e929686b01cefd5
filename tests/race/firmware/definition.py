"""The definition of the race. firmware/play/definition.py says what each part means."""

from engine.game import PERSON
from firmware.play.definition import GameDefinition, HouseRule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import ComputerPlayer, State, Terms
    from engine.match import Match
    from firmware.play.presenter import Presenter
    from firmware.play.seats import ComputerSeat, PersonSeat
    from firmware.ui.context import AppContext


class Race(GameDefinition):
    name = "race"
    usual_seats = (PERSON, 1)
    levels = (1,)
    hint_level = 1
    house_rules = (HouseRule("head-start", (0, 3), most=9),)

    def load_rules(self) -> None:
        import tests.race.engine  # noqa: F401

    def load_screens(self) -> None:
        import tests.race.firmware.person  # noqa: F401
        import tests.race.firmware.presenter  # noqa: F401

    def start(self, terms: "Terms") -> "State":
        from tests.race.engine import start

        return start(terms)

    def new_computer(self, state: "State") -> "ComputerPlayer":
        from tests.race.engine.computer import Computer

        return Computer()

    def new_presenter(self, app: "AppContext", match: "Match") -> "Presenter":
        from tests.race.firmware.presenter import RacePresenter

        return RacePresenter(app, match)

    def new_person(self, presenter: "Presenter", computer: "ComputerSeat") -> "PersonSeat":
        from tests.race.firmware.person import RacePerson

        return RacePerson(presenter)
