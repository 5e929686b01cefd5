"""Draws a headline, in type of twice the size."""

from firmware.ui.scene import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.scene import Scene
    from firmware.ui.stage import HeadlineItem, Stage

_DOUBLED = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"  # each four bits, as eight


def headline(scene: "Scene", words: str, y: int, colour: int) -> None:
    """Add a centred line of text, at twice the size if that fits."""
    stage = scene.stage
    width, height = 2 * len(words) * stage.font.width, 2 * stage.font.height
    if width > stage.width:
        scene.text(words, stage.width // 2, y + height // 4, colour, CENTRE)
    else:
        scene.add((paint_headline, (stage.width - width) // 2, y, width, height, words, colour))


def paint_headline(stage: "Stage", item: "HeadlineItem") -> None:
    _, x, y, _, height, words, colour = item
    font, mask = stage.font, bytearray(2 * height)
    for letter in words:
        start = font.find(ord(letter))
        for row in range(height):
            bits = font.bits[start + row // 2]
            mask[2 * row], mask[2 * row + 1] = _DOUBLED[bits >> 4], _DOUBLED[bits & 15]
        stage.canvas.mask(mask, 0, x, y, 16, height, colour)
        x += 2 * font.width
