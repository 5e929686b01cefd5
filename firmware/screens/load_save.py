"""Loads a stored game by replaying its actions, with a card on the screen meanwhile."""

from engine.const import const
from engine.game import CHANCE, NOBODY, PERSON
from engine.match import Match
from firmware.screens.unreadable import explain_lost_end, explain_unreadable
from firmware.storage.envelope import MALFORMED, Unreadable
from firmware.storage.save_reader import read_save
from firmware.storage.saves import HELPED, LOG
from firmware.ui.card import card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Terms
    from engine.tape import Tape
    from firmware.play.definition import GameDefinition
    from firmware.storage.saves import Save
    from firmware.ui.context import AppContext

_ACTIONS_AT_A_TIME = const(128)
_UNSKIMMED = const(64)  # Where chance acts, neither undo nor the latest events reach further back.
_LAST_ACTIONS = const(32)  # among which the last moves are looked for


async def load_save(app: "AppContext", game: "GameDefinition", save: "Save") -> "Match | None":
    """As much of the stored match as is sound, if any. The player is told of whatever is not."""
    app.show(card(app, app.shown, app.words("loading")))
    try:
        match = await _replay_save(app, game, save)
    except (Unreadable, OSError) as error:
        await explain_unreadable(app, save, error)
        return None
    if match and save.faulty_file:
        await explain_lost_end(app, save, match.count)
    return match


async def _replay_save(app: "AppContext", game: "GameDefinition", save: "Save") -> "Match | None":
    stored = read_save(save)
    if not stored:
        return None
    try:
        match = await replayed(app, game, stored[0], stored[1], _LAST_ACTIONS)
        save.last_moves = _play_last_moves(match)
    except (Unreadable,) + MALFORMED:
        save.faulty_file = save.name + LOG
        raise Unreadable("damaged")
    match.unsaved, match.is_helped = match.count, bool(save.marks & HELPED)
    return match


def _play_last_moves(match: Match) -> "tuple[Match, list[int]] | None":
    """Play to the end, and return a twin that stands a round earlier, with its count after each move.

    A move is what chance brings a seat, and all that the seat then does. The set-up has none.
    """
    start, state = match.count, match.state
    twin, ends, is_eventful = Match(lambda _: state, match.terms, state.copy()), [0], False
    twin.tape.extend(b"".join(match.tape.parts(start, len(match.tape))))
    while match.can_redo():
        actor = state.actor
        is_eventful = bool(match.step()) or is_eventful
        if actor != CHANCE and is_eventful and (state.actor != actor or not match.can_redo()):
            ends, is_eventful = (ends if state.progress() else []) + [match.count - start], False
    ends = ends[-1 - len(match.terms.seats) :]
    if len(ends) < 2 or state.actor == NOBODY:
        return None
    twin.seek(ends[0])
    return twin, ends[1:]


async def replayed(
    app: "AppContext", game: "GameDefinition", terms: "Terms", tape: "Tape", spared: int = 0
) -> Match:
    """Play all but the last `spared` actions. Raises Unreadable unless they and the terms fit this game."""
    try:
        _check_terms(game, terms)
        match = Match(game.start, terms)
        match.tape = tape
        skimmed = len(tape) - _UNSKIMMED if game.has_chance else 0
        for last, go in ((skimmed, match.skim), (len(tape) - spared, match.seek)):
            while match.count < last:
                await app.wait(1)  # Presses made before the game is in sight are dropped.
                go(min(match.count + _ACTIONS_AT_A_TIME, last))
    except MALFORMED:  # an illegal action is among these
        raise Unreadable("damaged")
    return match


def _check_terms(game: "GameDefinition", terms: "Terms") -> None:
    colours = set(terms.colours) & set(range(len(game.usual_seats)))
    levels_fit = all(seat == PERSON or game.has_level(seat) for seat in terms.seats)
    seats_fit = 2 <= len(terms.seats) == len(terms.colours) == len(colours)
    seats_fit = seats_fit and len([1 for player in terms.players if not player >> 32]) == len(colours)
    if not (terms.game == game.name and levels_fit and seats_fit):
        raise ValueError("terms")
