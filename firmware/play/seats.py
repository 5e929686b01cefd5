"""A seat supplies the actions of whoever is to act: a person, the computer or chance."""

from engine.const import const
from engine.game import CHANCE
from engine.rng import Rng
from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from engine.game import ComputerPlayer, Event
    from firmware.play.presenter import Presenter

    class Seat(Protocol):
        async def next_actions(self) -> list[int]:
            """The actions to play next. Raises Pause if the player asks for the menu meanwhile."""


_SLICES_A_BEAT = const(32)  # of a thought, between two changes of the sign that shows it


class PersonSeat:
    """Serves all the people in a match. Each game extends it with the screens on which they choose."""

    computer: "ComputerSeat"  # A match sets this, for a choice that people may leave to the computer.

    def __init__(self, presenter: "Presenter") -> None:
        self.presenter = presenter
        self.hint: list[int] = []  # what the computer advised, as far as it is still to be played

    async def next_actions(self) -> "list[int]":
        actions = await self.choose()
        self.follow_hint(actions)
        return actions

    def follow_hint(self, actions: "list[int]") -> None:
        """A hint leads on for as long as the person follows it. What is left of it is the same list."""
        if actions and self.hint[: len(actions)] == actions:
            del self.hint[: len(actions)]
        else:
            self.hint = []

    # What every game supplies.

    async def choose(self) -> "list[int]":
        """Let the person choose, reading the buttons with `presenter.key`."""
        raise NotImplementedError

    # What a game may change.

    def note_help(self) -> None:
        """This is called for each hint and each undo."""

    def allows(self, row: str) -> bool:
        """Whether one of the game's own rows of the pause menu can be chosen now."""
        return True

    def can_surrender(self) -> bool:
        return bool(self.presenter.match.state.early_ends())

    def surrender(self) -> "list[int]":
        """The actions that end the game now."""
        return self.presenter.match.state.early_ends()[:1]

    async def before_chance(self) -> None:
        """Wait for a press, where a person would set chance going at a table."""

    def veto(self, actions: "list[int]") -> str:
        """Why a legal choice is not wanted. Only a lesson ever objects to one."""
        return ""


class ComputerSeat:
    """Serves all the computers in a match, each at its own level, and gives hints."""

    def __init__(
        self, presenter: "Presenter", loader: "Callable[[], Callable[[Any], ComputerPlayer]]"
    ) -> None:
        self._presenter = presenter
        self._loader = loader

    async def next_actions(self) -> "list[int]":
        match = self._presenter.match
        return await self.think(match.terms.seats[match.state.actor])

    async def think(self, level: float, variety: int = 0) -> "list[int]":
        """What this level would do now. The buttons are read between the slices of its thought."""
        self._presenter.show_thinking(0, keys.NONE)
        return await self._presenter.app.run(self._think(level, variety))

    async def _think(self, level: float, variety: int) -> "list[int]":
        presenter, match = self._presenter, self._presenter.match
        computer = await presenter.app.load(self._new_player)
        rng = Rng(match.terms.seed + variety, match.count)
        thought = computer.think(match.state.view(match.state.actor), level, rng, presenter.app.platform.pace)
        slices = 0
        while True:
            key = await presenter.key(0)
            if key or (slices and slices % _SLICES_A_BEAT == 0):
                presenter.show_thinking(slices // _SLICES_A_BEAT, key)
            slices += 1
            try:
                next(thought)
            except StopIteration as done:
                actions: list[int] = done.value
                return actions

    def _new_player(self) -> "ComputerPlayer":
        """As a loader's result, the player serves for the next thoughts too, until another screen opens."""
        return self._loader()(self._presenter.match.state)


class ChanceSeat:
    """Draws outcomes from the source of chance, until they make something happen that can be shown."""

    def __init__(self, person: PersonSeat) -> None:
        self._person = person

    async def next_actions(self) -> "list[int]":
        await self._person.before_chance()
        presenter = self._person.presenter
        app, state, actions = presenter.app, presenter.match.state.copy(), []
        events: Sequence[Event] = ()
        source = await app.chance()
        while state.actor == CHANCE and not events:
            outcomes = state.legal()
            actions.append(outcomes[source.below(len(outcomes))])
            events = state.apply(actions[-1])
        if source.fault and not app.noise_fault_told:
            app.noise_fault_told = True
            await presenter.warn("noise-failed")
        return actions
