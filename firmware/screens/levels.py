"""How the menus name, picture and remember a computer's level."""

from firmware.play.seating import rival

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.words import Words


def level_name(words: "Words", level: float, place: int = 0) -> str:
    """A game may give a level a rival's name. Otherwise it is only a computer with a number."""
    number = str(level).replace(".", words("decimal-point"))
    return (rival(words, level, place)[0] or words("computer")).format(number)


def level_face(words: "Words", level: float, place: int = 0) -> str:
    """The sprite of a level that has a rival, or else nothing."""
    return rival(words, level, place)[1]


def as_stored(answer: float) -> int:
    """The settings hold only whole numbers, so they have level 1.5 as 15."""
    return int(answer if answer % 1 == 0 else 10 * answer)
