"""What a new game of Zysk offers. firmware/screens/new_game.py says what each name means."""

from engine.const import const
from engine.game import PERSON
from firmware.ui import palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

SEATS = (PERSON, 1, None, None)
LEVELS = const(3)
HOUSE_RULES = (("rounds", (60, 0, 15, 30)), ("plane-counts", (0, 1)))
EXTRAS = ("tutorial", "dice")
TINTS = (palette.RED, palette.BLUE, palette.GREEN, palette.YELLOW)


def top_level(app: "App") -> int:
    return LEVELS


def icon(colour: int) -> "tuple[str, int]":
    return f"badge-{colour}", TINTS[colour]


def advise(answers: "dict[str, int]", players: int) -> None:
    """Two careful players may never finish without a limit. Three or four nearly always do."""
    if answers["rounds"] in (0, 60):
        answers["rounds"] = 60 if players <= 2 else 0
