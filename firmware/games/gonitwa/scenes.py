"""The pictures of a game of Gonitwa: the board with its pawns, and the bar above it."""

from engine.const import const
from engine.gonitwa.rules import BLACK, WHITE
from firmware.games.gonitwa.board_view import BoardView
from firmware.games.gonitwa.measures import COUNT_WIDTH
from firmware.ui import palette
from firmware.ui.geometry import between
from firmware.ui.measures import TEXT_TOP
from firmware.ui.scene import RIGHT
from firmware.ui.words import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.rules import Position
    from firmware.ui.context import AppContext
    from firmware.ui.layouts import Layout
    from firmware.ui.scene import Drawing, Scene

    Mark = tuple[str, int]  # a sprite, and the field that it lies on

_SHORT_NAME = const(3)


class Scenes:
    def __init__(self, app: "AppContext", layout: "Layout", measures: bytes) -> None:
        self._app = app
        self._measures = measures
        self.view = BoardView(app, layout, measures)
        self._ground = app.scene()
        self._ground_shows: object = None
        self.names: Drawing | None = None  # those of the fields, if they are shown

    def board(self, position: "Position", marks: "list[Mark]") -> "Scene":
        """Return a new scene over the board. The board is reused while position and marks stay the same."""
        shows = (bytes(position.cells), marks, self.view.corner, self.names)
        if shows != self._ground_shows:
            self._ground, self._ground_shows = self._build_ground(position, marks), shows
        return self._app.scene(self._ground)

    def mark(self, scene: "Scene", sprite: str, field: int) -> None:
        x, y = self.view.at(field)
        scene.sprite(sprite + self.view.mark_size, x, y)

    def header(self, scene: "Scene", position: "Position", side: int, status: str) -> None:
        """Add the bar that says whose turn it is, and how many pawns each side has."""
        stage = self._app.stage
        middle, text_top, step = stage.bar // 2, stage.measures[TEXT_TOP], self._measures[COUNT_WIDTH]
        scene.box(0, 0, stage.width, stage.bar, palette.RED)
        if side >= 0:
            scene.sprite(f"pawn-{side}", middle + 1, middle)
        left = stage.bar + 3 if side >= 0 else stage.margin
        room = stage.width - left - (0 if position.setting_up else 2 * step)
        scene.text(shorten(status, room // stage.font.width), left, text_top, palette.WHITE)
        if not position.setting_up:
            scene.box(stage.width - 2 * step, 0, 2 * step, stage.bar, palette.SAND)
            for colour in (WHITE, BLACK):
                left = stage.width - (2 - colour) * step
                scene.sprite(f"pawn-{colour}", left + middle + 1, middle)
                scene.text(str(len(position.pawns[colour])), left + stage.bar + 2, text_top)

    def status_columns(self) -> int:
        """How many letters of a status fit the header in play."""
        stage = self._app.stage
        return (stage.width - stage.bar - 3 - 2 * self._measures[COUNT_WIDTH]) // stage.font.width

    def footer(self, scene: "Scene", a: str, b: str, name: str) -> None:
        """Add the footer, with a field's name at its right end. A long one ousts the d-pad's hint."""
        stage = self._app.stage
        self._app.footer(scene, a, b, "aim" if len(name) <= _SHORT_NAME else "")
        right = stage.width - stage.bar * 2 // 3  # clear of the sign of a low battery
        room, top = (right - scene.hints[-1][0]) // stage.font.width, stage.height - stage.bar
        scene.text(shorten(name, room), right, top + stage.measures[TEXT_TOP], palette.YELLOW, RIGHT)

    def threat(self, scene: "Scene", chain: "list[int]") -> None:
        """Ring the attacker, and dot its way through the pawns that it would take."""
        self.mark(scene, "attacker", chain[0])
        self.dots(scene, "threat-dot", chain)

    def dots(self, scene: "Scene", sprite: str, path: "list[int]") -> None:
        ends = [self.view.at(field) for field in path]
        dots = [between(ends[at - 1], ends[at], part, 8) for at in range(1, len(ends)) for part in (3, 4, 5)]
        scene.stamps(sprite, dots)

    def banner(self, scene: "Scene", text: str, field: int, colour: int = palette.YELLOW) -> None:
        """Add a message on the half of the screen where it does not hide this field."""
        scene.banner(text, self.view.at(field)[1] > self._app.stage.height // 2, colour)

    def _build_ground(self, position: "Position", marks: "list[Mark]") -> "Scene":
        stage, view, scene = self._app.stage, self.view, self._app.scene()
        scene.box(0, 0, stage.width, stage.height, palette.PAPER)
        scene.drawing(view, view.corner[0], view.corner[1], view.width, view.height)
        self._add_names(scene, not view.edges)
        for side in (WHITE, BLACK):
            pawn = f"pawn-{side}{view.mark_size}"
            for field in position.pawns[side]:
                if position.cells[field] == side:
                    x, y = view.at(field)
                    scene.sprite(pawn, x, y)
            if not position.setting_up:
                self._add_tray(scene, side, position.army - len(position.pawns[side]))
        self._add_names(scene, bool(view.edges))
        for sprite, field in marks:
            self.mark(scene, sprite, field)
        view.add_scroll_bars(scene)
        return scene

    def _add_names(self, scene: "Scene", is_due: bool) -> None:
        """Those on the fields lie under the pawns, and those on the edges over them."""
        if self.names and is_due:
            scene.drawing(self.names, 0, 0, scene.stage.width, scene.stage.height, self.view.corner)

    def _add_tray(self, scene: "Scene", side: int, taken: int) -> None:
        """Where the board leaves room, captured pawns line up beside it, or else over and under it."""
        stage, (left, top), places = self._app.stage, self.view.corner, []
        for count in range(taken):
            if left >= stage.bar:
                pitch = (stage.height - 2 * stage.bar) // 15
                x = left // 2 if side == WHITE else stage.width - left // 2 - 1
                y = stage.height - stage.bar - pitch * count - pitch * 3 // 4 - 1
            elif top >= 2 * stage.bar and stage.height > stage.width:
                x, y = stage.width * (count + 1) // 16, (top + stage.bar) // 2
                y = y if side == WHITE else stage.height - y
            else:
                return
            places.append((x, y))
        scene.stamps(f"pawn-{side}", places)
