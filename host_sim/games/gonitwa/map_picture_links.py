"""Finds the course of each arrow in a Gonitwa map's picture, and a place of its own for each head.

Round each field lies a yard, which no other field's yard overlaps. The heads that point at a field stand
side by side in its yard, and other arrows keep out of it where they can.
"""

import math
from collections import Counter
from itertools import accumulate, pairwise
from typing import NamedTuple

from host_sim.games.drawing.map_geometry import Mark, bearing, between, box_round, nearest_on, polar, toward
from host_sim.games.drawing.points import Point

_HEAD_HALF_WIDTH = 0.36  # as a share of its length
# The room that a link needs on either side where it meets a field, as a share of a head's length.
_HEAD_ROOM, _TAIL_ROOM = 0.46, 0.2
_SWERVES = [math.radians(side * degrees) for degrees in range(8, 65, 8) for side in (1, -1)]
_WIDEST_BOW = 320  # pixels, for an arc that leaves its chord at about 45 degrees
_DEEPEST_DETOUR = 7


class Yard(NamedTuple):
    mark: Mark
    head: float  # the length of the heads that point at this field

    @property
    def radius(self) -> float:
        return self.mark.reach + self.head


class Link(NamedTuple):
    """One arrow, or the two that join the same fields."""

    ends: tuple[int, int]
    line: list[Point]
    heads: dict[int, list[Point]]  # for each field that is pointed at, a triangle that begins with its tip


class _Door(NamedTuple):
    """The direction in which a link leaves a field, and the angle that it needs on either side."""

    angle: float
    half: float


def reach_for_links(field: int, arrows: list[list[int]], head: float) -> float:
    """The reach of the smallest mark round which all of a field's heads and tails fit."""
    heads = sum(field in targets for targets in arrows)
    tails = sum(field not in arrows[target] for target in arrows[field])
    return ((heads * _HEAD_ROOM + tails * _TAIL_ROOM) * head / math.pi - head) * math.sqrt(2)


def draw_links(yards: list[Yard], arrows: list[list[int]]) -> list[Link]:
    pairs = {(min(a, b), max(a, b)) for a, targets in enumerate(arrows) for b in targets}
    ordered = sorted(pairs, key=lambda ends: (math.dist(*(yards[end].mark.at for end in ends)), ends))
    doors: list[dict[int, _Door]] = [{} for _ in yards]
    near = {ends: _near(yards, *ends) for ends in ordered}
    for a, b in ordered:
        halves = _half(yards[a], a in arrows[b]), _half(yards[b], b in arrows[a])
        doors[a][b], doors[b][a] = _best_doors(yards[a], yards[b], halves, near[a, b], (doors[a], doors[b]))
    angles = [_spread(field_doors) for field_doors in doors]
    lanes: Counter[Yard] = Counter()
    links = []
    for a, b in ordered:
        line = _curve(yards[a], angles[a][b], yards[b], angles[b][a])
        if any(depth > yard.head / 2 for yard, depth in _intrusions(line, near[a, b])):
            others = [yard for field, yard in enumerate(yards) if field not in (a, b)]
            line = _woven(line, others, lanes)
        heads, stops = {}, []
        for end, other in (a, b), (b, a):
            mark, angle = yards[end].mark, angles[end][other]
            stop = tip = polar(mark.at, angle, mark.edge(angle))
            if end in arrows[other]:
                length = yards[end].head
                stop = polar(tip, angle, 0.9 * length)
                barbs = (toward(tip, stop, length, side * _HEAD_HALF_WIDTH * length) for side in (-1, 1))
                heads[end] = [tip, *barbs]
            stops.append(stop)
        links.append(Link((a, b), [stops[0], *line, stops[1]], heads))
    return links


def _half(yard: Yard, pointed_at: bool) -> float:
    narrowest = min(yard.mark.edge(0), yard.mark.edge(math.pi / 4))
    return math.atan2(yard.head * (_HEAD_ROOM if pointed_at else _TAIL_ROOM), narrowest + yard.head)


def _near(yards: list[Yard], a: int, b: int) -> list[Yard]:
    """The other yards that a curve between two fields might touch."""
    start, end = yards[a].mark.at, yards[b].mark.at
    middle, span = between(start, end, 0.5), 0.6 * math.dist(start, end)
    return [
        yard
        for field, yard in enumerate(yards)
        if field not in (a, b) and math.dist(yard.mark.at, middle) < span + yard.radius
    ]


def _best_doors(
    start: Yard,
    end: Yard,
    halves: tuple[float, float],
    near: list[Yard],
    taken: tuple[dict[int, _Door], dict[int, _Door]],
) -> tuple[_Door, _Door]:
    """Choose the flattest arc that passes clear of other fields and of the links that are already there."""
    ahead, length = bearing(start.mark.at, end.mark.at), math.dist(start.mark.at, end.mark.at)
    choices = []
    lowest = math.inf
    for swerve in 0, *_SWERVES:
        cost = abs(swerve) * (1 + length / (12 * start.radius))  # a long arc strays further
        if cost >= lowest:
            break
        pair = _Door(ahead + swerve, halves[0]), _Door(ahead + math.pi - swerve, halves[1])
        for door, others in zip(pair, taken, strict=True):
            cost += 2 * sum(_overlap(door, other) for other in others.values())
        for yard in near:
            if cost >= lowest:
                break
            depth = yard.radius + 2 - _from_arc(start.mark.at, ahead, length, swerve, yard.mark.at)
            if depth > 0:
                cost += 4 if depth > yard.head / 2 else 0.2 + depth / yard.head
        choices.append((cost, pair))
        lowest = min(lowest, cost)
    return min(choices, key=lambda choice: choice[0])[1]


def _overlap(door: _Door, other: _Door) -> float:
    return max(0, door.half + other.half - abs(math.remainder(door.angle - other.angle, math.tau)))


def _from_arc(start: Point, ahead: float, length: float, swerve: float, point: Point) -> float:
    """The distance of a point from an arc that leaves its chord at the angle `swerve`."""
    dx, dy = point[0] - start[0], point[1] - start[1]
    along = dx * math.cos(ahead) + dy * math.sin(ahead) - length / 2
    aside = (dy * math.cos(ahead) - dx * math.sin(ahead)) * math.copysign(1, swerve)
    if not swerve:
        return math.hypot(max(0, abs(along) - length / 2), aside)
    radius = length / 2 / math.sin(abs(swerve))
    rise = aside + radius * math.cos(swerve)
    if abs(math.atan2(along, rise)) > abs(swerve):
        return math.hypot(abs(along) - length / 2, aside)
    return abs(math.hypot(along, rise) - radius)


def _spread(doors: dict[int, _Door]) -> dict[int, float]:
    """Turn a field's doors, as little as will do, until each has the room that it needs."""
    order = sorted(doors, key=lambda other: doors[other].angle % math.tau)
    if not order:
        return {}
    angles = [doors[other].angle % math.tau for other in order]
    needs = [doors[one].half + doors[other].half for one, other in pairwise([*order, order[0]])]
    squeeze = min(1, math.tau / sum(needs))
    offsets = [squeeze * offset for offset in accumulate(needs, initial=0.0)]
    # Without the room that they need, the doors must only be in order. Three laps stand for the circle.
    slack = math.tau - offsets[-1]
    runs: list[tuple[float, int]] = []  # the mean and the size of each run of doors that touch
    for lap in -1, 0, 1:
        for angle, offset in zip(angles, offsets, strict=False):
            mean, size = angle - offset + lap * slack, 1
            while runs and runs[-1][0] > mean:
                before, count = runs.pop()
                mean, size = (mean * size + before * count) / (size + count), size + count
            runs.append((mean, size))
    means = [mean for mean, size in runs for _ in range(size)][len(order) :]
    return {other: min(means[door], means[0] + slack) + offsets[door] for door, other in enumerate(order)}


def _curve(start: Yard, leaving: float, end: Yard, arriving: float) -> list[Point]:
    """A smooth curve from one yard to another, which points at each field's centre."""
    first, last = polar(start.mark.at, leaving, start.radius), polar(end.mark.at, arriving, end.radius)
    swerve = abs(math.remainder(leaving - arriving + math.pi, math.tau)) / 2
    if swerve < 1e-6 and abs(math.remainder(leaving - bearing(first, last), math.tau)) < 1e-6:
        return [first, last]
    pull = math.dist(first, last) / (3 * math.cos(swerve / 2) ** 2)  # this makes it nearly an arc
    controls = [first, polar(first, leaving, pull), polar(last, arriving, pull), last]
    steps = min(32, 8 + round(pull / 12))
    line = []
    for step in range(steps + 1):
        share = (1 - math.cos(math.pi * step / steps)) / 2  # the points are closest near the ends
        points = controls
        while len(points) > 1:
            points = [between(*leg, share) for leg in pairwise(points)]
        line.append(points[0])
    return _flattened(line, _WIDEST_BOW * (0.2 + swerve))


def _flattened(line: list[Point], limit: float) -> list[Point]:
    """Press a bow that strays further than `limit` toward its chord. Its ends keep their directions."""
    feet = [nearest_on(line[0], line[-1], point) for point in line]
    if max(map(math.dist, feet, line)) <= limit:
        return line
    return [
        toward(foot, point, limit * math.tanh(math.dist(foot, point) / limit))
        for foot, point in zip(feet, line, strict=True)
    ]


def _intrusions(line: list[Point], yards: list[Yard]) -> list[tuple[Yard, float]]:
    """The yards that a line enters, each with the depth to which it does."""
    found = []
    left, top, right, bottom = box_round(line)
    legs = [(start, end, math.dist(start, end)) for start, end in pairwise(line)]
    for yard in yards:
        at = yard.mark.at
        radius = yard.radius
        if left - radius < at[0] < right + radius and top - radius < at[1] < bottom + radius:
            gaps = (
                math.dist(nearest_on(start, end, at), at)
                for start, end, length in legs
                if math.dist(start, at) < length + radius
            )
            if (gap := min(gaps, default=radius)) < radius:
                found.append((yard, radius - gap))
    return found


def _woven(curve: list[Point], yards: list[Yard], lanes: Counter[Yard]) -> list[Point]:
    """Lead a curve round each field in its way. Links that pass the same field take different lanes."""
    clear = [
        point
        for point in curve[1:-1]
        if all(math.dist(point, yard.mark.at) > 1.3 * yard.radius for yard in yards)
    ]
    stops = [curve[0], *clear[1:-1:4], curve[-1]]
    line = stops[:1]
    for start, end in pairwise(stops):
        line += _detour(start, end, yards, lanes, _DEEPEST_DETOUR)
    cut = min(yard.radius for yard, _ in _intrusions(curve, yards))
    for _ in range(3):  # each pass cuts the corners off
        inner = [
            toward(corner, side, min(cut, math.dist(corner, side) / 4))
            for before, corner, after in zip(line, line[1:], line[2:], strict=False)
            for side in (before, after)
        ]
        line = [line[0], *inner, line[-1]]
    return line


def _detour(start: Point, end: Point, yards: list[Yard], lanes: Counter[Yard], depth: int) -> list[Point]:
    """The corners, after `start`, of a way to `end` that keeps out of the yards."""
    entered = [pair for pair in _intrusions([start, end], yards) if pair[1] > pair[0].head / 4]
    if not entered or not depth:
        return [end]
    yard = max(entered, key=lambda pair: pair[1])[0]
    at, ahead = yard.mark.at, bearing(start, end)
    side = -1 if math.sin(bearing(start, at) - ahead) > 0 else 1
    corner = polar(at, ahead + side * math.pi / 2, yard.radius * (1.12 + 0.12 * (lanes[yard] % 4)))
    lanes[yard] += 1
    return _detour(start, corner, yards, lanes, depth - 1) + _detour(corner, end, yards, lanes, depth - 1)
