"""Finds a free place for a label, as near as can be to the mark that it names."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from host_sim.games.drawing.map_geometry import Box, Mark, Scatter, bearing, box_at, polar, steps_along
from host_sim.games.drawing.points import Point

_DIRECTIONS = sorted(range(24), key=lambda turn: (turn % 6 > 0, turn % 3 > 0, turn % 12 == 0, -turn))
_STEP = 6  # pixels between the points that stand for a line
_CLEARANCE = 3
# A fault counts as much as a leader line that is longer by this many pixels.
_LINE_COVERED = 25.0  # for each step of the line
_LEADER_HIDDEN = 5  # for each pixel of the leader
_LOST_LEADER = 200  # the most, however much of it is hidden
_FURTHEST_SEARCH = 80  # pixels beyond the nearest free place


class Label(NamedTuple):
    box: Box
    leader: list[Point]  # from the mark's outline to the box


class LabelPlacer:
    """Labels never cover a solid or each other. They cover a line only if that saves a long leader."""

    def __init__(self, solids: Iterable[Box], lines: Iterable[Sequence[Point]]) -> None:
        self._solids = list(solids)
        self._lines = Scatter()
        for line in lines:
            self._add_line(line)

    def place(self, mark: Mark, width: float, height: float, least_gap: float) -> Label:
        best, lowest, gap = None, math.inf, least_gap
        furthest = math.inf
        while best is None or gap < min(lowest, furthest):
            around = mark.box.grown(mark.reach + gap + max(width, height) + _CLEARANCE)
            solids = [solid for solid in self._solids if solid.meets(around)]
            for label in _candidates(mark, width, height, gap):
                if (cost := gap + self._faults(label, solids, lowest - gap)) < lowest - 0.01:
                    best, lowest, furthest = label, cost, min(furthest, gap + _FURTHEST_SEARCH + height)
            gap += max(8, gap / 6)
        self._solids.append(best.box)
        self._add_line(best.leader)
        return best

    def _add_line(self, line: Sequence[Point]) -> None:
        points = steps_along(line, _STEP)
        self._lines.add((round(x / _STEP) * _STEP, round(y / _STEP) * _STEP) for x, y in points)

    def _faults(self, label: Label, solids: list[Box], too_many: float) -> float:
        room = label.box.grown(_CLEARANCE)
        if any(map(room.meets, reversed(solids))):  # the latest labels are the likeliest to be in the way
            return math.inf
        cost = _LINE_COVERED * sum(1 for _ in self._lines.inside(room))
        if cost >= too_many:
            return cost
        start, end = label.leader
        too_many = min(too_many, cost + _LOST_LEADER)
        span = Box(*map(min, start, end), *map(max, start, end))
        for solid in filter(span.meets, solids):
            if (hidden := solid.covers(start, end)) and solid.nearest(start) != start:
                cost += _LEADER_HIDDEN * max(hidden, _STEP)
                if cost >= too_many:
                    return too_many
        return cost


def _candidates(mark: Mark, width: float, height: float, gap: float) -> Iterator[Label]:
    """Places all round the mark: first above, below and beside it, then those between."""
    for turn in _DIRECTIONS:
        angle = math.tau * turn / len(_DIRECTIONS)
        x, y = polar(mark.at, angle, mark.reach + gap)
        across, down = (max(-1, min(1, 2 * part)) for part in (math.cos(angle), math.sin(angle)))
        box = box_at((x + across * width / 2, y + down * height / 2), width, height)
        end = box.nearest(mark.at)
        angle = bearing(mark.at, end)
        yield Label(box, [polar(mark.at, angle, mark.edge(angle)), end])
