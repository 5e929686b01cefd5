"""The title picture of Gonitwa, in the style of the lid of a games box."""

from PIL import Image

from firmware.ui.palette import GREEN, GREY, INK, LILAC, MINT, PAPER, RED, SAND, VIOLET, WHITE, YELLOW
from host_sim.games.drawing import motifs
from host_sim.games.drawing.sketch import Sketch
from host_sim.games.drawing.title import EDGE, title


def title_picture(width: int, height: int) -> Image.Image:
    return title(_draw, VIOLET, width, height)


def _draw(pen: Sketch) -> None:
    pen.box(GREEN, -EDGE, 84, 2 * EDGE, 21)
    for x in range(-EDGE, EDGE, 30):
        pen.disc(PAPER, x, 94, 5.5)
        pen.polygon(MINT, x + 11, 88.5, x + 20, 94, x + 11, 99.5)
    pen.lettering("GONITWA", -1, 9, 24, (INK, RED, YELLOW))
    pen.lettering("NA 102", -3, 53, 16, (INK, WHITE))
    for x, body, shine in ((-82, WHITE, SAND), (93, INK, GREY)):
        for y, length in ((56, 14), (65, 22), (74, 12)):
            pen.line(LILAC, 2, x - 14 - length, y, x - 14, y)
        with pen.placed(x, 64, 1.9, 16):
            motifs.pawn(pen, body, shine)
