"""Moves the cursor among places on Zysk's chart, and points to those that are out of sight."""

from firmware.ui import keys
from firmware.ui.cursor import aim, spread
from firmware.ui.geometry import bearing, within_reach
from firmware.ui.sprites import STAMP_OFFSET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.games.zysk.scenes import Scenes
    from firmware.games.zysk.sea import Sea
    from firmware.ui.geometry import Point
    from firmware.ui.scene import Scene


def add_arrows(scene: "Scene", sea: "Sea", places: "Sequence[int]") -> "list[Point]":
    """An arrow at the chart's edge stands for each place beyond it. Returns each place's point to aim at."""
    points = [sea.at(place) for place in places]
    beyond = [point for point in points if sea.within(point) != point]
    for way in range(8 if beyond else 0):
        scene.stamps(f"beyond-{way}", [sea.within(at) for at in beyond if bearing(sea.within(at), at) == way])
    return spread(points)


def add_all(scene: "Scene", sea: "Sea", name: str, places: "Sequence[int]") -> None:
    """Add a sprite on each of these places that is in sight."""
    scene.stamps(name, [point for point in map(sea.at, places) if sea.within(point) == point])


def aim_on_chart(
    scenes: "Scenes", points: "list[Point]", index: int, key: int, in_bars: "Sequence[Point]" = ()
) -> "tuple[int, bool]":
    """Like `aim`, among the points and then those in the bars. A port's marks stand for the port.

    A finger first puts the cursor on a place, to see what it is worth. Its second tap chooses.
    A click on an arrow only brings its place into sight.
    """
    app, sea, targets = scenes.app, scenes.sea, points + list(in_bars)
    if key < keys.POINT:
        return aim(app, targets, index, key)
    shown = [sea.within(point) for point in points] + list(in_bars)
    found = within_reach(app, shown, app.pointer)
    for port, spots in enumerate(sea.spots):
        x, y = point = sea.at(port)
        marks = [(x + spots[at], y + spots[at + 1]) for at in range(0, len(spots), 2)]
        pointer = app.pointer[0] + STAMP_OFFSET, app.pointer[1] + STAMP_OFFSET
        if found < 0 and marks and point in shown and within_reach(app, marks, pointer) >= 0:
            found = shown.index(point)
    if found < 0 or (key == keys.POINT and shown[found] != targets[found]):
        return index, False
    is_seen = shown[found] == targets[found] and (found == index or not app.is_touched)
    return found, key == keys.CLICK and is_seen
