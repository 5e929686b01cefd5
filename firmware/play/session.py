"""A match being played. A game's screen extends Session with how it looks and how a person chooses."""

from engine.const import const
from engine.game import CHANCE, NOBODY, PERSON, SEALED
from engine.rng import Rng
from firmware.app import FOREVER
from firmware.overlays import Shelf, load
from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Event
    from engine.match import Match
    from firmware.app import App
    from firmware.storage.saves import Save
    from firmware.ui.scene import Scene

MOST_ACTIONS = const(10_000)  # for the heap. Only Zysk without a limit gets there, after some 1,000 rounds
_PACE = (18, 12, 5)  # twelfths of the usual time, by the speed setting
_HURRIED_PACE = const(2)
_SLICES_A_BEAT = const(32)  # of thought, between changes of the sign that shows it


class Pause(Exception):
    """B, or a short cut, broke off a choice or a thought. Its argument is the key."""


class Session:
    scenes: "Any"  # whatever draws the game
    hint_level = 3
    extras: "tuple[str, ...]" = ()  # further rows of the pause menu
    encore = "rematch"  # what A does at the result
    kept_keys: "tuple[int, ...]" = (keys.B,)  # besides hurrying an animation, these still count after it

    def __init__(self, app: "App", match: "Match", save: "Save | None") -> None:
        self.app = app
        self.match = match
        self.hint: list[int] = []  # for the choice under way
        self.hurried = False
        self.save = save
        self._changed = False
        self._warned = False
        self.shelf = Shelf()
        self.thinker: Any = None  # the computer player, if it is dear to make

    # What a game supplies.

    def computer(self) -> "Any":
        """Something with the `think` of engine/game.py."""
        raise NotImplementedError

    def still(self, events: "list[Event]") -> "Scene":
        """The match as it stands, just after these events."""
        raise NotImplementedError

    async def choose(self) -> "list[int]":
        """Let the person to act choose. May raise Pause at any press."""
        raise NotImplementedError

    async def narrate(self, before: "Any", events: "list[Event]") -> None:
        """Show what happened since `before`, a copy of the state that may be spoiled."""
        raise NotImplementedError

    def result(self) -> "Scene":
        """Who won, and why."""
        raise NotImplementedError

    def show_thinking(self, beat: int, key: int) -> None:
        """The computer thinks. Called at first, for each further beat, and for each key."""
        raise NotImplementedError

    def surrender(self) -> "list[int]":
        """The actions that end the game now."""
        raise NotImplementedError

    # What a game may change.

    def can_surrender(self) -> bool:
        return bool(self.match.state.early_ends())

    async def before_chance(self) -> None:
        """Such as waiting for a person to take up the dice."""

    async def extra(self, name: str) -> None:
        """Show the "log", or one of `extras`. The log is a walk back through the match."""
        await self.shelf.take("firmware.play.replay").view(self, from_the_end=True)

    def finished(self) -> None:
        """Called once in a match's life, when it has been filed away."""

    # The course of play.

    def people(self) -> "list[int]":
        return [seat for seat, kind in enumerate(self.match.terms.seats) if kind == PERSON]

    def is_person(self, seat: int) -> bool:
        return seat >= 0 and self.match.terms.seats[seat] == PERSON

    def can_redo(self) -> bool:
        return self.match.can_redo() and self.match.state.undo_mark() != SEALED

    async def play(self) -> bool:
        """Play until the player leaves, or to the end. True if a rematch is wanted."""
        self._changed, order = True, ""
        self.app.before_waiting = self.store
        while self.match.state.actor != NOBODY and order != "leave":
            try:
                await (self._obey(order) if order else self._take_turn())
                order = ""
                continue
            except Pause as pause:
                key = pause.args[0]
            order = await self.shelf.take("firmware.play.pause").run(self, key)
            self.app.shown = None  # the menu is no backdrop for what follows
        self.store()
        return not order and bool(await self.shelf.take("firmware.play.ending").run(self))

    def close(self) -> None:
        """Let go of what is large. MicroPython's collector may keep a session itself for a while."""
        self.scenes = self.thinker = self.app.before_waiting = None
        self.app.forget_scene()
        self.shelf.clear()

    async def perform(self, actions: "list[int]") -> None:
        before = self.match.state.copy()
        events: list[Event] = []
        for action in actions:
            events += self.match.play(action)
        self.changed()
        await self.narrate(before, events)

    async def think(self, level: int, variety: int = 0) -> "list[int]":
        match = self.match
        self.show_thinking(0, keys.NONE)
        rng = Rng(match.terms.seed + variety, match.count)
        thought = self.computer().think(match.state.view(match.state.actor), level, rng)
        slices = 0
        while True:
            key = await self.key(0)
            if key or (slices and slices % _SLICES_A_BEAT == 0):
                self.show_thinking(slices // _SLICES_A_BEAT, key)
            slices += 1
            try:
                next(thought)
            except StopIteration as done:
                actions: list[int] = done.value
                return actions

    async def key(self, milliseconds: int = FOREVER, b_cancels: bool = False) -> int:
        key = await self.wait(milliseconds)
        if key in (keys.X, keys.Y) or (key == keys.B and not b_cancels):
            raise Pause(key)
        return key

    async def linger(self, milliseconds: int, paced: bool = True) -> None:
        """Leave the picture up for a while. Any press cuts that short, and hurries what follows."""
        if self.hurried:
            milliseconds = min(milliseconds, 1000) * _HURRIED_PACE // 12
        elif paced:
            milliseconds = milliseconds * _PACE[self.app.settings.speed] // 12
        key = await self.wait(milliseconds)
        if key:
            self.hurried = True
            if key in self.kept_keys:
                self.app.put_back(key)

    async def wait(self, milliseconds: int = FOREVER) -> int:
        """Saving stops the chip for a moment, so it is done here, once the picture is up."""
        app = self.app
        self.store()
        if app.store_failed and not self._warned:
            self._warned, scene = True, app.shown
            await self._warn("not-saved", scene)
            if scene:
                app.show(scene)
        return await app.wait(milliseconds)

    def changed(self) -> None:
        self.hint, self._changed = [], True

    def store(self) -> None:
        if self._changed and self.save:
            self._changed = False
            try:
                self.save.write(self.match)
                self.app.store_failed = self._warned = False
            except OSError:
                self.app.store_failed = True

    async def _warn(self, key: str, under: "Scene | None" = None) -> None:
        await load("firmware.ui.dialogs").tell(self.app, under, self.app.words(key), "warning")

    async def _obey(self, order: str) -> None:
        """Do what was chosen in the pause menu."""
        if order == "hint":
            self.hint = await self.think(min(self.hint_level, self.app.platform.top_level))
        elif order == "surrender":
            await self.perform(self.surrender())
        elif order in ("undo", "redo"):
            (self.match.undo if order == "undo" else self.match.redo)()
            self.changed()
        else:
            await self.extra(order)
            self.app.shown = None

    async def _take_turn(self) -> None:
        actor = self.match.state.actor
        if self.match.count >= MOST_ACTIONS and self.can_surrender():
            await self._warn("too-long")
            await self._obey("surrender")
        elif actor == CHANCE:
            await self.before_chance()
            await self._cast()
        elif self.is_person(actor):
            self.hurried = False
            await self.perform(await self.choose())
        else:
            await self.perform(await self.think(self.match.terms.seats[actor]))

    async def _cast(self) -> None:
        """Let chance act until there is something to tell. It is stored before it is shown."""
        app, match = self.app, self.match
        before, dice = match.state.copy(), app.dice()
        events: list[Event] = []
        while match.state.actor == CHANCE and not events:
            outcomes = match.state.legal()
            events += match.play(outcomes[dice.below(len(outcomes))])
        self.changed()
        self.store()
        if dice.fault and not app.fault_told:
            app.fault_told = True
            await self._warn("noise-failed")
        await self.narrate(before, events)
