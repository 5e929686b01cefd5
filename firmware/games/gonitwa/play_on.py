"""Makes the start of a finished game a game in progress, so that the player can try another way."""

from engine.match import Match
from firmware.screens.go_on import go_on_with

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.rules import Position
    from engine.match import MatchOf
    from firmware.ui.context import AppContext


async def play_on(app: "AppContext", played: "MatchOf[Position]", count: int) -> None:
    """Save the first `count` actions, and jump to that game. It returns only if that fails."""
    match = Match(lambda _: played.opening, played.terms)
    match.actions, match.is_helped = played.actions, True  # This is as good as an undo.
    match.seek(count)
    await go_on_with(app, match)
