"""The sprites of Zysk that code draws. The smallest are typed in firmware/games/zysk/art/."""

from functools import partial

from PIL import Image, ImageDraw

from firmware.ui.measures import LINE
from firmware.ui.palette import INK, ORANGE, PAPER, RED, SAND, SEA, SKY, WHITE, YELLOW
from host_sim.games.drawing import motifs
from host_sim.games.drawing.shapes import BEARINGS, Sprites, arrowhead, icon, large_size, ring
from host_sim.games.drawing.sketch import CLEAR, Sketch
from host_sim.games.screen import Screen
from host_sim.games.zysk import motifs as zysk_motifs
from host_sim.games.zysk.measures import shelf_height


def sprites(screen: Screen) -> Sprites:
    return _chart(screen) | _port(screen) | _cards(large_size(screen) * 5 // 6)


def _die(size: int, pips: int) -> Image.Image:
    """Draw a die pixel by pixel, because at this size its pips must sit on whole pixels."""
    image = Image.new("L", (size, size), CLEAR)
    draw = ImageDraw.Draw(image)
    is_tiny = size < 12  # Its pips would run into a dark edge, so it is dark all over, and they are white.
    draw.rounded_rectangle((0, 0, size - 1, size - 1), max(1, size // 7), INK if is_tiny else WHITE, INK)
    pip, ink = max(1, size // 5), WHITE if is_tiny else RED if pips == 1 else INK
    step = pip + max(1, size // 12)
    for letter in motifs.PIPS[pips]:
        row, column = divmod(ord(letter) - ord("a"), 3)
        x, y = (size - pip) // 2 + step * (column - 1), (size - pip) // 2 + step * (row - 1)
        draw.rounded_rectangle((x, y, x + pip - 1, y + pip - 1), pip // 4, ink)
    return image


def _chart(screen: Screen) -> Sprites:
    pick = screen.pick
    sprites = {
        "ring": ring(pick(11, 11, 17, 23), (INK, 1), (YELLOW, pick(1.4, 1.4, 2.5, 3.4))),
        "port-ring": ring(pick(13, 13, 19, 25), (INK, 1), (YELLOW, pick(1.4, 1.4, 2.2, 3))),
        "halo": ring(pick(15, 15, 21, 27), (ORANGE, 1), (YELLOW, 1), (WHITE, 15)),
        "ring-chosen": ring(pick(17, 17, 25, 31), (WHITE, 1), (RED, pick(2.6, 2.6, 4, 5))),
    }
    for pips in range(1, 7):
        sprites[f"die-{pips}"] = _die(pick(17, 19, 27, 39), pips)
        sprites[f"small-die-{pips}"] = _die(pick(10, 10, 17, 20), pips)
    for number, (pips, degrees) in enumerate(((5, 25), (3, 55), (4, 80))):
        sprites[f"tumble-{number}"] = icon(
            partial(motifs.die, pips=pips), pick(21, 23, 33, 45), span=26, degrees=degrees
        )
    reach = pick(3, 3, 3, 4)
    for number, way in enumerate(BEARINGS):
        sprites[f"heading-{number}"] = Image.new("L", (2 * reach + 1, 2 * reach + 1), CLEAR)
        arrowhead(ImageDraw.Draw(sprites[f"heading-{number}"]), reach, way, pick(3, 3, 4, 5))
        sprites[f"beyond-{number}"] = icon(_arrow, pick(11, 11, 15, 19), degrees=45 * number)
    return sprites


def _arrow(pen: Sketch) -> None:
    pen.shape(YELLOW, [(10, 0), (-5, 9), (-2, 0), (-5, -9)])


def _port(screen: Screen) -> Sprites:
    """Its pictures are as large as a shelf has room for, over or under a line of text."""
    room = shelf_height(screen) - screen.measures[LINE] - screen.pick(1, 0, 4, 5)
    rise = screen.pick(0, 0, 2, 2)
    size, sprites = min(room, screen.pick(14, 18, 26, 38)), {}
    for colour, motif in enumerate((zysk_motifs.apple, zysk_motifs.banana, zysk_motifs.fish)):
        goods = sprites[f"goods-{colour}"] = icon(motif, size)
        sprites[f"no-goods-{colour}"] = goods.point(
            [value if value == CLEAR else SAND for value in range(256)]
        )
    return sprites | {
        "steamer": icon(zysk_motifs.steamer, size + rise, 1.7, 14.5),
        "crane": icon(zysk_motifs.crane, size + rise, 1.5, 15),
        "icon-plane": icon(zysk_motifs.plane, size - 2, 1.7, 13.5),
        "icon-office": icon(zysk_motifs.office, size - 2),
        "icon-chart": icon(_folded_map, size - 2, 1.3),
        "icon-done": icon(zysk_motifs.tick, size - 2),
    }


def _folded_map(pen: Sketch) -> None:
    for number, colour in enumerate((SKY, SEA, SKY)):
        left, rise = -12 + 8 * number, 2 - 4 * (number % 2)
        pen.shape(colour, [(left, -8 + rise), (left + 8, -8 - rise), (left + 8, 8 - rise), (left, 8 + rise)])
    pen.disc(SAND, -6, 1, 4)
    pen.disc(RED, 6, -1, 3)


def _cards(size: int) -> Sprites:
    storm = icon(zysk_motifs.storm, size, 1.4)
    return {
        "card-back": icon(zysk_motifs.card_back, size),
        "card-six": icon(partial(motifs.die, pips=6), size, span=25, degrees=15),
        "card-pollution": icon(zysk_motifs.spill, size, 1.6),
        "card-danger": icon(partial(motifs.warning, colour=RED, ink=PAPER), size),
        "card-refund": icon(zysk_motifs.coins, size, 1.6),
        "card-storm-north": storm,
        "card-storm-south": storm,
        "card-high": icon(partial(zysk_motifs.trend, rising=True), size, 1.7),
        "card-low": icon(partial(zysk_motifs.trend, rising=False), size, 1.7),
    }
