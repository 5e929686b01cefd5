"""Shows a match of Zysk."""

from engine.zysk.phases import MOVING, ROLLING, VISITING
from firmware.games.zysk.scenes import Scenes
from firmware.play.presenter import Presenter
from firmware.ui.measures import PEN
from firmware.ui.palette import RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Self

    from engine.game import Terms
    from engine.match import MatchOf
    from engine.zysk.chart import Chart
    from engine.zysk.events import Event
    from engine.zysk.rules import Position
    from firmware.play.presenter import PresenterOf
    from firmware.ui.context import AppContext, Screen
    from firmware.ui.layouts import Layout
    from firmware.ui.scene import Scene


class ZyskPresenter(Presenter):
    match: "MatchOf[Position, Event]"

    async def prepared(self) -> "Self":
        app, table = self.app, self.match.state
        layout = await app.compute(_load_layout, app, self.match.terms)
        layout = layout or await app.compute(_load_plain_layout, app, table.chart)
        self.scenes = Scenes(app, table, self.match.terms, layout)
        self.scenes.names.presenter = self
        return self

    def picture(self, events: "list[Event]") -> "Scene":
        return self.load_picture()(self.scenes, self.match.state, events)

    async def show_events(self, before: "Position", events: "list[Event]") -> None:
        """The port screen shows a person's own deals, but not the interest that is due on leaving."""
        is_own, table = self.is_person(before.turn), self.match.state
        if events and (before.phase != VISITING or not is_own or events[0][0] == "paid"):
            await self.app.open_over(_load_animations, self, self.scenes, before, events)
        if not is_own and table.phase == ROLLING and self.is_person(table.turn):
            self.hurried = True  # A press that was meant to hurry the computer may come late.

    def show_thinking(self, beat: int, key: int) -> None:
        """A long thought draws a growing line over the footer."""
        app, table = self.app, self.match.state
        if key:
            self.hurried = True
        elif beat:
            scene, stage, pen = app.scene(app.shown), app.stage, app.stage.measures[PEN]
            scene.box(0, stage.height - stage.bar - pen, beat * stage.bar, pen, RED)
            app.show(scene)
        elif not app.shown or self.is_person(table.turn):
            scene = self.scenes.chart(table)
            text = app.words("ponders", self.scenes.names.player(table.turn)) + "..."
            self.scenes.panel(scene, text, table.turn, table.dice if table.phase == MOVING else None)
            app.footer(scene, "hurry", "menu")
            app.show(scene)

    def load_picture(self) -> "Callable[[Scenes, Position, list[Event]], Scene]":
        from firmware.games.zysk.replay_picture import replay_picture

        return replay_picture

    async def result(self) -> "Scene":
        return await self.app.compute(_load_result, self, self.scenes)


def _load_layout() -> "Callable[[AppContext, Terms], Layout | None]":
    from firmware.ui.layouts import stored_layout

    return stored_layout


def _load_plain_layout() -> "Callable[[AppContext, Chart], Layout]":
    from firmware.games.zysk.plain_layout import plain_layout_on

    return plain_layout_on


def _load_animations() -> "Screen[[Presenter, Scenes, Position, list[Event]], None]":
    from firmware.games.zysk.animations import animate

    return animate


def _load_result() -> "Callable[[PresenterOf[Position], Scenes], Scene]":
    from firmware.games.zysk.result import result

    return result
