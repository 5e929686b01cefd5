"""Playing Zysk."""

from engine.zysk import start
from engine.zysk.actions import DIE, END, ROLL_AGAIN
from engine.zysk.phases import MOVING, ROLLING, VISITING
from firmware.games.zysk.scenes import Scenes
from firmware.overlays import load
from firmware.play.session import Session
from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Event
    from engine.match import Match
    from engine.zysk.rules import Position
    from engine.zysk.trader import Computer
    from firmware.app import App
    from firmware.storage.saves import Save
    from firmware.ui.scene import Scene

__all__ = ["Screen", "start"]


def faces(actions: "bytearray | bytes") -> "list[int]":
    """How often each face of the die has come."""
    return [actions.count(bytes((DIE + pips,))) for pips in range(1, 7)]


class Screen(Session):
    scenes: Scenes
    extras = ("survey", "dice")

    def __init__(self, app: "App", match: "Match", save: "Save | None") -> None:
        super().__init__(app, match, save)
        self.scenes = Scenes(
            app, self.table, match.terms, self.shelf.take("firmware.games.zysk.layout").Layout
        )

    @property
    def table(self) -> "Position":
        table: Position = self.match.state
        return table

    def computer(self) -> "Computer":
        computer: Computer = self.shelf.take("engine.zysk.trader").Computer(self.table)
        return computer

    def surrender(self) -> "list[int]":
        return [END]

    async def extra(self, name: str) -> None:
        if name == "dice":
            await self.shelf.take("firmware.games.zysk.dice_screen").show_dice(self.app, self.match.actions)
        else:
            await self.shelf.take("firmware.games.zysk." + name.replace("survey", "look_around")).run(self)

    def finished(self) -> None:
        for pips, count in enumerate(faces(self.match.actions), 1):
            self.app.settings.tally(f"die.{pips}", count)

    def still(self, events: "list[Event]") -> "Scene":
        scene: Scene = load("firmware.games.zysk.log").still(self, events)
        return scene

    def show_thinking(self, beat: int, key: int) -> None:
        table = self.table
        self.hurried = self.hurried or key != keys.NONE
        if beat or not self.app.shown or self.is_person(table.turn):  # most thoughts are over at once
            scene = self.scenes.chart(table)
            text = self.app.words("ponders", self.scenes.names.player(table.turn)) + "." * (1 + beat % 3)
            self.scenes.panel(scene, text, table.turn, table.dice if table.phase == MOVING else None)
            self.app.footer(scene, "hurry", "menu")
            self.app.show(scene)

    async def before_chance(self) -> None:
        table, match = self.table, self.match
        asked_for = match.count and match.actions[match.count - 1] == ROLL_AGAIN
        if table.phase == ROLLING and self.is_person(table.turn) and not asked_for:
            self.hurried = False
            await self.shelf.take("firmware.games.zysk.chart_choices").take_dice(self)
            self.hurried = False

    async def choose(self) -> "list[int]":
        module = (
            "firmware.games.zysk.port_screen"
            if self.table.phase == VISITING
            else "firmware.games.zysk.chart_choices"
        )
        actions: list[int] = await self.shelf.take(module).choose(self)
        return actions

    def veto(self, actions: "list[int]") -> str:
        """Why a legal choice is not wanted. Only a lesson ever minds."""
        return ""

    async def narrate(self, before: "Position", events: "list[Event]") -> None:
        if before.phase != VISITING or not self.is_person(before.turn):  # the quay shows a person's trade
            await self.shelf.take("firmware.games.zysk.animations").Narrator(self, before).tell(events)

    def result(self) -> "Scene":
        from firmware.games.zysk.result import result

        return result(self)
