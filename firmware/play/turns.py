"""Takes the turns of a match: it seats the players, runs the turn loop, and obeys the pause menu."""

from engine.const import const
from engine.game import NOBODY, PERSON
from firmware.play.presenter import Pause
from firmware.play.seats import ChanceSeat, ComputerSeat
from firmware.play.turn_loop import TurnLoop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.play.presenter import Presenter
    from firmware.play.seats import PersonSeat, Seat
    from firmware.storage.saves import Save
    from firmware.ui.context import Screen

MOST_ACTIONS = const(10_000)  # A longer match is ended and scored.


async def take_turns(game: "GameDefinition", presenter: "Presenter", save: "Save") -> bool:
    """Returns True at the match's end, and False if the player leaves before."""
    app, match, computer = presenter.app, presenter.match, ComputerSeat(presenter, game.load_computer)
    person = (await app.load(game.load_person))(presenter)
    person.computer = computer
    seats: list[Seat] = [person if kind == PERSON else computer for kind in match.terms.seats]
    loop = TurnLoop(presenter, seats + [ChanceSeat(person)], save)
    app.before_waiting, order = loop.save_changes, ""
    while match.state.actor != NOBODY and order != "leave":
        save.put_away(match, app.platform.held_actions)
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
        order = await app.open_over(_load_pause, game, person, save, key)
        app.shown = None  # the menu is no backdrop for what follows
    loop.save_changes()
    app.before_waiting = None
    return not order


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


def _load_pause() -> "Screen[[GameDefinition, PersonSeat, Save, int], str]":
    from firmware.play.pause import pause

    return pause
