"""The sprites that are drawn by rule. Those drawn letter by letter are in firmware/art/."""

import math
from collections.abc import Callable
from functools import partial

from PIL import Image, ImageDraw

from firmware.games.gonitwa.measures import Measures, SmallMeasures
from firmware.ui.palette import BLUE, GREY, INK, ORANGE, PAPER, RED, SAND, WHITE, YELLOW
from firmware.ui.sprites import TINT
from host_sim.assets import motifs
from host_sim.assets.packing import CLEAR
from host_sim.assets.sketch import Sketch

Sprites = dict[str, Image.Image]
_BEARINGS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


def sprites(big: bool) -> Sprites:
    large = 44 if big else 24
    common = {"warning": _icon(motifs.warning, large * 3 // 4), "cup": _icon(motifs.cup, large)}
    return common | _gonitwa(big, large) | _zysk_chart(big) | _zysk_port(big) | _zysk_cards(large * 5 // 6)


def _icon(
    motif: Callable[[Sketch], None], size: int, wide: float = 1, span: float = 20, degrees: int = 0
) -> Image.Image:
    """A motif with an outline, `size` pixels high for `span` units."""
    width = round(size * wide)
    pen = Sketch(width, size)
    with pen.placed(width / 2, size / 2, (size - 2) / span, degrees):
        motif(pen)
    return pen.outlined()


def _ring(size: int, *bands: tuple[int, float]) -> Image.Image:
    """Bands of (colour, thickness), from the outside in."""
    pen, radius = Sketch(size, size), size / 2
    for colour, thickness in (*bands, (CLEAR, 0)):
        if radius > 0:
            pen.disc(colour, size / 2, size / 2, radius)
        radius -= thickness
    return pen.image()


def _gonitwa(big: bool, large: int) -> Sprites:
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

    sprites = {
        "field": field.image(),
        "cursor": _brackets(21 if big else 13, 3 if big else 2),
        "lifted": _ring(19 if big else 11, (INK, 1), (YELLOW, 2 if big else 1)),
        "last": _ring(17 if big else 11, (BLUE, 2 if big else 1.2)),
        "burst": _icon(burst, 31 if big else 17),
        "pawn-large-0": _icon(white, large),
        "pawn-large-1": _icon(black, large),
        "pawns-large": _icon(both, large, 1.6),
    }
    return sprites | {f"arrow-{number}": _arrow(number, big) for number in range(12)}


def _brackets(size: int, thickness: int) -> Image.Image:
    image = Image.new("L", (size, size), RED)
    gap = size // 3
    image.paste(CLEAR, (thickness, thickness, size - thickness, size - thickness))
    image.paste(CLEAR, (gap, 0, size - gap, size))
    image.paste(CLEAR, (0, gap, size, size - gap))
    return image


def _arrow(number: int, big: bool) -> Image.Image:
    """For 0 to 7, a head by bearing; for 8 to 11, a two-way link. It lies midway between two fields."""
    reach = 6 if big else 3
    image = Image.new("L", (2 * reach + 1, 2 * reach + 1), CLEAR)
    draw = ImageDraw.Draw(image)
    right, down = _BEARINGS[number % 8]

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
        _head(draw, reach, (right, down), 4 if big else 3)
    return image


def _head(draw: ImageDraw.ImageDraw, centre: int, way: tuple[int, int], length: int) -> None:
    """A solid triangle; on a diagonal, a filled corner."""
    right, down = way
    if right and down:
        tip = length // 2
        corners = [(tip, tip), (tip - length, tip), (tip, tip - length)]
        draw.polygon([(centre + x * right, centre + y * down) for x, y in corners], TINT)
    else:
        back = length - 1
        corners = [(1, 0), (1 - back, back), (1 - back, -back)]
        draw.polygon(
            [
                (centre + along * right + aside * down, centre + along * down + aside * right)
                for along, aside in corners
            ],
            TINT,
        )


def _die(size: int, pips: int) -> Image.Image:
    """Small enough that its pips must sit on whole pixels."""
    image = Image.new("L", (size, size), CLEAR)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, size - 1, size - 1), max(1, size // 7), WHITE, INK)
    pip = max(1, size // 5)
    step = pip + max(1, size // 12)
    for letter in motifs.PIPS[pips]:
        row, column = divmod(ord(letter) - ord("a"), 3)
        x, y = (size - pip) // 2 + step * (column - 1), (size - pip) // 2 + step * (row - 1)
        draw.rounded_rectangle((x, y, x + pip - 1, y + pip - 1), pip // 4, RED if pips == 1 else INK)
    return image


def _zysk_chart(big: bool) -> Sprites:
    sprites = {
        "ring": _ring(17 if big else 11, (INK, 1), (YELLOW, 2.5 if big else 1.4)),
        "halo": _ring(23 if big else 15, (ORANGE, 1), (YELLOW, 1), (WHITE, 12)),
        "ring-chosen": _ring(23 if big else 15, (WHITE, 1), (RED, 3 if big else 2), (WHITE, big)),
    }
    for pips in range(1, 7):
        sprites[f"die-{pips}"] = _die(27 if big else 17, pips)
        sprites[f"small-die-{pips}"] = _die(17 if big else 11, pips)
    for number, (pips, degrees) in enumerate(((5, 25), (3, 55), (4, 80))):
        sprites[f"tumble-{number}"] = _icon(
            partial(motifs.die, pips=pips), 33 if big else 21, span=26, degrees=degrees
        )
    for number, way in enumerate(_BEARINGS):
        sprites[f"heading-{number}"] = Image.new("L", (7, 7), CLEAR)
        _head(ImageDraw.Draw(sprites[f"heading-{number}"]), 3, way, 4 if big else 3)
    return sprites


def _zysk_port(big: bool) -> Sprites:
    size, sprites = 26 if big else 14, {}
    for colour, motif in enumerate((motifs.apple, motifs.banana, motifs.fish)):
        goods = sprites[f"goods-{colour}"] = _icon(motif, size)
        sprites[f"no-goods-{colour}"] = goods.point(
            [value if value == CLEAR else SAND for value in range(256)]
        )
    return sprites | {
        "steamer": _icon(motifs.steamer, size + 2 * big, 1.7, 14.5),
        "crane": _icon(motifs.crane, size + 2 * big, 1.5, 15),
        "icon-plane": _icon(motifs.plane, size - 2, 1.7, 13.5),
        "icon-office": _icon(motifs.office, size - 2),
        "icon-done": _icon(motifs.tick, size - 2),
    }


def _zysk_cards(size: int) -> Sprites:
    storm = _icon(motifs.storm, size, 1.4)
    return {
        "card-back": _icon(motifs.card_back, size),
        "card-six": _icon(partial(motifs.die, pips=6), size, span=25, degrees=15),
        "card-pollution": _icon(motifs.spill, size, 1.6),
        "card-danger": _icon(partial(motifs.warning, colour=RED, ink=PAPER), size),
        "card-refund": _icon(motifs.coins, size, 1.6),
        "card-storm-north": storm,
        "card-storm-south": storm,
        "card-high": _icon(partial(motifs.trend, rising=True), size, 1.7),
        "card-low": _icon(partial(motifs.trend, rising=False), size, 1.7),
    }
