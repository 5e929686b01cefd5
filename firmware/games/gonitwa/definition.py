"""The definition of Gonitwa na 102. firmware/play/definition.py says what each part means."""

from engine.const import const
from engine.game import PERSON, QUICK_PACE
from firmware.play.definition import GameDefinition, HouseRule
from firmware.storage.players import GUEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.game import ComputerPlayer, State, Terms
    from engine.match import Match
    from firmware.platform import Store
    from firmware.play.definition import PausePage, StudyBoard, TitlePage
    from firmware.play.presenter import Presenter
    from firmware.play.seats import PersonSeat
    from firmware.ui.context import AppContext

_HIGHEST_AT_A_LOW_PACE = const(4)


def _load_lessons() -> "TitlePage":
    from firmware.games.gonitwa.tutorial import teach

    return teach


def _load_ladder() -> "TitlePage":
    from firmware.games.gonitwa.ladder import show_ladder

    return show_ladder


def _load_puzzles() -> "TitlePage":
    from firmware.games.gonitwa.puzzles import show_puzzles

    return show_puzzles


def _load_family_table() -> "TitlePage":
    from firmware.screens.family_table import show_family_table

    return show_family_table


def _load_draw_offer() -> "PausePage":
    from firmware.games.gonitwa.draw_offer import offer_draw

    return offer_draw


def _load_moves() -> "PausePage":
    from firmware.play.replay import replay

    return replay


class Gonitwa(GameDefinition):
    name = "gonitwa"
    usual_seats = (PERSON, 1)
    levels = (1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5)
    hint_level = 4.5
    house_rules = (HouseRule("pawns", (0, 7, 3), most=14), HouseRule("must-capture"))
    title_rows = ("tutorial", "ladder", "puzzles", "rules", "results", "family-table")
    title_pages = {
        "tutorial": _load_lessons,
        "ladder": _load_ladder,
        "puzzles": _load_puzzles,
        "family-table": _load_family_table,
    }
    rows_to_start = ("tutorial",)
    pause_pages = (("offer-draw", _load_draw_offer), ("log", _load_moves))
    has_chance = False
    has_review = has_study = has_fitted_level = True

    def load_rules(self) -> "Callable[[Terms], State]":
        from engine.gonitwa import start

        return start

    def load_computer(self) -> "Callable[[Any], ComputerPlayer]":
        from engine.gonitwa.opponent import Computer

        return Computer

    def load_presenter(self) -> "Callable[[AppContext, Match], Presenter]":
        from firmware.games.gonitwa.presenter import GonitwaPresenter

        return GonitwaPresenter

    def load_person(self) -> "Callable[[Any], PersonSeat]":
        from firmware.games.gonitwa.person import GonitwaPerson

        return GonitwaPerson

    def load_review(self) -> "PausePage":
        from firmware.games.gonitwa.review_screen import show_review

        return show_review

    def load_study(self) -> "StudyBoard":
        from firmware.games.gonitwa.study import study

        return study

    def load_fitting(self) -> "Callable[[Store, Terms, float], None]":
        from firmware.games.gonitwa.fitted_rival import fit

        return fit

    def next_rival(self, app: "AppContext", match: "Match") -> float:
        """After a win that counts on the ladder, it is the rung above. At the top, it is the same rival."""
        terms, levels = match.terms, self.levels
        for seat in match.state.winners:
            level = terms.seats[1 - seat]
            if (
                terms.seats[seat] == PERSON
                and terms.players[seat] != GUEST
                and not terms.position
                and level in levels
            ):
                return levels[levels.index(level) + (level < self.highest_level(app))]
        return 0

    def highest_level(self, app: "AppContext") -> float:
        return _HIGHEST_AT_A_LOW_PACE if app.platform.pace < QUICK_PACE else self.levels[-1]

    def icon(self, colour: int) -> "tuple[str, int]":
        return f"pawn-{colour}", 0
