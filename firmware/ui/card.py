"""The card on which a dialog, or a game, puts a few lines before the player."""

from firmware.ui.palette import INK, RED, WHITE
from firmware.ui.scene import CENTRE
from firmware.ui.sprites import HEIGHT
from firmware.ui.words import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.context import AppContext
    from firmware.ui.scene import Scene


def card(app: "AppContext", under: "Scene | None", text: str, sprite: str = "", tint: int = INK) -> "Scene":
    """Make a scene with a card in the middle of the screen, which has a picture over its text."""
    stage, scene = app.stage, app.scene(under)
    if not under:
        scene.page("PRL Pocket")
    lines = wrap(text, stage.columns - 2)
    picture = stage.sprites[sprite][HEIGHT] + stage.margin if sprite else 0
    height = picture + len(lines) * stage.line + 4 * stage.margin
    x, y, width = stage.margin, (stage.height - height) // 2, stage.width - 2 * stage.margin
    scene.panel(x, y, width, height, RED)
    scene.box(x + 3, y + 3, width - 6, height - 6, WHITE)
    y += 2 * stage.margin
    if sprite:
        scene.sprite(sprite, stage.width // 2, y + picture // 2, tint)
    scene.lines(lines, stage.width // 2, y + picture + 1, INK, CENTRE)
    return scene
