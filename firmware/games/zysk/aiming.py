"""Moves the cursor among places on Zysk's chart."""

from firmware.ui import keys
from firmware.ui.cursor import aim, area_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.zysk.scenes import Scenes
    from firmware.ui.geometry import Point


def aim_on_chart(scenes: "Scenes", points: "list[Point]", index: int, key: int) -> "tuple[int, bool]":
    """Like `aim`, but a port's sign stands for the port.

    A finger first puts the cursor on a place, to see what it is worth. Its second tap chooses.
    """
    app = scenes.app
    port = area_at(scenes.signs.usual_boxes(), app.pointer) if key >= keys.POINT else -1
    if port >= 0:
        app.pointer = scenes.sea.at(port)
    found, is_chosen = aim(app, points, index, key)
    return found, is_chosen and not (key == keys.CLICK and app.is_touched and found != index)
