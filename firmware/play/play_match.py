"""Plays one match: it seats the players, runs the turn loop, and obeys the pause menu."""

from engine.const import const
from engine.game import NOBODY, PERSON
from firmware.overlays import Overlay
from firmware.play.presenter import Pause
from firmware.play.seats import ChanceSeat, ComputerSeat
from firmware.play.turn_loop import TurnLoop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from firmware.play.definition import GameDefinition
    from firmware.play.presenter import Presenter
    from firmware.play.seats import PersonSeat, Seat
    from firmware.storage.saves import Save
    from firmware.ui.context import AppContext

MOST_ACTIONS = const(10_000)  # a longer match is ended and scored, because the heap would not hold it


async def play_match(app: "AppContext", game: "GameDefinition", match: "Match", save: "Save") -> bool:
    """Play until the player leaves, or to the end. Returns whether a rematch is wanted."""
    presenter = game.new_presenter(app, match)
    computer = ComputerSeat(presenter, game.new_computer, game.keeps_computer)
    person = game.new_person(presenter, computer)
    seats: list[Seat] = [person if kind == PERSON else computer for kind in match.terms.seats]
    loop = TurnLoop(presenter, seats + [ChanceSeat(person)], save)
    app.before_waiting, order = loop.save_changes, ""
    while match.state.actor != NOBODY and order != "leave":
        try:
            if order == "hint":
                person.hint = await computer.think(min(game.hint_level, game.highest_level(app)))
                person.note_help()
            else:
                await _go_on(order, person, loop)
            order = ""
            continue
        except Pause as pause:
            key = pause.args[0]
        order = await _pause(game, person, computer, save, key)
        app.shown = None  # the menu is no backdrop for what follows
    loop.save_changes()
    computer.make_room(for_good=True)
    app.keep_chance(False)  # Its buffers leave wide spaces, which the result and a replay need.
    app.before_waiting = None
    if not order:
        app.forget_scene()
        if not _file_away(game, match, save):
            await presenter.warn("not-filed")
    try:
        return not order and await _show_result(game, presenter)
    finally:
        presenter.close()


async def _go_on(order: str, person: "PersonSeat", loop: TurnLoop) -> None:
    """Carry out an order from the pause menu or, if there is none, take the next turn."""
    match = person.presenter.match
    if not order and match.count >= MOST_ACTIONS and person.can_surrender():
        await person.presenter.warn("too-long")
        order = "surrender"
    if not order:
        await loop.take_turn()
        return
    person.hint = []
    if order == "surrender":
        await loop.perform(person.surrender())
    elif order == "undo":
        match.undo()
        person.note_help()
    else:
        match.redo()


async def _pause(
    game: "GameDefinition", person: "PersonSeat", computer: ComputerSeat, save: "Save", key: int
) -> str:
    with Overlay():
        from firmware.play.pause import show_pause_menu

        return await show_pause_menu(game, person, computer, save, key)


def _file_away(game: "GameDefinition", match: "Match", save: "Save") -> bool:
    with Overlay():
        from firmware.play.filing import file_away

        return file_away(game, match, save)


async def _show_result(game: "GameDefinition", presenter: "Presenter") -> bool:
    with Overlay():
        from firmware.play.ending import show_result

        return await show_result(presenter, "rematch", game)
