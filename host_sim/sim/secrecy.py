"""What may be shown of a match, to whoever is at the screen."""

from copy import copy

from engine.match import Match
from host_sim.games.game_list import GAMES


def public_part(match: Match) -> Match:
    """The match without any set-up that is still hidden. If none is, that is the match itself."""
    teller, played = GAMES[match.terms.game].teller, bytes(match.actions[: match.count])
    if not teller or (actions := teller.public_actions(match.state, played)) == played:
        return match
    public = Match(lambda _: match.opening, copy(match.terms))
    for action in actions:
        public.play(action)
    return public
