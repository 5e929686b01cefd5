"""The definition of Zysk. firmware/play/definition.py says what each part means."""

from engine.game import PERSON
from engine.zysk.actions import DIE
from firmware.games.zysk.tints import TINTS
from firmware.play.definition import VACANT, GameDefinition, HouseRule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.game import ComputerPlayer, State, Terms
    from engine.match import Match
    from firmware.play.definition import PausePage, TitlePage
    from firmware.play.presenter import Presenter
    from firmware.play.seats import PersonSeat
    from firmware.ui.context import AppContext


def _load_lessons() -> "TitlePage":
    from firmware.games.zysk.tutorial import teach

    return teach


def _load_family_table() -> "TitlePage":
    from firmware.screens.family_table import show_family_table

    return show_family_table


def _load_all_dice() -> "TitlePage":
    from firmware.games.zysk.dice_screen import show_dice_of_saved_game

    return show_dice_of_saved_game


def _load_dice() -> "PausePage":
    from firmware.games.zysk.dice_screen import show_dice_of_match

    return show_dice_of_match


def _load_survey() -> "PausePage":
    from firmware.games.zysk.look_around import look_around

    return look_around


def _load_log() -> "PausePage":
    from firmware.games.zysk.event_log import show_log

    return show_log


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
        HouseRule("credit"),
    )
    rule_sets = (
        ("by-rulebook", {}),
        ("family-rules", {"rounds": 20, "easy-landing": 1, "small-tolls": 1, "plane-counts": 1, "credit": 1}),
    )
    ready_games = (("family-rules", 1), ("by-rulebook", 0))
    title_rows = ("tutorial", "rules", "results", "family-table", "dice")
    title_pages = {"tutorial": _load_lessons, "dice": _load_all_dice, "family-table": _load_family_table}
    rows_to_start = ("tutorial",)
    pause_pages = (("survey", _load_survey), ("dice", _load_dice), ("log", _load_log))
    counted_actions = tuple(range(DIE + 1, DIE + 7))

    def load_rules(self) -> "Callable[[Terms], State]":
        from engine.zysk import start

        return start

    def load_computer(self) -> "Callable[[Any], ComputerPlayer]":
        from engine.zysk.trader import Computer

        return Computer

    def load_presenter(self) -> "Callable[[AppContext, Match], Presenter]":
        from firmware.games.zysk.presenter import ZyskPresenter

        return ZyskPresenter

    def load_person(self) -> "Callable[[Any], PersonSeat]":
        from firmware.games.zysk.person import ZyskPerson

        return ZyskPerson

    def icon(self, colour: int) -> "tuple[str, int]":
        return f"badge-{colour}", TINTS[colour]

    def advise(self, answers: "dict[str, int]", players: int) -> None:
        """Two careful players may never finish without a limit of rounds. Three or four nearly always do,
        unless they have credit.
        """
        if answers["rounds"] in (0, 60):
            answers["rounds"] = 60 if players <= 2 or answers["credit"] else 0
