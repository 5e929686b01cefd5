"""What the window writes round the screen: the keys beneath it, and the match in words beside it."""

from firmware.ui import palette
from firmware.ui.context import AppContext
from firmware.ui.font import Font
from firmware.ui.keyboard import Typing
from firmware.ui.words import wrap
from host_sim.sim.desktop.canvas import ImageCanvas

LEGEND_HEIGHT = 36
_LINE, _MARGIN = 16, 12


def legend(app: AppContext, width: int) -> ImageCanvas:
    key = "typing" if isinstance(app.shown, Typing) else "keyboard"
    canvas, lines = ImageCanvas(width, LEGEND_HEIGHT), [app.words(key), app.words(key + ".more")]
    font = app.stage.font
    if max(map(len, lines)) * font.width > width:
        font = Font(app.pack, "font-small")
    for row, line in enumerate(lines):
        canvas.text(font, line, (width - len(line) * font.width) // 2, 4 + 15 * row, palette.SAND)
    canvas.send([(0, 0, width, LEGEND_HEIGHT)])
    return canvas


def side_panel(font: Font, standings: list[str], events: list[str], width: int, height: int) -> ImageCanvas:
    """The standings, and under them as many of the latest events as fit."""
    canvas, columns = ImageCanvas(width, height), (width - 2 * _MARGIN) // font.width
    rows = (height - 2 * _MARGIN) // _LINE
    lines = [(line, palette.YELLOW) for text in standings for line in wrap(text, columns)] + [("", 0)]
    told = [
        (line, palette.WHITE if number == len(events[-rows:]) else palette.SAND)
        for number, text in enumerate(events[-rows:], 1)
        for line in wrap(text, columns)
    ]
    for row, (line, colour) in enumerate(lines + told[max(0, len(lines) + len(told) - rows) :]):
        canvas.text(font, line, _MARGIN, _MARGIN + row * _LINE, colour)
    canvas.send([(0, 0, width, height)])
    return canvas
