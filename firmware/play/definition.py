"""What the shared code needs to know of a game. Each game fills this in, in its own definition.py."""

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable
    from typing import Any

    from engine.game import ComputerPlayer, State, Terms
    from engine.match import Match
    from firmware.play.presenter import Presenter
    from firmware.play.seats import ComputerSeat, PersonSeat
    from firmware.ui.context import AppContext

VACANT = const(9)  # in place of PERSON or a level, for a colour that nobody takes


class JumpTo(Exception):
    """Leaves all that is open, for what a row of the title screen leads to. Its argument is that row."""


class HouseRule:
    def __init__(self, name: str, offered: "tuple[int, ...]" = (0, 1), most: "int | None" = None) -> None:
        self.name = name
        self.offered = offered  # the values that a new game offers, the usual one first; 0 is off
        self.most = most  # the largest number that it takes, if it takes one


class GameDefinition:
    """Every definition is loaded at all times, so its methods import the game's code only when called."""

    name: str  # names the game's saves, its texts and its built-in map
    usual_seats: "tuple[int, ...]"  # for each colour, who takes it at first: PERSON, a level or VACANT
    levels: "tuple[float, ...]"  # at which the computer plays, the weakest first
    hint_level: float
    house_rules: "tuple[HouseRule, ...]" = ()
    # A set is a name, and the house rules that it fixes. The others are as usual, or as `advise` has them.
    rule_sets: "tuple[tuple[str, dict[str, int]], ...]" = ()
    title_rows: "tuple[str, ...]" = ("rules", "results")  # after "new"; others go to `show_title_row`
    pause_rows: "tuple[str, ...]" = ()  # the game's own rows in the pause menu, for `Presenter.show_page`
    switches: "tuple[str, ...]" = ()  # the game's own settings, each on or off
    has_chance = True  # whether chance ever acts. If not, its source is put away during a match
    has_review = False  # whether `review` can tell what decided a finished match
    keeps_computer = False  # whether a computer player takes so long to make that one must serve all turns

    # What every game supplies.

    def load_rules(self) -> None:
        """Import what `start` needs. It then stays loaded until the match is left."""
        raise NotImplementedError

    def load_screens(self) -> None:
        """Import the presenter and the person's seat. They come after the map, which needs the room."""
        raise NotImplementedError

    def start(self, terms: "Terms") -> "State":
        raise NotImplementedError

    def new_computer(self, state: "Any") -> "ComputerPlayer":
        raise NotImplementedError

    def new_presenter(self, app: "AppContext", match: "Match") -> "Presenter":
        raise NotImplementedError

    def new_person(self, presenter: "Any", computer: "ComputerSeat") -> "PersonSeat":
        """`presenter` is the one that `new_presenter` made."""
        raise NotImplementedError

    # What a game may change.

    def highest_level(self, app: "AppContext") -> float:
        """The highest level that answers in good time on this machine."""
        return self.levels[-1]

    def icon(self, colour: int) -> "tuple[str, int]":
        """The sprite and the tint that stand for a colour on the new-game screen."""
        return "", 0

    def advise(self, answers: "dict[str, int]", players: int) -> None:
        """Adjust the answers on the new-game screen, after the number of players has changed."""

    def counts(self, match: "Match") -> "list[int]":
        """Up to six numbers that the game keeps with the result of each match."""
        return []

    def review(self, presenter: "Any") -> "Awaitable[None]":
        """Show what decided the presenter's match. This is called inside an overlay."""
        raise NotImplementedError

    async def show_title_row(self, app: "AppContext", row: str) -> None:
        """Show one of the game's own `title_rows`. This is called inside an overlay."""
