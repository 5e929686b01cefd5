"""Writes the fields' names on the board.

Where each name is a column's letter and a row's number, they stand along the edges. The layout then has two
bytes for each: 0 for a column or 1 for a row, and a field that lies in it. Otherwise each field has its own,
if that is about as narrow as a pawn. A wider one would hide the arrows.
"""

from engine.const import const
from firmware.ui.font import Font
from firmware.ui.palette import INK, PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.board import Board
    from firmware.games.gonitwa.board_view import BoardView
    from firmware.platform import Canvas
    from firmware.ui.context import AppContext
    from firmware.ui.stage import Edges

_REACH = const(3)  # letters, from a name's middle


class FieldNames:
    def __init__(self, app: "AppContext", view: "BoardView", board: "Board") -> None:
        self._stage = app.stage
        self._view = view
        self._board = board
        self._font = Font(app.pack, "font-small")

    def paint(self, canvas: "Canvas", left: int, top: int, clip: "Edges") -> None:
        view, stage, font, edges = self._view, self._stage, self._font, self._view.edges
        reach = _REACH * font.width
        left = max(view.corner[0] - font.width, 0)
        bottom = min(view.corner[1] + view.height, stage.height - stage.bar - font.height) + font.height // 2
        if edges and clip[0] > left + reach and clip[3] < bottom - font.height:
            return
        for at in range(len(edges) // 2 or self._board.size):
            field = edges[2 * at + 1] if edges else at
            x, y = view.at(field)
            if edges:
                x, y = (left, y) if edges[2 * at] else (x, bottom)
            if clip[0] - reach < x < clip[2] + reach and clip[1] - font.height < y < clip[3] + font.height:
                name = self._board.id_of(field)
                name = (name[1:] if edges[2 * at] else name[0]) if edges else name
                width, y = len(name) * font.width, y - font.height // 2
                x = max(0, x - width + font.width) if edges and edges[2 * at] else x - width // 2
                if edges or width <= view.pawn + 2:
                    canvas.rect(x, y, width, font.height, PAPER)
                    canvas.text(font, name, x, y, INK)
