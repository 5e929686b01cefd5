"""Shows the race as two runners on their way to a flag."""

from engine.const import const
from firmware.play.presenter import Presenter
from firmware.ui.palette import BLUE, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import MatchOf
    from firmware.ui.scene import Scene
    from tests.race.engine.rules import Event, Position

_MOVE_MS = const(400)


class RacePresenter(Presenter):
    match: "MatchOf[Position, Event]"

    def picture(self, events: "list[Event]") -> "Scene":
        return self._track(self.app.words("places", *self.match.state.places))

    async def show_events(self, before: "Position", events: "list[Event]") -> None:
        if events:
            self.app.show(self.picture(events))
            await self.linger(_MOVE_MS)

    def show_thinking(self, beat: int, key: int) -> None:
        self.app.show(self.picture([]))

    async def result(self) -> "Scene":
        words = self.app.words
        return self._track(words("winner", words(f"name.{self.match.state.winners[0]}")))

    def _track(self, title: str) -> "Scene":
        scene, stage, position = self.app.scene(), self.app.stage, self.match.state
        scene.page(title)
        start, length = stage.width // 8, stage.width * 3 // 4
        scene.sprite("race-flag", start + length, stage.height // 2)
        for seat, tint in enumerate((RED, BLUE)):
            x = start + length * min(position.places[seat], position.goal) // position.goal
            scene.sprite("race-runner", x, stage.height * (2 + seat) // 5, tint)
        return scene
