"""What a new game of Gonitwa offers. firmware/screens/new_game.py says what each name means."""

from engine.const import const
from engine.game import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

SEATS = (PERSON, 1)
LEVELS = const(5)
HOUSE_RULES = (("pawns", (0, 7, 3)), ("must-capture", (0, 1)))
EXTRAS = ("tutorial",)


def top_level(app: "App") -> int:
    return app.platform.top_level


def icon(colour: int) -> "tuple[str, int]":
    return f"pawn-{colour}", 0


def advise(answers: "dict[str, int]", players: int) -> None:
    """There are always two players."""
