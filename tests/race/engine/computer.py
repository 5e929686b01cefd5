"""The race's computer player, which always runs and never pushes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Thought
    from engine.rng import Rng
    from tests.race.engine.rules import Position


class Computer:
    def __init__(self, state: "Position") -> None:
        """It needs to know nothing of the map."""

    def think(self, view: "Position", level: float, rng: "Rng", pace: int = 0) -> "Thought":
        yield  # A long thought yields every few milliseconds, so that the buttons are read meanwhile.
        return view.legal()[:1]
