"""Plays one match, from its first picture to its result."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.match import Match
    from firmware.play.definition import GameDefinition
    from firmware.play.presenter import Presenter
    from firmware.storage.saves import Save
    from firmware.ui.context import AppContext, Screen


async def play_match(app: "AppContext", game: "GameDefinition", match: "Match", save: "Save") -> bool:
    """Play until the player leaves, or to the end. Returns whether another game is wanted.

    That is a rematch or, if the terms now say so, one against the next rival.
    """
    save.put_away(match, app.platform.held_actions)
    presenter = await game.open_presenter(app, match)
    try:
        if save.last_moves:
            await app.open(_load_recall, presenter, save)
        if not await app.open(_load_turns, game, presenter, save):
            return False
        if not await app.compute(_load_filing, game, match, save):
            await presenter.warn("not-filed")
        presenter.next_rival = rival = game.next_rival(app, match)
        seats = [rival if level and rival else level for level in match.terms.seats]
        verb = "rematch" if seats == list(match.terms.seats) else "next"
        is_wanted = await app.open(_load_ending, presenter, verb, game)
        match.terms.seats = seats
        return is_wanted
    finally:
        presenter.close()
        save.clear_shelf()


def _load_recall() -> "Screen[[Presenter, Save], None]":
    from firmware.play.recall import recall

    return recall


def _load_turns() -> "Screen[[GameDefinition, Presenter, Save], bool]":
    from firmware.play.turns import take_turns

    return take_turns


def _load_filing() -> "Callable[[GameDefinition, Match, Save], bool]":
    from firmware.play.filing import file_away

    return file_away


def _load_ending() -> "Screen[[Presenter, str, GameDefinition], bool]":
    from firmware.play.ending import show_result

    return show_result
