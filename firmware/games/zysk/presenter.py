"""Shows a match of Zysk. Most of what it shows is in overlays of their own."""

from engine.zysk.phases import MOVING, VISITING
from firmware.games.zysk.scenes import Scenes
from firmware.overlays import Overlay
from firmware.play.presenter import Presenter
from firmware.ui.palette import RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Event
    from engine.match import Match
    from engine.zysk.rules import Position
    from firmware.ui.context import AppContext
    from firmware.ui.scene import Scene


class ZyskPresenter(Presenter):
    def __init__(self, app: "AppContext", match: "Match") -> None:
        super().__init__(app, match)
        self.scenes = Scenes(app, match.state, match.terms)
        self._animations = Overlay(lingers=True)

    def picture(self, events: "list[Event]") -> "Scene":
        from firmware.games.zysk.replay_picture import replay_picture  # it joins the replay's overlay

        return replay_picture(self.scenes, self.match.state, events)

    async def show_events(self, before: "Position", events: "list[Event]") -> None:
        if before.phase == VISITING and self.is_person(before.turn):
            return  # the port screen shows a person's deals
        with self._animations:
            from firmware.games.zysk.animations import Animations

            await Animations(self, self.scenes, before).play(events)

    def show_thinking(self, beat: int, key: int) -> None:
        """A long thought draws a growing line over the footer, as the heap has no room for a new chart."""
        app, table = self.app, self.match.state
        if key:
            self.hurried = True
        elif beat:
            scene, stage, pen = app.scene(app.shown), app.stage, app.stage.measures.pen
            scene.box(0, stage.height - stage.bar - pen, beat * stage.bar, pen, RED)
            app.show(scene)
        elif not app.shown or self.is_person(table.turn):
            scene = self.scenes.chart(table)
            text = app.words("ponders", self.scenes.names.player(table.turn)) + "..."
            self.scenes.panel(scene, text, table.turn, table.dice if table.phase == MOVING else None)
            app.footer(scene, "hurry", "menu")
            app.show(scene)

    def result(self) -> "Scene":
        from firmware.games.zysk.result import result  # the ending calls this inside an overlay

        return result(self, self.scenes)

    async def show_page(self, row: str) -> None:
        if row == "dice":
            from firmware.games.zysk.dice_screen import show_dice

            await show_dice(self.app, self.match.actions)
        elif row == "log":
            from firmware.games.zysk.event_log import show_log

            await show_log(self.scenes, self.match.events)
        else:
            from firmware.games.zysk.look_around import look_around

            await look_around(self.scenes, self.match)

    def close(self) -> None:
        del self.scenes
        super().close()
