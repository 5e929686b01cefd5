"""What the shared code needs to know of a game. Each game fills this in, in its own definition.py."""

from engine.const import const
from engine.game import FITTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.game import ComputerPlayer, State, Terms
    from engine.match import Match
    from firmware.platform import Store
    from firmware.play.presenter import Presenter
    from firmware.play.seats import PersonSeat
    from firmware.ui.context import AppContext, Screen

    TitlePage = Screen[[AppContext, "GameDefinition"], None]
    PausePage = Screen[[Any], None]  # It is given the game's own presenter.
    StudyBoard = Screen[["GameDefinition", Any, int], None]  # also that, and a count of its match's actions

VACANT = const(9)  # in place of PERSON or a level, for a colour that nobody takes


class JumpTo(Exception):
    """Leaves all that is open, for what a row of the title screen leads to.

    Its argument is that row. After "new", a second may give the terms of the game.
    """


class HouseRule:
    def __init__(self, name: str, offered: "tuple[int, ...]" = (0, 1), most: "int | None" = None) -> None:
        self.name = name
        self.offered = offered  # the values that a new game offers, the usual one first; 0 is off
        self.most = most  # the largest number that it takes, if it takes one


class GameDefinition:
    """It reaches the rest of its game through loaders, which are functions that only import and return."""

    name: str  # names the game's saves, its texts and its built-in map
    usual_seats: "tuple[int, ...]"  # for each colour, who takes it at first: PERSON, a level or VACANT
    levels: "tuple[float, ...]"  # at which the computer plays, the weakest first
    hint_level: float
    house_rules: "tuple[HouseRule, ...]" = ()
    # A set is a name, and the house rules that it fixes. The others are as usual, or as `advise` has them.
    rule_sets: "tuple[tuple[str, dict[str, int]], ...]" = ()
    # What a new game offers first: each is a set's name, and the place of a built-in map in the list.
    ready_games: "tuple[tuple[str, int], ...]" = ()
    title_rows: "tuple[str, ...]" = ("rules", "results")  # after "new"
    title_pages: "dict[str, Callable[[], TitlePage]]" = {}  # what the game's own among those rows open
    rows_to_start: "tuple[str, ...]" = ()  # those after which the cursor is back on the title's first row
    pause_pages: "tuple[tuple[str, Callable[[], PausePage]], ...]" = ()  # its own rows in the pause menu
    counted_actions: "tuple[int, ...]" = ()  # up to six, whose counts are kept with each result
    has_chance = True  # whether chance ever acts
    has_review = False  # whether `load_review` gives a screen
    has_study = False  # whether `load_study` does
    has_fitted_level = False  # whether FITTED may take a seat, and `load_fitting` then gives it a strength

    # What every game supplies.

    def load_rules(self) -> "Callable[[Terms], State]":
        raise NotImplementedError

    def load_computer(self) -> "Callable[[Any], ComputerPlayer]":
        """What it returns is given a state."""
        raise NotImplementedError

    def load_presenter(self) -> "Callable[[AppContext, Match], Presenter]":
        raise NotImplementedError

    def load_person(self) -> "Callable[[Any], PersonSeat]":
        """What it returns is given the game's own presenter."""
        raise NotImplementedError

    # What a game may change.

    def highest_level(self, app: "AppContext") -> float:
        """The highest level that answers in good time on this machine."""
        return self.levels[-1]

    def icon(self, colour: int) -> "tuple[str, int]":
        """The sprite and the tint that stand for a colour on the new-game screen."""
        return "", 0

    def advise(self, answers: "dict[str, int]", players: int) -> None:
        """Adjust the house rules of a new game, after the number of players or another rule has changed."""

    def load_review(self) -> "PausePage":
        """The screen that shows what decided a finished match."""
        raise NotImplementedError

    def load_study(self) -> "StudyBoard":
        """The screen on which moves can be tried, from a position of a match."""
        raise NotImplementedError

    def load_fitting(self) -> "Callable[[Store, Terms, float], None]":
        """What it returns changes the seats of a new game. It is also given the `highest_level`."""
        raise NotImplementedError

    def next_rival(self, app: "AppContext", match: "Match") -> float:
        """The level that a person goes on to by winning this match, or 0."""
        return 0

    # What all games share.

    def has_level(self, level: float) -> bool:
        return level in self.levels or (self.has_fitted_level and FITTED <= level <= FITTED * self.levels[-1])

    def start(self, terms: "Terms") -> "State":
        """On a handheld, `load_rules` must have been given to the application first."""
        return self.load_rules()(terms)

    async def open_presenter(self, app: "AppContext", match: "Match") -> "Presenter":
        presenter = (await app.load(self.load_presenter))(app, match)
        if self.has_study:
            presenter.study = lambda count: app.open(self.load_study, self, presenter, count)
        await app.compute(load_seating, presenter)
        return await presenter.prepared()


def load_seating() -> "Callable[[Presenter], None]":
    from firmware.play.seating import seating

    return seating
