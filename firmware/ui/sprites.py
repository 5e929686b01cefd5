"""Sprites: stacks of one-bit masks, each in one colour.

A sprite is bytes: its width and height, then its layers. A layer is its colour, x, y, width and height,
then its mask. A SOLID layer has none. A large sprite is kept in parts of the same width and height: if one
begins with an empty layer marked CONTINUED, the next has its name with a plus.

Many small sprites are kept as stamps, which are a tenth of the size of a scene's items. A stamp is three
16-bit numbers: the sprite's left and top edges, each plus STAMP_OFFSET, and its place in a list of sprites
plus 256 times its tint.
"""

# Viper cannot compile `-> None`, and knows no type of object but `object`.
# mypy: disable-error-code="no-untyped-def, no-untyped-call"

from array import array

from engine.const import const
from engine.viper import micropython, ptr8, ptr16

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.asset_pack import AssetPack

WIDTH = const(0)  # where a sprite has them
HEIGHT = const(1)
FIRST_COLOUR = const(2)
TINT = const(16)  # stands for the colour given when the sprite is drawn
SOLID = const(32)  # added to a layer's colour
CONTINUED = const(64 + SOLID)
STAMP_OFFSET = const(64)  # keeps a stamp's edges positive. No stamp is larger than this
TILE_WIDTH = const(160)
TILE_HEIGHT = const(26)
LARGEST_PART = const(256)  # bytes, unless one layer has more
_MOST_CACHED = const(28)  # sprites


@micropython.viper
def draw(canvas, sprite, left: int, top: int, tint: int):
    """Paint a sprite with its top left corner here."""
    data, at, end = ptr8(sprite), 2, int(len(sprite))
    while at < end:
        colour, width, height = data[at], data[at + 3], data[at + 4]
        x, y, ink = left + data[at + 1], top + data[at + 2], tint if colour & TINT else colour & 15
        at += 5
        if colour & SOLID:
            canvas.rect(x, y, width, height, ink)
        else:
            canvas.mask(sprite, at, x, y, width, height, ink)
            at += (width + 7 >> 3) * height


@micropython.viper
def draw_stamps(canvas, stamps, sprites, left: int, top: int, clip):
    """Paint the stamps that reach into `clip`. Their places are counted from `left` and `top`."""
    data, at, end = ptr16(stamps), 0, int(len(stamps))
    left, top = left - STAMP_OFFSET, top - STAMP_OFFSET
    clip_left, clip_top = int(clip[0]), int(clip[1])
    clip_right, clip_bottom = int(clip[2]), int(clip[3])
    while at < end:
        x, y = left + data[at], top + data[at + 1]
        if (
            x < clip_right
            and y < clip_bottom
            and x + STAMP_OFFSET > clip_left
            and y + STAMP_OFFSET > clip_top
        ):
            sprite = sprites[data[at + 2] & 255]
            size = ptr8(sprite)
            if x + size[WIDTH] > clip_left and y + size[HEIGHT] > clip_top:
                draw(canvas, sprite, x, y, data[at + 2] >> 8)
        at += 3


def put_stamp(stamps: "array[int]", index: int, left: int, top: int, sprite: int, tint: int = 0) -> None:
    """Fill in one stamp of an array that was claimed whole."""
    stamps[3 * index], stamps[3 * index + 1] = left + STAMP_OFFSET, top + STAMP_OFFSET
    stamps[3 * index + 2] = sprite + 256 * tint


def new_stamps(count: int) -> "array[int]":
    return array("H", range(3 * count))  # from a range, an array is made in one piece and without a copy


def solid(width: int, height: int, colour: int) -> bytes:
    """A sprite that is one filled box."""
    return bytes((width, height, SOLID + colour, 0, 0, width, height))


class Sprites:
    """Sprites by name."""

    def __init__(self, pack: "AssetPack", most: int) -> None:
        """The latest are kept at hand, up to about `most` bytes. So pictures that show one share it."""
        self._pack, self._most = pack, most
        self.cache: dict[str, bytes] = {}

    def __getitem__(self, name: str) -> bytes:
        sprite = self.cache.get(name)
        if not sprite:
            sprite = self._pack.read(name, 0, 0, b"art/")
            if not sprite:
                raise KeyError(name)
            if len(self.cache) >= _MOST_CACHED or sum(map(len, self.cache.values())) > self._most:
                self.cache.clear()
            self.cache[name] = sprite
        return sprite
