"""How a computer's level is named and shown, and how it is kept among the settings."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.words import Words


def level_name(words: "Words", level: float) -> str:
    """A game may give a level a rival's name. Otherwise it is only a computer with a number."""
    number = str(level).replace(".", words("decimal-point"))
    return (words.find(f"rival.{level}") or words("computer")).format(number)


def level_face(words: "Words", level: float) -> str:
    """The sprite of a level that has a rival, or else nothing."""
    return f"face-{level}" if words.find(f"rival.{level}") else ""


def as_stored(answer: float) -> int:
    """The settings hold only whole numbers, so they have level 1.5 as 15."""
    return int(answer if answer % 1 == 0 else 10 * answer)
