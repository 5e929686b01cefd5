"""Gonitwa boards of 102 fields as a printer might print them, measured with a ruler in millimetres."""

import cmath
import json
import math
import random

FIELDS = 102


def _rings(rng):
    counts = rng.choice(((6, 14, 20, 28, 34), (1, 7, 14, 20, 26, 34), (18, 24, 28, 32), (30, 34, 38)))
    return [
        cmath.rect(count * (count > 1), math.tau * step / count) for count in counts for step in range(count)
    ]


def _spiral(rng):
    apart, angle, places = rng.uniform(1, 1.6), rng.uniform(4, 9), []
    for _ in range(FIELDS):
        radius = apart * angle / math.tau
        places.append(cmath.rect(radius, angle))
        angle += 1 / math.hypot(radius, apart / math.tau)
    return places


def _hexagon_cells():
    return [complex(x + y % 2 / 2, y * math.sqrt(3) / 2) for x in range(-14, 15) for y in range(-14, 15)]


def _hexagons(rng):
    squash = rng.uniform(1, 2)
    return sorted(_hexagon_cells(), key=lambda at: math.hypot(at.real, at.imag * squash))[:FIELDS]


def _star(rng):
    arms, depth = rng.choice((4, 5, 6)), rng.uniform(0.6, 1.3)

    def reach(at):
        aside = abs((cmath.phase(at * 1j) * arms / math.tau + 0.5) % 1 - 0.5)
        return abs(at) * (1 + 2 * depth * aside)

    return sorted(_hexagon_cells(), key=reach)[:FIELDS]


def _spokes(rng):
    """A cobweb, whose fields crowd together toward its centre."""
    inner = rng.uniform(1.6, 3)
    return [cmath.rect(inner + ring, math.tau * spoke / 17) for ring in range(6) for spoke in range(17)]


def _uneven(rng):
    """Fields that were scattered by hand, closer together on the left than on the right."""
    width, places = rng.uniform(1, 1.6), []
    while len(places) < FIELDS:
        at = complex(rng.uniform(0, width), rng.random())
        if all(abs(at - other) > math.sqrt(width) * (0.05 + 0.04 * at.real / width) for other in places):
            places.append(at)
    return places


def _wide_grid(rng):
    columns = rng.choice((13, 15, 17))
    return [complex(*divmod(cell, columns)[::-1]) for cell in range(FIELDS)]


SHAPES = {
    shape.__name__[1:]: shape for shape in (_rings, _spiral, _hexagons, _star, _spokes, _uneven, _wide_grid)
}


def printed_board(shape, seed, unit=1, origin=0):
    """The board as TOML. Each place is up to a millimetre off, and is then divided by `unit`."""
    rng = random.Random(f"{shape} {seed}")
    places = SHAPES[shape](rng)
    scale = 340 / max(abs(one - other) for one in places for other in places)
    places = [at * scale + complex(rng.uniform(-0.5, 0.5), rng.uniform(-0.5, 0.5)) for at in places]
    corner = complex(min(at.real for at in places), min(at.imag for at in places))
    arrows = _arrows(rng, places)
    downward = sorted(range(FIELDS), key=lambda field: places[field].imag)
    lines = ['game = "gonitwa"', f'name = "{shape} {seed}"', "[fields]"]
    for field, at in enumerate(places):
        rank = downward.index(field)
        zone = "green" if rank < 30 else "violet" if rank >= FIELDS - 30 else "neutral"
        x, y = ((round(number) + origin) / unit for number in ((at - corner).real, (at - corner).imag))
        to = json.dumps([end + 1 for end in arrows[field]])
        lines.append(f'{field + 1} = {{ at = [{x:g}, {y:g}], zone = "{zone}", to = {to} }}')
    return "\n".join(lines) + "\n"


def _arrows(rng, places):
    """Arrows join neighbours that have no field between them. They mostly run round the centre."""
    centre, arrows = sum(places) / len(places), [[] for _ in places]
    for one, start in enumerate(places):
        for other, end in enumerate(places[:one]):
            middle, radius = (start + end) / 2, abs(end - start) / 2
            if all(abs(at - middle) > 1.2 * radius for at in places if at not in (start, end)):
                is_forward = (((end - start) / (middle - centre or 1)).imag > 0) == (rng.random() < 0.8)
                origin, target = (one, other) if is_forward else (other, one)
                arrows[origin].append(target)
                if rng.random() < 0.08:
                    arrows[target].append(origin)
    for field, at in enumerate(places):
        nearest = min(
            (other for other in range(FIELDS) if other != field), key=lambda other: abs(places[other] - at)
        )
        arrows[field] = arrows[field] or [nearest]
        if not any(field in ends for ends in arrows):
            arrows[nearest].append(field)
    return arrows
