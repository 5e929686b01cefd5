"""Distances and directions between points on the screen."""

from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.context import AppContext

    Point = tuple[int, int]

STEPS = {keys.UP: (0, -1), keys.DOWN: (0, 1), keys.LEFT: (-1, 0), keys.RIGHT: (1, 0)}


def toward(points: "list[Point]", origin: "Point", key: int) -> int:
    """Return the nearest point that lies within 45 degrees of the key's direction, or -1.

    A diagonal belongs to one key only. Otherwise two points on one could hide a third from each other.
    """
    right, down = STEPS[key]
    left, top = origin
    found, least = -1, 0
    for index, (x, y) in enumerate(points):
        along = (x - left) * right + (y - top) * down
        if along > 0:
            across = (y - top) * right - (x - left) * down
            if -along < across <= along:
                distance = along * along + across * across
                if found < 0 or distance < least:
                    found, least = index, distance
    return found


def nearest(points: "list[Point]", origin: "Point") -> int:
    distances = [(x - origin[0]) ** 2 + (y - origin[1]) ** 2 for x, y in points]
    return distances.index(min(distances))


def within_reach(app: "AppContext", points: "list[Point]", place: "Point") -> int:
    """The nearest point, or -1 if a finger at this place would not touch it."""
    found = nearest(points, place)
    distance = (points[found][0] - place[0]) ** 2 + (points[found][1] - place[1]) ** 2
    return found if distance < app.stage.bar**2 else -1


def bearing(origin: "Point", target: "Point") -> int:
    """Return one of eight directions: 0 is right, 1 is down and right, and so on clockwise."""
    right, down = target[0] - origin[0], target[1] - origin[1]
    if 5 * abs(down) <= 2 * abs(right):
        return 0 if right >= 0 else 4
    if 5 * abs(right) <= 2 * abs(down):
        return 2 if down > 0 else 6
    if down > 0:
        return 1 if right > 0 else 3
    return 7 if right > 0 else 5


def between(origin: "Point", target: "Point", part: int, whole: int) -> "Point":
    return (
        origin[0] + (target[0] - origin[0]) * part // whole,
        origin[1] + (target[1] - origin[1]) * part // whole,
    )
