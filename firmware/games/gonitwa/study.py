"""The study board, on which the player tries moves for both sides while the computer shows the best."""

from engine.game import NOBODY, PERSON, Terms
from engine.gonitwa.ai.verdict import effort
from engine.gonitwa.rules import IN_PLACE
from engine.match import Match
from firmware.games.gonitwa.best_line import BestLine
from firmware.games.gonitwa.move_choice import MoveChoice
from firmware.play.presenter import Pause
from firmware.play.seats import PersonSeat
from firmware.play.turn_loop import TurnLoop
from firmware.ui import keys, sounds
from firmware.ui.context import FOREVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from engine.gonitwa.rules import Position
    from engine.tape import Tape
    from firmware.games.gonitwa.presenter import GonitwaPresenter
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import Screen

_SHORT_CUTS = {keys.X: "best-move", keys.Y: "move-back", keys.REDO: "move-on"}


async def study(game: "GameDefinition", presenter: "GonitwaPresenter", count: int) -> None:
    """It begins after `count` actions of the presenter's match, or just before if no move begins there."""
    played = presenter.match
    match = Match(lambda _: played.opening, Terms(game.name, b"", [PERSON, PERSON], played.opening.options))
    match.tape = played.tape.up_to(len(played.tape))
    match.seek(count)
    while match.state.lifted != IN_PLACE or match.state.actor == NOBODY:
        match.seek(match.count - 1)
    presenter.match, presenter.is_studied = match, True
    try:
        await presenter.follow_settings()
        await _Study(game, presenter).run(played.tape)
    finally:
        presenter.match, presenter.is_studied, presenter.heading = played, False, ""
    await presenter.follow_settings()
    presenter.app.forget_picture()


class _Study:
    def __init__(self, game: "GameDefinition", presenter: "GonitwaPresenter") -> None:
        self._game, self._presenter, self._line = game, presenter, BestLine(presenter.position)
        self._loop, self._person = TurnLoop(presenter, []), PersonSeat(presenter)

    async def run(self, played: "Tape") -> None:
        presenter, app, match = self._presenter, self._presenter.app, self._presenter.match
        start, order = match.count, ""
        while order != "leave-study":
            try:
                step = await app.run(self._choose())
            except Pause as pause:
                order = _SHORT_CUTS.get(pause.args[0], "")
            else:
                await self._play(step)
                continue
            order = order or await app.open(_load_menu, self._game, presenter, self._line)
            if order == "restart":
                match.seek(0)
                match.tape = played.up_to(len(played))
                match.seek(start)
            elif order == "move-back" and match.can_undo():
                match.undo()
            elif order == "move-on" and match.can_redo():
                match.redo()
            else:
                if order == "best-move" and self._line.first:
                    await self._play(self._line.first)
                elif order in _SHORT_CUTS.values():
                    app.sound(sounds.REFUSED)
                continue
            self._line = BestLine(match.state)

    async def _play(self, step: "list[int]") -> None:
        """In the middle of a chain, the line stays, but its first move can no longer be played."""
        self._presenter.hurried = False
        await self._loop.perform(step)
        self._presenter.hurried, self._line.first = False, []
        if self._presenter.position.lifted == IN_PLACE:
            self._line = BestLine(self._presenter.position)

    async def _choose(self) -> "list[int]":
        """The line grows while the player chooses. Each of its moves brings a new picture."""
        presenter, app, position = self._presenter, self._presenter.app, self._presenter.position
        scenes = presenter.scenes
        choice = MoveChoice(self._person, presenter)
        if not (self._line.is_whole or position.chained):
            self._line = BestLine(position)
        line, analyse = self._line, await app.load(_load_analysis)
        moves = analyse(position, *effort(app.platform.pace))

        def describe() -> None:
            presenter.heading = line.after(line.verdict(app.words), " · ", scenes.status_columns())
            choice.best = line.first

        async def key(milliseconds: int = FOREVER, b_cancels: bool = False) -> int:
            if line.is_whole or position.chained:
                return await presenter.key(milliseconds, b_cancels)
            for move in moves:
                if move:
                    line.add(move)
                    break
                if pressed := await presenter.key(0, b_cancels):
                    return pressed
            else:
                line.is_whole = True
            describe()
            return keys.NONE

        choice.key = key
        describe()
        while position.actor == NOBODY:
            scene = scenes.board(position, presenter.marks())
            scenes.header(scene, position, NOBODY, presenter.heading)
            app.footer(scene, "", "menu")
            app.show(scene)
            await presenter.key()
        return await choice.choose()


def _load_analysis() -> "Callable[[Position, int, int], Iterator[list[int] | None]]":
    from engine.gonitwa.ai.analysis import analyse

    return analyse


def _load_menu() -> "Screen[[GameDefinition, GonitwaPresenter, BestLine], str]":
    from firmware.games.gonitwa.study_menu import choose_order

    return choose_order
