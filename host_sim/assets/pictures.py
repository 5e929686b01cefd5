"""The title pictures, after the lids of games boxes. Each is 104 units high, with x = 0 in the middle."""

import math
from collections.abc import Callable

from PIL import Image

from firmware.ui.palette import (
    BLUE,
    GREEN,
    GREY,
    INK,
    LILAC,
    MINT,
    NAVY,
    ORANGE,
    PAPER,
    RED,
    SAND,
    SEA,
    VIOLET,
    WHITE,
    YELLOW,
)
from host_sim.assets import motifs
from host_sim.assets.sketch import Sketch, arc

HEIGHT = 104
_EDGE = 330  # beyond the side of any screen


def titles(width: int, height: int) -> dict[str, Image.Image]:
    def draw(picture: Callable[[Sketch], None], ground: int) -> Image.Image:
        pen = Sketch(width, height, ground=ground)
        with pen.placed(width / 2, 0, height / HEIGHT):
            picture(pen)
        return pen.image()

    return {"home": draw(_home, NAVY), "zysk": draw(_zysk, YELLOW), "gonitwa": draw(_gonitwa, VIOLET)}


def _waves(pen: Sketch, colour: int, y: float, phase: float) -> None:
    crests = [(x, y - 4 * abs(math.sin(x / 7 + phase))) for x in range(-_EDGE, _EDGE)]
    pen.shape(colour, [*crests, (_EDGE, HEIGHT + 1), (-_EDGE, HEIGHT + 1)])


def _home(pen: Sketch) -> None:
    for number, colour in enumerate((YELLOW, ORANGE, RED)):
        y = 83 + 7 * number
        pen.box(colour, -_EDGE, y, 2 * _EDGE, 8)
    pen.lettering("PRL", -1, 11, 30, (RED, ORANGE, YELLOW))
    pen.lettering("POCKET", 0, 58, 15, (BLUE, PAPER))
    with pen.placed(-86, 46, 1.45, -14):
        motifs.die(pen, 5)
    with pen.placed(-76, 71, 1.05, 10):
        motifs.coin(pen)
    with pen.placed(99, 62, 2.1):
        motifs.pawn(pen, RED, ORANGE)
    with pen.placed(78, 56, 2.7):
        motifs.pawn(pen, WHITE, SAND)


def _zysk(pen: Sketch) -> None:
    for ray in range(0, 180, 20):
        pen.shape(PAPER, [(62, 82), *arc(62, 82, 2 * _EDGE, 185 + ray, 195 + ray)])
    pen.disc(ORANGE, 62, 82, 44)
    _waves(pen, SEA, 84, 0)
    with pen.placed(58, 71, 5):
        motifs.steamer(pen)
    with pen.placed(88, 17, 1.7, 8):
        motifs.plane(pen)
    _waves(pen, BLUE, 95, 1)
    _waves(pen, NAVY, 103, 2.2)
    pen.lettering("ZYSK", -48, 13, 28, (NAVY, WHITE, RED))
    for x, motif in ((-92, motifs.apple), (-62, motifs.banana), (-30, motifs.fish)):
        pen.disc(NAVY, x, 71, 14.5)
        pen.disc(WHITE if motif is not motifs.banana else NAVY, x, 71, 13)
        with pen.placed(x, 70.5, 0.92):
            motif(pen)


def _gonitwa(pen: Sketch) -> None:
    pen.box(GREEN, -_EDGE, 84, 2 * _EDGE, 21)
    for x in range(-_EDGE, _EDGE, 30):
        pen.disc(PAPER, x, 94, 5.5)
        pen.polygon(MINT, x + 11, 88.5, x + 20, 94, x + 11, 99.5)
    pen.lettering("GONITWA", -1, 9, 24, (INK, RED, YELLOW))
    pen.lettering("NA 102", -3, 53, 16, (INK, WHITE))
    for x, body, shine in ((-82, WHITE, SAND), (93, INK, GREY)):
        for y, length in ((56, 14), (65, 22), (74, 12)):
            pen.line(LILAC, 2, x - 14 - length, y, x - 14, y)
        with pen.placed(x, 64, 1.9, 16):
            motifs.pawn(pen, body, shine)
