"""The definition of the race. firmware/play/definition.py says what each part means."""

from engine.game import PERSON
from firmware.play.definition import GameDefinition, HouseRule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.game import ComputerPlayer, State, Terms
    from engine.match import Match
    from firmware.play.definition import PausePage
    from firmware.play.presenter import Presenter
    from firmware.play.seats import PersonSeat
    from firmware.ui.context import AppContext


def _load_moves() -> "PausePage":
    from firmware.play.replay import replay

    return replay


class Race(GameDefinition):
    name = "race"
    usual_seats = (PERSON, 1)
    levels = (1,)
    hint_level = 1
    house_rules = (HouseRule("head-start", (0, 3), most=9),)
    pause_pages = (("log", _load_moves),)

    def load_rules(self) -> "Callable[[Terms], State]":
        from tests.race.engine import start

        return start

    def load_computer(self) -> "Callable[[Any], ComputerPlayer]":
        from tests.race.engine.computer import Computer

        return Computer

    def load_presenter(self) -> "Callable[[AppContext, Match], Presenter]":
        from tests.race.firmware.presenter import RacePresenter

        return RacePresenter

    def load_person(self) -> "Callable[[Any], PersonSeat]":
        from tests.race.firmware.person import RacePerson

        return RacePerson
