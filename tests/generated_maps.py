"""Valid maps from a seed, as TOML text. They reach every limit of the format, and few are square."""

import json
import random

from host_sim.games.zysk.map_format import LONGEST_ROUTE, MOST_SEA_FIELDS
from host_sim.maps import parse_map

_NEIGHBOURS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
_NAMES = ("Gdańsk", "Świnoujście", "Kołobrzeg", "Ustka", "Hel", "Łeba", "São Paulo", "Rio de Janeiro", "Aden")


def compiled(text):
    """The Map of a typed one."""
    return parse_map(text.splitlines(), "generated.toml")


def gonitwa_map(seed, size=None, connected=None):
    """Fields on a grid with holes. Unless `connected`, some may be traps or out of reach."""
    rng = random.Random(seed)
    size = size or rng.choice((30, 128, rng.randint(31, 127), rng.randint(31, 60)))
    connected = rng.random() < 0.7 if connected is None else connected
    width = rng.choice((3, 5, 8, 11, 16, 24))
    places = _winding_places(rng, size, width)
    numbers = {place: number for number, place in enumerate(places)}
    ids = [rng.choice(("{}", "f{}", "Pole{:04}")).format(number + 1) for number in range(size)]
    green = rng.randint(15, size - 15)
    violet = rng.randint(15, size - green)
    zones = ["green"] * green + ["neutral"] * (size - green - violet) + ["violet"] * violet
    density = rng.choice((0.15, 0.3, 0.5, 1))
    lines = ['game = "gonitwa"', f'name = "Plansza {seed}"', "[fields]"]
    for number, (x, y) in enumerate(places):
        near = [numbers[x + dx, y + dy] for dx, dy in _NEIGHBOURS if (x + dx, y + dy) in numbers]
        targets = [target for target in near if rng.random() < density]
        if connected or not targets:
            targets.insert(0, (number + 1) % size)  # a ring through all the fields
        to = json.dumps([ids[target] for target in list(dict.fromkeys(targets))[:8]])
        lines.append(f'{ids[number]} = {{ at = [{x}, {y}], zone = "{zones[number]}", to = {to} }}')
    return "\n".join(lines) + "\n"


def _winding_places(rng, size, width):
    cells = sorted(rng.sample(range(size + rng.choice((0, size // 8))), size))
    left, top = rng.choice(((0, 0), (1, 1), (7, 3)))
    rows_and_steps = (divmod(cell, width) for cell in cells)
    return [(left + (width - 1 - step if row % 2 else step), top + row) for row, step in rows_and_steps]


def zysk_map(seed, ports=None, routes=None, length=None):
    """Connected ports, dead ends among them. `length` fixes the number of fields on every route."""
    rng = random.Random(seed)
    ports = ports or rng.choice((2, 10, rng.randint(3, 9), rng.randint(3, 6)))
    slots = [[rng.randint(0, 5) for _ in range(3)] for _ in range(ports)]
    for colour, tiles in enumerate((5, 4, 5)):
        if sum(port[colour] for port in slots) < tiles:
            rng.choice(slots)[colour] = tiles
    places = rng.sample([[x, y] for x in range(0, 241, 40) for y in range(0, 201, 40)], ports)
    lines = ['game = "zysk"', f'name = "Morze {seed}"']
    if rng.random() < 0.5:
        lines.append(f"land = {[_points(rng, rng.randint(3, 16)) for _ in range(rng.randint(1, 24))]}")
    for port in range(ports):
        lines += [
            f"[ports.p{port}]",
            f'name = "{rng.choice(_NAMES)} {port}"',
            f"at = {places[port]}",
            f'zone = "{"north" if places[port][1] < 100 else "south"}"',
            "slots = {{ red = {}, yellow = {}, blue = {} }}".format(*slots[port]),
            f"offices = {rng.randint(0, 6)}",
            f"cards = {rng.choice((['high', 'low'], ['high', 'low'], ['high'], ['low'], []))}",
        ]
    tree = [(rng.randrange(port), port) for port in range(1, ports)]
    spare = [(a, b) for b in range(ports) for a in range(b) if (a, b) not in tree]
    rng.shuffle(spare)
    longest = rng.choice((2, 5, 12, LONGEST_ROUTE))
    pairs = (tree + spare)[: routes or rng.randint(ports - 1, 20)]
    left = MOST_SEA_FIELDS
    for number, pair in enumerate(pairs, 1):
        origin, end = rng.sample(pair, 2)
        wanted = rng.choice((longest, rng.randint(1, longest), rng.randint(1, longest)))
        count = length or min(wanted, left - (len(pairs) - number))  # each later route needs a field
        left -= count
        fields = "".join(rng.choices("nsNS", (3, 3, 1, 1), k=count))
        lines += ["[[routes]]", f'from = "p{origin}"', f'to = "p{end}"', f'fields = "{fields}"']
        lines.append(f"via = {_points(rng, rng.choice((0, 0, 1, 2)))}")
    return "\n".join(lines) + "\n"


def zysk_map_without_crossings(seed):
    """A board as an owner may have: ports near a grid's corners, and bent routes between neighbours."""
    rng = random.Random(seed)
    columns, rows = rng.choice(((3, 2), (2, 3), (2, 2), (4, 2), (3, 3), (5, 2), (1, 4), (4, 1)))
    pitch = rng.choice(((60, 60), (80, 50), (50, 70)))
    cells = [(x, y) for y in range(rows) for x in range(columns)]
    places = [
        [step * at + rng.randint(-10, 10) for step, at in zip(pitch, cell, strict=True)] for cell in cells
    ]
    lines = ['game = "zysk"', f'name = "Plansza {seed}"']
    for port, place in enumerate(places):
        lines += [f"[ports.p{port}]", f'name = "{rng.choice(_NAMES)}"', f"at = {place}", 'zone = "north"']
        lines += ["slots = { red = 2, yellow = 1, blue = 2 }", "offices = 2"]
    for origin, (x, y) in enumerate(cells):
        for right, down, share in ((1, 0, 1), (0, 1, 0.8 if x else 1), (1, 1, 0.3)):
            if (x + right, y + down) in cells and rng.random() < share:
                end = cells.index((x + right, y + down))
                bend = [
                    (a + b) // 2 + rng.randint(-6, 6)
                    for a, b in zip(places[origin], places[end], strict=True)
                ]
                fields = "".join(rng.choices("nN", (4, 1), k=rng.randint(2, 9)))
                lines += ["[[routes]]", f'from = "p{origin}"', f'to = "p{end}"', f'fields = "{fields}"']
                lines.append(f"via = {[bend] * rng.randint(0, 1)}")
    return "\n".join(lines) + "\n"


def _points(rng, count):
    return [[rng.randint(0, 240), rng.randint(0, 200)] for _ in range(count)]


GENERATORS = {"gonitwa": gonitwa_map, "zysk": zysk_map}
