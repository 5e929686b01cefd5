"""Moving a cursor among points that lie anywhere, with a d-pad, two buttons or a mouse."""

from firmware.ui import keys
from firmware.ui.geometry import STEPS, toward, within_reach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from firmware.ui.context import AppContext
    from firmware.ui.geometry import Point
    from firmware.ui.stage import Edges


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


def area_at(areas: "Iterable[Edges]", place: "Point") -> int:
    for index, (left, top, right, bottom) in enumerate(areas):
        if left <= place[0] < right and top <= place[1] < bottom:
            return index
    return -1


def spread(points: "list[Point]") -> "list[Point]":
    """Move apart any points that coincide, so that a cursor can reach each. Returns the same list."""
    for index in range(len(points)):
        while points.index(points[index]) < index:
            points[index] = points[index][0] + 1, points[index][1]
    return points
