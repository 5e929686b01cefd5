"""The sprites of Gonitwa that code draws. The smallest are typed in firmware/games/gonitwa/art/."""

import inspect
import math
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw

from firmware.games.gonitwa.definition import Gonitwa
from firmware.games.gonitwa.measures import Measures, SmallMeasures
from firmware.ui import measures as ui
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
from host_sim.games.drawing import motifs
from host_sim.games.drawing.shapes import BEARINGS, Sprites, arrowhead, icon, large_size, ring
from host_sim.games.drawing.sketch import CLEAR, Sketch
from host_sim.games.drawing.sprite_sheet import read_sheet
from host_sim.games.gonitwa.faces import FACES
from host_sim.games.gonitwa.fitting import SPACING

_ART = Path(inspect.getfile(Measures)).with_name("art")
_LARGE_PAWN = 11  # From this size up, a pawn takes the marks of a big screen.


def sprites(big: bool) -> Sprites:
    large = large_size(big)
    measures = Measures if big else SmallMeasures
    across, down = measures.pitch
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
        "burst": icon(burst, 31 if big else 17),
        "pawn-large-0": icon(white, large),
        "pawn-large-1": icon(black, large),
        "pawns-large": icon(both, large, 1.6),
    }
    face = (ui.Measures if big else ui.SmallMeasures).face
    drawn |= {f"face-{level}": icon(draw, face) for level, draw in zip(Gonitwa.levels, FACES, strict=True)}
    drawn |= {f"{kind}-star": icon(partial(_star, kind), 15 if big else 9) for kind in ("full", "half")}
    drawn["threat-dot"] = ring(5 if big else 3, (RED, 3))
    drawn |= {f"arrow-{number}": _arrow(number, big) for number in range(12)}
    return drawn | _rings(measures.pawn) | (_crowded_marks() if big else {})


def _star(kind: str, pen: Sketch) -> None:
    """A half star is dark on the right, so that the two differ in more than colour."""
    turns = [((11, 5.4)[n % 2], n * math.pi / 5) for n in range(10)]
    corners = [(reach * math.sin(angle), 1 - reach * math.cos(angle)) for reach, angle in turns]
    pen.shape(ORANGE, corners)
    if kind == "half":
        pen.shape(INK, corners[:6])


def _rings(pawn: int) -> Sprites:
    """The marks that go round a pawn of this size."""
    is_large = pawn >= _LARGE_PAWN
    return {
        "cursor": _brackets(pawn + (8 if is_large else 6), 3 if is_large else 2),
        "lifted": ring(pawn + (6 if is_large else 4), (INK, 1), (YELLOW, 2 if is_large else 1)),
        "attacker": ring(pawn + (6 if is_large else 4), (RED, 3 if is_large else 2)),
        "last": ring(pawn + 4, (BLUE, 2 if is_large else 1.2)),
    }


def _crowded_marks() -> Sprites:
    """On a big screen, a crowded board has smaller pawns. Their marks are named as in `cursor/9`."""
    marks: Sprites = {}
    for pawn in (size for size in SPACING if size != Measures.pawn):
        typed = read_sheet(_ART / ("gonitwa-big.txt" if pawn >= _LARGE_PAWN else "gonitwa-small.txt"))
        marks |= {f"{name}/{pawn}": sprite for name, sprite in (typed | _rings(pawn)).items()}
    return marks | read_sheet(_ART / "gonitwa-crowded.txt")


def _brackets(size: int, thickness: int) -> Image.Image:
    image = Image.new("L", (size, size), RED)
    gap = size // 3
    image.paste(CLEAR, (thickness, thickness, size - thickness, size - thickness))
    image.paste(CLEAR, (gap, 0, size - gap, size))
    image.paste(CLEAR, (0, gap, size, size - gap))
    return image


def _arrow(number: int, big: bool) -> Image.Image:
    """Draw the arrow between two fields. Numbers 0 to 7 point along BEARINGS, and 8 to 11 run both ways."""
    reach = (Measures if big else SmallMeasures).arrow // 2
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
