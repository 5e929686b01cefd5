"""Works out where each key of the d-pad leads from each field of a board."""

import cmath
import math
import statistics

from firmware.ui import keys
from firmware.ui.geometry import STEPS
from host_sim.games.graph import reachable

WIDEST_ANGLE = 60  # degrees between a key's direction and the way that the cursor goes
_KEYS = (keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT)
_SLANT_COST = 0.38  # A field at 45 degrees counts as so much further off. On a grid it still beats a leap.
_LANE_COST = 0.15
_REPAIRS_TRIED = 4  # for each key of each field


def steps_table(points: list[tuple[int, int]]) -> bytes:
    """Four fields for each field. A key leads to the nearest field that lies well in its direction.

    Where that would leave a field out of reach, or without a way back, a key takes a further choice.
    """
    places = [complex(*point) for point in points]
    lane = statistics.median(min(abs(one - other) for other in places if other != one) for one in places)
    lanes = {key: _lanes(places, key, lane) for key in _KEYS}
    choices = [
        _choices(places, field, key, lane, lanes[key]) for field in range(len(places)) for key in _KEYS
    ]
    steps = [ranked[0][1] if ranked else slot // 4 for slot, ranked in enumerate(choices)]
    repairs = sorted(
        (cost / ranked[0][0], slot, target)
        for slot, ranked in enumerate(choices)
        for cost, target in ranked[1 : 1 + _REPAIRS_TRIED]
    )
    linked = _linked(steps)
    while linked < 2 * len(places):
        for _, slot, target in repairs:
            tried = [*steps[:slot], target, *steps[slot + 1 :]]
            if _linked(tried) > linked:
                steps, linked = tried, _linked(tried)
                break
        else:
            return b""  # The handheld then looks for the nearest field itself, at each press.
    return bytes(steps)


def _lanes(places: list[complex], key: int, lane: float) -> list[int]:
    """For each field, the number of its lane. Lanes are this wide, and run in the key's direction."""
    across = [place.imag if STEPS[key][0] else place.real for place in places]
    edge = min(across)
    return [math.floor((each - edge) / lane + 0.25) for each in across]


def _choices(
    places: list[complex], field: int, key: int, lane: float, lanes: list[int]
) -> list[tuple[float, int]]:
    """The cost and number of each field in a key's direction, the best first.

    Among hexagons, two fields lie equally well. Preferring the one in the same lane makes a held key
    zigzag along a line, and makes the opposite key lead back.
    """
    way = complex(*STEPS[key])
    origin, ranked = places[field], []
    for target, place in enumerate(places):
        line = (place - origin) / way
        if line.real > 0 and (angle := abs(math.degrees(cmath.phase(line)))) <= WIDEST_ANGLE:
            changes_lane = lanes[target] != lanes[field] and abs(line.imag) < 0.75 * lane
            cost = abs(line) * (1 + _SLANT_COST * (angle / 45) ** 2 + _LANE_COST * changes_lane)
            ranked.append((round(cost, 6), target))
    return sorted(ranked)


def _linked(steps: list[int]) -> int:
    """How many fields can be reached from the first, plus how many can reach it."""
    onward = [steps[slot : slot + 4] for slot in range(0, len(steps), 4)]
    back: list[list[int]] = [[] for _ in onward]
    for slot, target in enumerate(steps):
        back[target].append(slot // 4)
    return len(reachable(0, onward)) + len(reachable(0, back))
