"""What every game looks like from outside.

A game is a package with a function `start(terms)`, which returns the opening `State`. An action is
one small step, a number from 0 to 255, and chance is a player like any other. Seats count from 0.
"""

from binascii import crc32

from engine.const import const

TYPE_CHECKING = False

CHANCE = const(-1)  # the actor when a die, a tile or a card decides
NOBODY = const(-2)  # the actor once the game is over
PERSON = const(0)  # in Terms.seats; any other number is a computer's level
FITTED = const(10)  # A level from here up is ten times a strength that was fitted to the other seat.

USUAL_PACE = const(300)  # nodes of a search in one slice of a thought
QUICK_PACE = const(100)  # A machine with a lower `pace` cannot search deeply in good time.

# What a state means to undo.
SEALED = const(0)  # nothing before it can be taken back: a die was cast, or a secret shown
RESTING = const(1)  # undo may return here
MIDWAY = const(2)  # undo passes through


class IllegalAction(ValueError):
    """An action against the rules. Its argument is the key that `State.refusal` gave."""


class Terms:
    """What is agreed before a game starts."""

    def __init__(
        self,
        game: str,
        map_data: bytes,
        seats: "Sequence[float]",
        options: "dict[str, int]",
        seed: int = 0,
        colours: "list[int] | None" = None,
        players: "list[int] | None" = None,
        names: "list[str] | None" = None,
        position: "list[Any] | None" = None,
    ) -> None:
        self.game = game
        self.map_data = map_data  # a compiled map
        self.map_checksum = crc32(map_data)  # still names the map after a handheld has dropped its data
        self.seats = seats  # PERSON or a level, for each seat
        self.options = options  # house rules by name; one that takes no number is 1
        self.seed = seed  # varies the computer players, and nothing else
        self.colours = colours or list(range(len(seats)))  # which of the box's sets each seat plays with
        self.players = players or [0] * len(seats)  # the id of each seat's player, or 0
        self.names = names or [""] * len(seats)  # what each seat's person was called as the game began
        self.position = position  # where to start instead of the set-up, in the game's own form


def finish(thought: "Generator[None, None, Answer]") -> "Answer":
    """Let a computer player think without a pause, and return the actions it chose, or what it found."""
    try:
        while True:
            next(thought)
    except StopIteration as done:
        answer: Answer = done.value
        return answer


if TYPE_CHECKING:
    from collections.abc import Generator, Sequence
    from typing import Any, Protocol, Self, TypeVar, Unpack

    from engine.rng import Rng

    Answer = TypeVar("Answer")
    # A word, the seat that it befell, and its particulars. Each game lists its own kinds, as a union.
    Event = tuple[str, int, Unpack[tuple[object, ...]]]  # noqa: UP044 (MicroPython cannot parse a star here)

    # Yields after each slice of a few milliseconds, and may be dropped there. Returns the next
    # actions of the seat to act: at least one, and never part of a move.
    Thought = Generator[None, None, list[int]]

    class ComputerPlayer(Protocol):
        def think(self, view: Any, level: float, rng: Rng, pace: int = USUAL_PACE) -> Thought:
            """Choose for the seat to act, from what that seat can see. The `pace` changes no choice."""

    class State(Protocol):
        actor: int  # a seat, CHANCE or NOBODY
        winners: list[int]  # ascending; empty until the end, and after a draw

        def legal(self) -> list[int]:
            """The actor's choices. Those of chance are equally likely, so one may stand twice."""

        def early_ends(self) -> list[int]:
            """The actions that would cut the game short now. `legal` never lists them."""

        def refusal(self, action: int) -> str | None:
            """Why the action cannot be taken, as a short key; None if it can."""

        def apply(self, action: int) -> Sequence[Event]:
            """Take the action and tell what happened, or raise IllegalAction and change nothing."""

        def undo_mark(self) -> int:
            """Tell undo how to treat this position: as SEALED, RESTING or MIDWAY (see above)."""

        def progress(self) -> int:
            """How far the game is, as its players count: its round or move, and 0 in the set-up."""

        def score(self, seat: int) -> int:
            """What a seat has, in the measure by which the game is won."""

        def copy(self) -> Self: ...

        def view(self, seat: int) -> Self:
            """A copy that holds only what this seat could see at a table."""
