"""Files a finished match away among the past games."""

from firmware.storage.archiving import archive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from firmware.play.definition import GameDefinition
    from firmware.storage.saves import Save


def file_away(game: "GameDefinition", match: "Match", save: "Save") -> bool:
    """If this fails, the match stays as the game in progress, and is filed when the game is next entered."""
    try:
        if save.is_behind or save.is_protected:
            save.write(match)
        archive(save, match, game.counted_actions)
    except OSError:
        return False
    return True
