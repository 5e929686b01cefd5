"""The sprites of Gonitwa that code draws. The smallest are typed in firmware/games/gonitwa/art/."""

import math
from functools import partial

from PIL import Image, ImageDraw

from firmware.games.gonitwa.measures import Measures, SmallMeasures
from firmware.ui.palette import (
    BLUE,
    GREY,
    INK,
    ORANGE,
    PAPER,
    RED,
    SAND,
    WHITE,
    YELLOW,
)
from firmware.ui.sprites import TINT
from host_sim.drawing import motifs
from host_sim.drawing.shapes import BEARINGS, Sprites, arrowhead, icon, large_size, ring
from host_sim.drawing.sketch import CLEAR, Sketch


def sprites(big: bool) -> Sprites:
    large = large_size(big)
    across, down = (Measures if big else SmallMeasures).pitch
    field = Sketch(across, down, ground=TINT)
    field.disc(PAPER, across // 2 + 0.5, down // 2 + 0.5, 4.4 if big else 2.4)
    white, black = partial(motifs.pawn, body=WHITE, shine=SAND), partial(motifs.pawn, body=INK, shine=GREY)

    def both(pen: Sketch) -> None:
        for x, pawn in ((-8, white), (8, black)):
            with pen.placed(x, 0):
                pawn(pen)

    def burst(pen: Sketch) -> None:
        for colour, size in ((ORANGE, 1), (YELLOW, 0.75)):
            spikes = [(size * (10, 6)[n % 2], n * math.pi / 8) for n in range(16)]
            pen.shape(colour, [(reach * math.cos(angle), reach * math.sin(angle)) for reach, angle in spikes])

    drawn = {
        "field": field.image(),
        "cursor": _brackets(21 if big else 13, 3 if big else 2),
        "lifted": ring(19 if big else 11, (INK, 1), (YELLOW, 2 if big else 1)),
        "last": ring(17 if big else 11, (BLUE, 2 if big else 1.2)),
        "burst": icon(burst, 31 if big else 17),
        "pawn-large-0": icon(white, large),
        "pawn-large-1": icon(black, large),
        "pawns-large": icon(both, large, 1.6),
    }
    return drawn | {f"arrow-{number}": _arrow(number, big) for number in range(12)}


def _brackets(size: int, thickness: int) -> Image.Image:
    image = Image.new("L", (size, size), RED)
    gap = size // 3
    image.paste(CLEAR, (thickness, thickness, size - thickness, size - thickness))
    image.paste(CLEAR, (gap, 0, size - gap, size))
    image.paste(CLEAR, (0, gap, size, size - gap))
    return image


def _arrow(number: int, big: bool) -> Image.Image:
    """Draw the arrow between two fields. Numbers 0 to 7 point along BEARINGS, and 8 to 11 run both ways."""
    reach = 6 if big else 3
    image = Image.new("L", (2 * reach + 1, 2 * reach + 1), CLEAR)
    draw = ImageDraw.Draw(image)
    right, down = BEARINGS[number % 8]

    def line(start: int, end: int, aside: tuple[int, int] = (0, 0)) -> None:
        ends = [(reach + right * step + aside[0], reach + down * step + aside[1]) for step in (start, end)]
        draw.line(ends, TINT)

    if number >= 8:
        for side in (-1, 1):
            line(
                1 + big - reach,
                reach - 1 - big,
                (side * down, -side * right) if not (right and down) else (side, 0),
            )
    else:
        if big:
            line(1 - reach, 0)
        arrowhead(draw, reach, (right, down), 4 if big else 3)
    return image
