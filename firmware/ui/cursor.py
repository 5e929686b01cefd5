"""Moving a cursor among points that lie anywhere, with a d-pad, two buttons or a mouse."""

from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from firmware.ui.context import AppContext
    from firmware.ui.stage import Edges

    Point = tuple[int, int]

STEPS = {keys.UP: (0, -1), keys.DOWN: (0, 1), keys.LEFT: (-1, 0), keys.RIGHT: (1, 0)}


def steer(app: "AppContext", points: "list[Point]", index: int, key: int) -> int:
    """Where a key takes the cursor from `points[index]`.

    The d-pad goes to the nearest point in that quarter of the compass, which reaches all points.
    Where there is none it goes round the list. Two buttons always go round the list.
    """
    if key not in STEPS:
        return index
    found = toward(points, points[index], key) if app.has_pad else -1
    return (index + sum(STEPS[key])) % len(points) if found < 0 else found


def aim(
    app: "AppContext", points: "list[Point]", index: int, key: int, areas: "Iterable[Edges] | None" = None
) -> "tuple[int, bool]":
    """Where a key or the pointer takes the cursor, and whether that chooses it.

    The pointer acts only inside a point's area. Without `areas`, that is a circle of a finger's size.
    """
    if key < keys.POINT:
        return steer(app, points, index, key), key == keys.A
    found = within_reach(app, points, app.pointer) if areas is None else area_at(areas, app.pointer)
    return (index, False) if found < 0 else (found, key == keys.CLICK)


def within_reach(app: "AppContext", points: "list[Point]", place: "Point") -> int:
    """The nearest point, or -1 if a finger at this place would not touch it."""
    found = nearest(points, place)
    distance = (points[found][0] - place[0]) ** 2 + (points[found][1] - place[1]) ** 2
    return found if distance < app.stage.bar**2 else -1


def area_at(areas: "Iterable[Edges]", place: "Point") -> int:
    for index, (left, top, right, bottom) in enumerate(areas):
        if left <= place[0] < right and top <= place[1] < bottom:
            return index
    return -1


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


def spread(points: "list[Point]") -> "list[Point]":
    """Move apart any points that coincide, so that a cursor can reach each. Returns the same list."""
    for index in range(len(points)):
        while points.index(points[index]) < index:
            points[index] = points[index][0] + 1, points[index][1]
    return points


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
