"""Decides what a link from a friend changes in the stored copy of their game."""

from dataclasses import replace
from pathlib import Path

from engine.game import NOBODY
from engine.gonitwa.rules import BLACK, WHITE
from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import Catalogue
from host_sim.games.gonitwa.friends.game import Game
from host_sim.games.gonitwa.friends.stored import Copy

say = Catalogue(Path(__file__).with_name("phrases.toml"))


def received(ours: Copy | None, sent: Game, sender: int) -> Copy:
    """Our copy afterwards. It is the very same if the link is an old one. Raises BadInput."""
    if not ours:
        if sent.set_ups[BLACK] and not sent.set_ups[WHITE]:
            raise BadInput(say("sealed-elsewhere", friend=sent.names[BLACK]))
        return Copy(sent, 1 - sender)
    game = ours.game
    fits = all(not old or not new or old == new for old, new in zip(game.set_ups, sent.set_ups, strict=True))
    if game.agreed != sent.agreed or not fits:
        raise BadInput(say("at-odds", friend=ours.friend))
    if game.moves.startswith(sent.moves) and (game.set_ups[BLACK] or not sent.set_ups[BLACK]):
        is_offer = sent.offers_draw and sent.moves == game.moves and sender != ours.side
        return Copy(replace(game, offers_draw=True), ours.side) if is_offer and not game.offers_draw else ours
    later = _continued(ours, sent) if sender != ours.side else None
    if not later:
        raise BadInput(say("at-odds", friend=ours.friend))
    return ours if later is game else Copy(later, ours.side)


def _continued(ours: Copy, sent: Game) -> Game | None:
    """The game with what the friend has done since, if that is theirs to do."""
    game, friend = ours.game, 1 - ours.side
    if not game.set_ups[BLACK]:
        is_reply = friend == BLACK and not sent.set_ups[WHITE]
        return replace(game, set_ups=(game.set_ups[WHITE], sent.set_ups[BLACK])) if is_reply else None
    if sent.moves.startswith(game.moves):
        return sent if _is_the_friends(game, sent, friend) else None
    # One who waits may resign, and the two links then cross.
    if game.has_resigned(ours.side) and sent.moves.startswith(game.moves[:-1]):
        return game
    if sent.has_resigned(friend) and game.moves.startswith(sent.moves[:-1]):
        return (
            game
            if game.actor == NOBODY
            else replace(game, moves=game.moves + sent.moves[-1:], offers_draw=False)
        )
    return None


def _is_the_friends(game: Game, sent: Game, friend: int) -> bool:
    """A friend may move for their side, resign, and accept a draw that we have offered."""
    position, added = replace(sent, moves=game.moves).match().state, sent.moves[len(game.moves) :]
    if sent.is_drawn_by_agreement:
        return game.offers_draw and position.actor == friend and len(added) == 1
    for action in added[: -1 if sent.has_resigned(friend) else None]:
        if position.actor != friend:
            return False
        position.apply(action)
    return not sent.has_resigned(1 - friend)
