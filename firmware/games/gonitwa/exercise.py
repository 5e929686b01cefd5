"""An exercise: the player must reach a lead in pawns from a position. Puzzles and reviews set these."""

from engine.const import const
from engine.game import NOBODY, PERSON, Terms, finish
from engine.gonitwa.ai.lines import best_line, defence
from engine.gonitwa.ai.tactics import Tactics
from engine.match import Match
from firmware.games.gonitwa.move_choice import MoveChoice
from firmware.games.gonitwa.puzzle_progress import HELPED, SOLVED, UNSOLVED
from firmware.play.presenter import Pause
from firmware.play.seats import PersonSeat
from firmware.play.turn_loop import TurnLoop
from firmware.ui import keys, palette, sounds
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.rules import Position
    from firmware.games.gonitwa.presenter import GonitwaPresenter

_WEIGHT_OF_A_MARK = const(8)  # A text would rather hide so many pawns than a mark of the last move.


class Exercise:
    """It gives the presenter a match of its own, which is never stored."""

    def __init__(self, presenter: "GonitwaPresenter", start: "Position") -> None:
        self._presenter, self._side = presenter, start.actor
        seats = [PERSON if side == start.actor else 1 for side in (0, 1)]
        presenter.match = Match(lambda _: start, Terms("gonitwa", b"", seats, start.options))
        self._loop, self._person = TurnLoop(presenter, []), PersonSeat(presenter)
        self.tactics = Tactics(start)

    async def solve(self, task: str, lead: int, plies: int, moves: int) -> int:
        """Returns UNSOLVED if the player leaves, or else HELPED or SOLVED.

        They make so many moves. Each must keep the lead within reach, `plies` from the start.
        """
        presenter, match, outcome, made = self._presenter, self._presenter.match, SOLVED, 0
        await self.tell(task, "try")
        while made < moves and match.state.actor != NOBODY:
            count, left = match.count, plies - 2 * made
            try:
                while match.state.actor == self._side:
                    await self._choose_step()
            except Pause as pause:
                if pause.args[0] in (keys.Y, keys.REDO):
                    await self._take_back(pause.args[0])
                    made = (match.state.plies - match.opening.plies) // 2
                    continue
                order = "hint" if pause.args[0] == keys.X else await self._menu(task)
                if order == "give-up":
                    return UNSOLVED
                match.seek(0 if order == "restart" else count)
                made = 0 if order == "restart" else made
                if order == "hint":
                    self._person.hint, outcome = finish(self.tactics.best_move(match.state, left)), HELPED
                continue
            reached = finish(self.tactics.lead_after(match.state, self._side, left - 1))
            if reached < lead:
                await self._refute(left - 1, reached - match.opening.lead(self._side))
                match.seek(count)
                continue
            made += 1
            if made < moves and match.state.actor != NOBODY:
                await self.play([finish(defence(self.tactics, match.state, left - 1))])
        if match.state.lead(self._side) != finish(self.tactics.lead_after(match.state, self._side, 0)):
            await self.play(finish(best_line(self.tactics, match.state, 0)))
        presenter.app.sound(sounds.GAIN)
        return outcome

    async def play(self, moves: "list[list[int]]") -> None:
        self._presenter.hurried = False
        for move in moves:
            await self._loop.perform(move)
        self._presenter.app.put_back(keys.NONE)  # A press during the moves must not answer what follows.

    async def tell(self, text: str, verb: str = "next", colour: int = palette.WHITE) -> int:
        """Show the board with a text that hides few pawns, and return the press that ends it.

        Where a move comes next, a short cut counts for that move. Elsewhere it is told that there is none.
        """
        presenter, scenes = self._presenter, self._presenter.scenes
        app, position = presenter.app, presenter.position
        scene = scenes.board(position, presenter.marks())
        scenes.header(scene, position, self._side, presenter.heading)
        moved = [field for _, field in presenter.marks()] * _WEIGHT_OF_A_MARK
        heights = [scenes.view.at(field)[1] for field in position.pawns[0] + position.pawns[1] + moved]
        edge = app.stage.height // 3
        at_top = sum([y < edge for y in heights]) < sum([y > 2 * edge for y in heights])
        scene.banner(text, at_top, colour)
        app.footer(scene, verb, "back" * (verb in ("puzzle", "study")), "study" * (verb == "puzzle"))
        app.show(scene)
        key = keys.NONE
        while key in (keys.NONE, keys.POINT) or (verb not in ("try", "puzzle") and key < keys.A):
            key = await app.wait()
            if keys.X <= key <= keys.REDO and verb not in ("try", "again"):
                await presenter.warn("only-shown", scene)
                app.show(scene)
                key = keys.NONE
        if keys.X <= key <= keys.REDO and (key, verb) != (keys.Y, "again"):  # Trying again is the undo.
            app.put_back(key)
        return key

    async def _choose_step(self) -> None:
        presenter, person = self._presenter, self._person
        presenter.hurried = False
        try:
            step = await MoveChoice(person, presenter).choose()
        except Pause as pause:
            if pause.args[0] == keys.X and person.hint:
                return  # It is on show. A new one would take back the part of the chain that has been played.
            raise
        person.follow_hint(step)
        await self._loop.perform(step)

    async def _take_back(self, key: int) -> None:
        """Nothing is redone, because the match also holds wrong moves and what refuted them."""
        presenter = self._presenter
        if key == keys.Y and presenter.match.can_undo():
            self._person.hint = []
            presenter.match.undo()
        else:
            await presenter.warn("undo.no" if key == keys.Y else "never-redone", presenter.app.shown)

    async def _refute(self, plies: int, gain: int) -> None:
        app = self._presenter.app
        await self.play(finish(best_line(self.tactics, self._presenter.position, plies)))
        app.sound(sounds.LOSS)
        verdict = "wrong.less" if gain > 0 else "wrong.loses" if gain else "wrong.nothing"
        await self.tell(app.words.count(verdict, abs(gain)), "again", palette.YELLOW)

    async def _menu(self, task: str) -> str:
        app = self._presenter.app
        self._person.hint = []
        rows = [Row(name, app.words(name), note=task) for name in ("hint", "restart", "give-up")]
        return await Menu(app).choose(self._presenter.heading, rows)
