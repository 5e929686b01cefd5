"""Playing Gonitwa."""

from engine.const import const
from engine.game import NOBODY
from engine.gonitwa import start
from engine.gonitwa.rules import EMPTY, RESIGN, WHITE
from engine.gonitwa.threats import exposed
from firmware.games.gonitwa.scenes import Scenes
from firmware.play.session import Session
from firmware.ui import keys, sounds
from firmware.ui.cursor import STEPS, between, nearest, steer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Event
    from engine.gonitwa.opponent import Computer
    from engine.gonitwa.rules import Position
    from engine.match import Match
    from firmware.app import App
    from firmware.games.gonitwa.scenes import Mark
    from firmware.storage.saves import Save
    from firmware.ui.scene import Scene

__all__ = ["Screen", "start"]

_SLIDE_FRAMES = const(4)


class Screen(Session):
    scenes: Scenes
    hint_level = 4
    kept_keys = (keys.B, keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT)

    def __init__(self, app: "App", match: "Match", save: "Save | None") -> None:
        super().__init__(app, match, save)
        people = self.people()
        self.near_side = people[0] if people else WHITE
        self.scenes = Scenes(app, self.position, self.near_side)
        view = self.scenes.view
        self.cursor = nearest(view.points, (view.width // 2, view.height // 2))
        self.advice = ""  # stays over the board while a person chooses
        self.alone_with = NOBODY  # the side that has the handheld to itself, for its set-up
        self.roamed = False  # a person moved the cursor while the computer thought

    @property
    def position(self) -> "Position":
        position: Position = self.match.state
        return position

    def computer(self) -> "Computer":
        if not self.thinker:
            self.thinker = self.shelf.take("engine.gonitwa.opponent").Computer(self.position)
        computer: Computer = self.thinker
        return computer

    def can_surrender(self) -> bool:
        return bool(self.people())

    def surrender(self) -> "list[int]":
        side = self._side_at_hand()
        while not self.position.early_ends():  # a set-up half made, or a move
            self.match.seek(self.match.count - 1)
        return [RESIGN + side]

    def still(self, events: "list[Event]") -> "Scene":
        steps = [event for event in events if event[0] == "step"]
        status, side = self.app.words("start-position"), NOBODY
        if steps:
            _, side, origin, target, captured = steps[-1]
            ids = self.position.board.ids()
            status = ids[origin] + ("x" if captured else "-") + ids[target]
            self.scenes.view.reveal(target)
        elif events:
            status, side = self.app.words("resigned"), events[-1][1]
        scene = self.scenes.board(self.position, _trail(steps))
        self.scenes.header(scene, self.position, side, status)
        return scene

    def show_thinking(self, beat: int, key: int) -> None:
        position, scenes = self.position, self.scenes
        if position.setting_up:
            seen = position.view(self._side_at_hand())
            scene = scenes.board(seen, [])
        else:
            if key in STEPS:
                self.roamed = True
                self.move_cursor(key, position.pawns[self.near_side])
            scene = scenes.board(position, self.marks())
            if self.people():
                scenes.mark(scene, "cursor", self.cursor)
        scenes.header(scene, position, position.actor, self.app.words("thinking") + "." * (1 + beat % 3))
        self.app.footer(scene, "", "menu")
        self.app.show(scene)

    async def choose(self) -> "list[int]":
        module = (
            "firmware.games.gonitwa.set_up"
            if self.position.setting_up
            else "firmware.games.gonitwa.move_choice"
        )
        actions: list[int] = await self.shelf.take(module).Choice(self).choose()
        return actions

    async def narrate(self, before: "Position", events: "list[Event]") -> None:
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
            if not watched:
                self.cursor = target

    def result(self) -> "Scene":
        from firmware.games.gonitwa.result import result

        self.thinker = None
        return result(self)

    def move_cursor(self, key: int, stops: "list[int]") -> None:
        """The d-pad and the mouse reach any field. Two buttons go round `stops`."""
        app, view = self.app, self.scenes.view
        if key in (keys.POINT, keys.CLICK):
            self.cursor = nearest(
                view.points, (app.pointer[0] - view.corner[0], app.pointer[1] - view.corner[1])
            )
        elif app.has_pad:
            self.cursor = steer(app, view.points, self.cursor, key, cycle=False)
        elif key in STEPS:
            stops = view.in_reading_order(stops + ([] if self.cursor in stops else [self.cursor]))
            self.cursor = stops[(stops.index(self.cursor) + sum(STEPS[key])) % len(stops)]
        if key != keys.POINT:
            view.reveal(self.cursor)

    def marks(self) -> "list[Mark]":
        """The last move and, if they are wanted, the pawns in danger."""
        position = self.position
        steps: list[Event] = []
        for event in reversed(self.match.events):
            if event[1] == position.actor:
                break
            steps.insert(0, event)
        marks = _trail(steps)
        if self.app.settings.threats and self.is_person(position.actor):
            marks += [("danger", field) for field in exposed(position, position.actor)]
        return marks

    def _side_at_hand(self) -> int:
        """Whose the handheld is: the side to act if a person plays it, or else the other."""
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
            scene.sprite(f"pawn-{side}", pawn[0], pawn[1])
        self.scenes.header(scene, position, side, self.app.words(f"to-move.{side}"))
        self.app.footer(scene, "", "menu")
        self.app.show(scene)


def _trail(steps: "list[Event]") -> "list[Mark]":
    """Where a move came from, what it took on the way, and where it ended."""
    marks = [("taken" if number else "origin", step[2]) for number, step in enumerate(steps)]
    return marks + [("last", steps[-1][3])] if steps else []
