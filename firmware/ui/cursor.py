"""Moving a cursor among points that lie anywhere, with a d-pad, two buttons or a mouse."""

from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.context import AppContext

    Point = tuple[int, int]

STEPS = {keys.UP: (0, -1), keys.DOWN: (0, 1), keys.LEFT: (-1, 0), keys.RIGHT: (1, 0)}


def steer(app: "AppContext", points: "list[Point]", index: int, key: int, cycle: bool = True) -> int:
    """Where a key or the mouse takes the cursor from `points[index]`.

    The d-pad goes to the nearest point in that quarter of the compass, which reaches all points.
    Where there is none it goes round the list, if `cycle`. Two buttons always go round the list.
    """
    if key in (keys.POINT, keys.CLICK):
        return nearest(points, app.pointer)
    if key not in STEPS:
        return index
    found = toward(points, points[index], key) if app.has_pad else -1
    if found < 0 and (cycle or not app.has_pad):
        return (index + sum(STEPS[key])) % len(points)
    return index if found < 0 else found


def toward(points: "list[Point]", origin: "Point", key: int) -> int:
    """Return the nearest point that lies within 45 degrees of the key's direction, or -1."""
    right, down = STEPS[key]
    left, top = origin
    found, least = -1, 0
    for index, (x, y) in enumerate(points):
        along = (x - left) * right + (y - top) * down
        if along > 0:
            across = abs(y - top if right else x - left)
            if across <= along:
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
