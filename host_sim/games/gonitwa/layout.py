"""Lays a Gonitwa map out for one screen. firmware/games/gonitwa/board_view.py describes the tables."""

from engine.gonitwa.board import Board
from engine.gonitwa.rules import BLACK, WHITE
from firmware.games.gonitwa.grid_layout import grid_layout, seen_by
from host_sim.games.gonitwa.edge_names import edges_table
from host_sim.games.gonitwa.fitting import Fit, fit_board, grid_cells, margin
from host_sim.games.gonitwa.free_drawing import FreeDrawing, tint_radii
from host_sim.games.gonitwa.map_format import LAST_PLACE, say
from host_sim.games.gonitwa.measures import board_room, largest_pawn, measures, pitch_for
from host_sim.games.gonitwa.steering import steps_table
from host_sim.games.gonitwa.tiles import tiles
from host_sim.games.places import scaled_to_sheet
from host_sim.games.screen import Layout, Screen, Size
from host_sim.games.stamping import numbers_table

_SMALL_PAWN = 9  # on a big screen
_ARROWS_NAMED = 3


def lay_out(data: bytes, screen: Screen, may_stretch: bool = False) -> Layout:
    """A grid that fits is drawn as tiles. Any other board keeps its own shape."""
    board = Board(data)
    typed = list(zip(board.columns, board.rows, strict=True))
    places = [complex(*place) for place in scaled_to_sheet(typed, (LAST_PLACE, LAST_PLACE))]
    if tiled := _tiled(board, places, screen):
        return tiled
    width, height = board_room(screen)
    fit = fit_board(places, width, height, largest_pawn(screen))
    border = max(tint_radii(fit.points, board.zones, fit.pawn))
    (left, whole_width), (top, whole_height) = _frame(fit, 0, border, width), _frame(fit, 1, border, height)
    views = []
    for side in (WHITE, BLACK):
        points = [(x + left, y + top) for x, y in seen_by(side, board, fit.points)]
        drawing = FreeDrawing(board, points, fit.pawn)
        numbers = [whole_width, whole_height, fit.pawn, *(number for point in points for number in point)]
        stamper = drawing.stamper
        views.append([stamper.stamps, numbers_table(numbers), _ways(board, points), *stamper.sprites])
    ids = board.ids()
    examples = [f"{ids[origin]}-{ids[end]}" for origin, end in drawing.unclear[:_ARROWS_NAMED]]
    flaws = [
        (say("scrolls"), whole_width > width or whole_height > height),
        (say("small-pawns"), screen.size >= Size.BIG and fit.pawn <= _SMALL_PAWN),
        (say("reshaped"), not fit.is_true),
        (say("unclear-arrows", count=len(drawing.unclear), arrows=examples), bool(examples)),
    ]
    return Layout(views, [flaw for flaw, holds in flaws if holds])


def _tiled(board: Board, places: list[complex], screen: Screen) -> Layout | None:
    """The board as tiles, if it is a grid that fits and each arrow leads to the next tile."""
    cells = grid_cells(places)
    if not cells:
        return None
    pitch = pitch_for(screen, max(x for x, _ in cells) + 1, max(y for _, y in cells) + 1)
    is_near = all(
        abs(cells[origin][axis] - cells[end][axis]) <= 1
        for origin, ends in enumerate(board.arrows)
        for end in ends
        for axis in (0, 1)
    )
    if not (pitch and is_near):
        return None
    own, corners = measures(screen, pitch), [(x * pitch[0], y * pitch[1]) for x, y in cells]
    sprites = [] if own == measures(screen) else list(tiles(own).values())
    seen = [seen_by(side, board, corners) for side in (WHITE, BLACK)]
    return Layout([grid_layout(board, each, own, _ways(board, each)) + sprites for each in seen])


def _ways(board: Board, points: list[tuple[int, int]]) -> bytes:
    return steps_table(points) + edges_table(board.ids(), points)


def _frame(fit: Fit, axis: int, border: int, room: int) -> tuple[int, int]:
    """The border before the first field, and the board's size. Tints may run off the screen, but no pawn."""
    span = max(point[axis] for point in fit.points) + 1
    size = span + 2 * border
    if span + 2 * margin(fit.pawn) <= room:
        size = min(size, room)
    return (size - span) // 2, size
