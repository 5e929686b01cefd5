"""Gonitwa's pawns, and the marks on and round them. The small are typed in firmware/games/gonitwa/art/."""

import inspect
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw

from firmware.games.gonitwa.definition import Gonitwa
from firmware.ui.palette import BLUE, GREY, INK, ORANGE, RED, SAND, WHITE, YELLOW
from host_sim.games.drawing.shapes import Sprites, ring
from host_sim.games.drawing.sketch import CLEAR
from host_sim.games.drawing.sprite_sheet import read_sheet

_ART = Path(inspect.getfile(Gonitwa)).with_name("art")
_BOLD = 11  # From this size up, a pawn takes the bolder marks.
_LARGEST_TYPED = 13


@cache
def pawns_and_marks(pawn: int) -> Sprites:
    if pawn > _LARGEST_TYPED:
        return _drawn(pawn) | _rings(pawn)
    typed = read_sheet(_ART / f"pawns-{13 if pawn >= _BOLD else 7}.txt")
    between = read_sheet(_ART / "pawns-between.txt")
    return {name: between.get(f"{name}/{pawn}", sprite) for name, sprite in typed.items()} | _rings(pawn)


def _drawn(pawn: int) -> Sprites:
    dot = pawn * 7 // 13 | 1
    return {
        "pawn-0": _white(pawn),
        "pawn-1": _black(pawn),
        "can-take": _cross(pawn, pawn // 5, RED),
        "target": ring(pawn * 9 // 13 | 1, (INK, 1.3), (YELLOW, pawn)),
        "can-step": ring(dot, (ORANGE, pawn)),
        "origin": ring(dot, (BLUE, dot / 3.5), (WHITE, pawn)),
        "taken": _cross(dot, dot // 5, BLUE),
        "danger": _flag(pawn),
    }


def _white(size: int) -> Image.Image:
    """A round pawn, with a groove and a shaded edge."""
    image = ring(size, (INK, 1.1), (WHITE, size))
    draw, inset = ImageDraw.Draw(image), size // 4
    draw.arc((1, 1, size - 2, size - 2), 0, 90, SAND, 2)
    draw.ellipse((inset, inset, size - 1 - inset, size - 1 - inset), outline=GREY)
    image.paste(edge := ring(size, (INK, 1.1)), mask=edge.point([255 * (ink == INK) for ink in range(256)]))
    return image


def _black(size: int) -> Image.Image:
    """A square pawn, with a cross and a lit edge."""
    image = Image.new("L", (size, size), CLEAR)
    draw, middle, arm, half = ImageDraw.Draw(image), size // 2, size // 5, size // 19
    draw.rounded_rectangle((0, 0, size - 1, size - 1), size // 5, INK)
    draw.line((2, size * 2 // 3, 2, 3, 3, 2, size * 2 // 3, 2), GREY)
    arm += half
    draw.rectangle((middle - arm, middle - half, middle + arm, middle + half), WHITE)
    draw.rectangle((middle - half, middle - arm, middle + half, middle + arm), WHITE)
    return image


def _cross(size: int, half: int, colour: int) -> Image.Image:
    """Its bars reach `half` pixels to either side of the diagonals."""
    rows = range(size)
    pixels = (colour if min(abs(x - y), abs(size - 1 - x - y)) <= half else CLEAR for y in rows for x in rows)
    return Image.frombytes("L", (size, size), bytes(pixels))


def _flag(pawn: int) -> Image.Image:
    """An exclamation mark, on the upper right corner of a pawn."""
    image = Image.new("L", (pawn + 6, pawn + 6), CLEAR)
    draw, left = ImageDraw.Draw(image), pawn - 2
    draw.rectangle((left, 0, left + 7, 11), YELLOW, INK)
    for top, bottom in ((2, 6), (8, 9)):
        draw.rectangle((left + 3, top, left + 4, bottom), RED)
    return image


def _rings(pawn: int) -> Sprites:
    """The marks that go round a pawn of this size."""
    thickness = 2 + (pawn >= _BOLD) + (pawn > 17)
    around = pawn + 2 * thickness
    return {
        "cursor": _brackets(around + 2, thickness),
        "lifted": ring(around, (INK, 1), (YELLOW, thickness - 1)),
        "attacker": ring(around, (RED, thickness)),
        "last": ring(max(pawn + 4, around - 2), (BLUE, max(1.2, thickness - 1))),
    }


def _brackets(size: int, thickness: int) -> Image.Image:
    image = Image.new("L", (size, size), RED)
    gap = size // 3
    image.paste(CLEAR, (thickness, thickness, size - thickness, size - thickness))
    image.paste(CLEAR, (gap, 0, size - gap, size))
    image.paste(CLEAR, (0, gap, size, size - gap))
    return image
