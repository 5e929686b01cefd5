"""Pictures of goods and of seats within the lines under Zysk's chart."""

from engine.zysk.constants import COLOURS
from firmware.games.zysk.signs import TILES
from firmware.ui.palette import INK
from firmware.ui.words import NO_BREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.zysk.table import Table
    from firmware.games.zysk.names import Names
    from firmware.ui.scene import Scene

# A picture is two letters wide: one of these and a space. They are the goods, and then the seats.
_PICTURES = "\x0e", "\x0f", "\x10", "\x11", "\x12", "\x13", "\x14"


def picture_of(number: int) -> str:
    """The picture of a colour of goods, or of the seat `number - 3`."""
    return _PICTURES[number] + NO_BREAK


def goods_pictures(counts: "Sequence[int]") -> str:
    """Each kind of goods of which there is any, after its count."""
    return "".join([str(counts[colour]) + picture_of(colour) for colour in COLOURS if counts[colour]])


def offer(names: "Names", table: "Table", port: int) -> str:
    """A port's name, and what lies there."""
    goods = goods_pictures(table.stock_in(port))
    return names.words("has" if goods else "has-nothing", names.port(port), goods)


def write(scene: "Scene", names: "Names", lines: "list[str]", top: int) -> None:
    """Add lines of text, with any pictures in them, to a panel that begins at `top`."""
    stage, font = scene.stage, scene.stage.font
    x, y = stage.margin + (font.width + 1) * 3 // 4, top + 1
    for line in lines:
        for number, letter in enumerate(_PICTURES):
            if letter in line:
                sprite, tint = (TILES[number], INK) if number < 3 else names.piece("badge", number - 3)
                at = line.find(letter)
                while at >= 0:
                    scene.sprite(sprite, x + at * font.width, y + font.height // 2, tint)
                    at = line.find(letter, at + 1)
                line = line.replace(letter, " ")
        scene.text(line, stage.margin, y)
        y += stage.line
