"""What a mouse or a finger does on Zysk's chart."""

from firmware.ui import keys
from firmware.ui.geometry import within_reach
from firmware.ui.sprites import STAMP_OFFSET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.games.zysk.scenes import Scenes
    from firmware.ui.geometry import Point


def point_at(
    scenes: "Scenes", points: "list[Point]", index: int, key: int, in_bars: "Sequence[Point]"
) -> "tuple[int, bool]":
    """See `aim_on_chart`. A port's marks stand for the port.

    A click on an arrow only brings its place into sight.
    A finger first puts the cursor on a place, to see what it is worth. Its second tap chooses.
    """
    app, sea, count = scenes.app, scenes.sea, len(points) - len(in_bars)
    shown = [sea.within(point) for point in points[:count]] + list(in_bars)
    found = within_reach(app, shown, app.pointer)
    for port, spots in enumerate(sea.spots):
        x, y = point = sea.at(port)
        marks = [(x + spots[at], y + spots[at + 1]) for at in range(0, len(spots), 2)]
        pointer = app.pointer[0] + STAMP_OFFSET, app.pointer[1] + STAMP_OFFSET
        if found < 0 and marks and point in shown and within_reach(app, marks, pointer) >= 0:
            found = shown.index(point)
    if found < 0:
        return index, False
    if found < count and shown[found] != points[found]:
        return found if key == keys.CLICK else index, False
    return found, key == keys.CLICK and (found == index or not app.is_touched)
