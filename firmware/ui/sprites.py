"""Sprites: stacks of one-bit masks, each in one colour.

A sprite is bytes: its width and height, then its layers. A layer is its colour, x, y, width and height,
then its mask. A SOLID layer has none.
"""

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Canvas
    from firmware.ui.asset_pack import AssetPack

WIDTH = const(0)  # where a sprite has them
HEIGHT = const(1)
TINT = const(16)  # stands for the colour given when the sprite is drawn
SOLID = const(32)  # added to a layer's colour
TILE_WIDTH = const(160)
TILE_HEIGHT = const(26)
_MOST_CACHED = const(32)  # sprites, and bytes
_LARGEST_CACHED = const(256)


def draw(canvas: "Canvas", sprite: bytes, left: int, top: int, tint: int = 0) -> None:
    at, end = 2, len(sprite)
    while at < end:
        colour, width, height = sprite[at], sprite[at + 3], sprite[at + 4]
        x, y, ink = left + sprite[at + 1], top + sprite[at + 2], tint if colour & TINT else colour & 15
        at += 5
        if colour & SOLID:
            canvas.rect(x, y, width, height, ink)
        else:
            canvas.mask(sprite, at, x, y, width, height, ink)
            at += (width + 7 >> 3) * height


class Sprites:
    """Sprites by name."""

    def __init__(self, pack: "AssetPack") -> None:
        self._pack = pack
        self.cache: dict[str, bytes] = {}

    def __getitem__(self, name: str) -> bytes:
        sprite = self.cache.get(name)
        if not sprite:
            sprite = self._pack.read("art/" + name)
            if not sprite:
                raise KeyError(name)
            if len(self.cache) >= _MOST_CACHED:
                self.cache = {}
            if len(sprite) <= _LARGEST_CACHED:
                self.cache[name] = sprite
        return sprite
