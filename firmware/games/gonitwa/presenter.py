"""Shows a match of Gonitwa: the board, the cursor, and pawns as they move."""

from engine.const import const
from engine.game import NOBODY
from engine.gonitwa.rules import BLACK, EMPTY, WHITE, move_number
from engine.gonitwa.threats import exposed
from firmware.games.gonitwa.scenes import Scenes
from firmware.play.presenter import Presenter
from firmware.ui import keys, sounds
from firmware.ui.geometry import STEPS, between, within_reach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Self

    from engine.game import Terms
    from engine.gonitwa.board import Board
    from engine.gonitwa.rules import Event, Position, Step
    from engine.match import Match, MatchOf
    from firmware.games.gonitwa.board_view import BoardView
    from firmware.games.gonitwa.scenes import Mark
    from firmware.play.presenter import PresenterOf
    from firmware.ui.context import AppContext
    from firmware.ui.layouts import Layout
    from firmware.ui.scene import Drawing, Scene


_SLIDE_FRAMES = const(4)


class GonitwaPresenter(Presenter):
    match: "MatchOf[Position, Event]"
    kept_keys = Presenter.kept_keys + (keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT)

    def __init__(self, app: "AppContext", match: "Match") -> None:
        super().__init__(app, match)
        people = self.people()
        self.terms = match.terms  # An exercise and the study board bring matches whose terms name no map.
        self.near_side = people[0] if people else WHITE
        self.advice = ""  # stays over the board while a person chooses
        self.heading = ""  # takes the place of "Your move"
        self.alone_with = NOBODY  # the side that has the handheld to itself, for its set-up
        self.roamed = False  # a person moved the cursor while the computer thought
        self.is_studied = False  # The study board names the fields, whatever the setting.

    async def prepared(self) -> "Self":
        app, measures = self.app, self.app.pack.read("measures/gonitwa")
        layout = await app.compute(_load_layout, app, self.terms, self.near_side)
        layout = layout or await app.compute(
            _load_plain_layout, self.position.board, self.near_side, measures
        )
        self.scenes = Scenes(app, layout, measures)
        view = self.scenes.view
        self.cursor = view.nearest(range(self.position.board.size))
        view.reveal(self.cursor)
        await self.follow_settings()
        return self

    async def follow_settings(self) -> None:
        app, scenes = self.app, self.scenes
        is_named = self.is_studied or app.settings.switches["field-names"]
        scenes.names = (
            await app.compute(_load_names, app, scenes.view, self.position.board) if is_named else None
        )

    @property
    def position(self) -> "Position":
        return self.match.state

    def picture(self, events: "list[Event]") -> "Scene":
        steps = [event for event in events if event[0] == "step"]
        status, side = self.app.words("start-position"), NOBODY
        if steps:
            _, side, origin, target, captured = steps[-1]
            board = self.position.board
            number = move_number(self.position.plies + self.position.chained, side)
            status = f"{number}. {board.id_of(origin)}{'x' if captured else '-'}{board.id_of(target)}"
            self.scenes.view.reveal(target)
        elif events:
            kind, side = events[-1][:2]
            status = self.app.words(kind)
        elif self.position.plies:
            status = ""
        seen = self.position.view(WHITE).view(BLACK) if self.position.setting_up else self.position
        scene = self.scenes.board(seen, _trail(steps))
        self.scenes.header(scene, self.position, side, status)
        return scene

    def show_thinking(self, beat: int, key: int) -> None:
        position, scenes = self.position, self.scenes
        if position.setting_up:
            seen = position.view(self.side_at_hand())
            scene = scenes.board(seen, [])
        else:
            if key in STEPS:
                self.roamed = True
                self.move_cursor(key, position.pawns[self.near_side])
            scene = scenes.board(position, self.marks())
            if self.people():
                scenes.mark(scene, "cursor", self.cursor)
        name = "" if self.is_person(position.actor) else self.names[position.actor]
        status = self.app.words("thinks" if name else "thinking", name)
        scenes.header(scene, position, position.actor, status + "." * (1 + beat % 3))
        self.app.footer(scene, "", "menu")
        self.app.show(scene)

    async def show_events(self, before: "Position", events: "list[Event]") -> None:
        steps = [event for event in events if event[0] == "step"]
        for number, (_, side, origin, target, captured) in enumerate(steps):
            watched = not self.is_person(side)
            self.scenes.view.reveal(origin)
            if watched and not number:
                self._show_step(before, side, [("last", origin)], None)
                await self.linger(300)
            before.cells[origin] = EMPTY
            for frame in range(1, _SLIDE_FRAMES + 1):
                if frame == _SLIDE_FRAMES:
                    self.scenes.view.reveal(target)
                point = between(
                    self.scenes.view.at(origin), self.scenes.view.at(target), frame, _SLIDE_FRAMES
                )
                self._show_step(before, side, [], point, captured and frame == _SLIDE_FRAMES)
                await self.linger(60 if watched else 25, watched)
            self.app.sound(sounds.CAPTURE if captured else sounds.STEP)
            if captured:
                await self.linger(300 if watched else 120, watched)
                before.pawns[1 - side].remove(target)
            del events[0]
            if not watched:
                self.cursor = target

    async def result(self) -> "Scene":
        self.match.state = self.position.view(BLACK)  # To resign during the set-up uncovers nothing.
        return await self.app.compute(_load_result, self, self.scenes, self.about)

    def move_cursor(self, key: int, stops: "list[int]") -> int:
        """The d-pad and the pointer reach any field. Two buttons go round `stops`.

        Returns the key, but POINT for a click beside the fields.
        """
        app, view = self.app, self.scenes.view
        if key >= keys.POINT:
            field = within_reach(app, view.points(), app.pointer)
            if field < 0 or app.pointer[1] < app.stage.bar:
                return keys.POINT
            self.cursor = field
        elif key in STEPS and app.has_pad:
            self.cursor = view.step(self.cursor, key)
        elif key in STEPS:
            stops = view.in_reading_order(stops + ([] if self.cursor in stops else [self.cursor]))
            self.cursor = stops[(stops.index(self.cursor) + sum(STEPS[key])) % len(stops)]
        if key != keys.POINT:
            view.reveal(self.cursor)
        return key

    def marks(self) -> "list[Mark]":
        """The last move and, if they are wanted, the pawns in danger."""
        position = self.position
        steps: list[Step] = []
        for event in reversed(self.match.events):
            if event[0] != "step":
                break
            _, side, _, _, _ = event
            if side == position.actor:
                break
            steps.insert(0, event)
        marks = _trail(steps)
        if self.app.settings.switches["threats"] and self.is_person(position.actor):
            marks += [("danger", field) for field in exposed(position, position.actor)]
        return marks

    def about(self, key: str, side: int, *values: int) -> str:
        """A text about a side, by its name and gender, or else by its colour."""
        name = self.names[side]
        forms = self.app.words(key if name else f"{key}.{side}").split("|")
        return forms[-(self.feminine >> side & 1)].format(name, *values)

    def side_at_hand(self) -> int:
        """The side that holds the handheld: the one to act if a person plays it, or else the other."""
        actor = self.position.actor
        return actor if self.is_person(actor) else 1 - actor

    def _show_step(
        self,
        position: "Position",
        side: int,
        marks: "list[Mark]",
        pawn: "tuple[int, int] | None",
        burst: bool = False,
    ) -> None:
        scene = self.scenes.board(position, marks)
        if pawn:
            if burst:
                scene.sprite("burst", pawn[0], pawn[1])
            scene.sprite(f"pawn-{side}{self.scenes.view.mark_size}", pawn[0], pawn[1])
        self.scenes.header(scene, position, side, self.about("to-move", side))
        self.app.footer(scene, "", "menu")
        self.app.show(scene)


def _trail(steps: "list[Step]") -> "list[Mark]":
    """Where a move came from, what it took on the way, and where it ended."""
    marks: list[Mark] = []
    for _, _, origin, target, _ in steps:
        marks[-1:] = [("taken" if marks else "origin", origin), ("last", target)]
    return marks


def _load_layout() -> "Callable[[AppContext, Terms, int], Layout | None]":
    from firmware.ui.layouts import stored_layout

    return stored_layout


def _load_plain_layout() -> "Callable[[Board, int, bytes], Layout]":
    from firmware.games.gonitwa.grid_layout import plain_layout

    return plain_layout


def _load_names() -> "Callable[[AppContext, BoardView, Board], Drawing]":
    from firmware.games.gonitwa.field_names import FieldNames

    return FieldNames


def _load_result() -> "Callable[[PresenterOf[Position], Scenes, Callable[[str, int], str]], Scene]":
    from firmware.games.gonitwa.result import result

    return result
