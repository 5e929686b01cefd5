"""Prints the `land` of Zysk's Baltic map, and where its ports lie.

    python -m tools.baltic_coast land-50m.json

The file is Natural Earth's land at 1:50 million, which is in the public domain, in the TopoJSON form of the
npm package world-atlas 2.0.2.
"""

import argparse
import cmath
import json
import math
import textwrap
from collections.abc import Iterator
from itertools import accumulate, product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

Outline = list[complex]  # A place is x + yj, or on the globe its longitude + its latitude times j.

PORTS = {
    "gdansk": 18.67 + 54.40j,
    "kopenhaga": 12.60 + 55.68j,
    "sztokholm": 18.30 + 59.33j,
    "helsinki": 24.95 + 60.16j,
    "ryga": 24.05 + 57.05j,
    "lipawa": 21.00 + 56.52j,
}
_WIDTH, _HEIGHT = 240, 154  # of the sheet
_CENTRE = 19.45 + 57.20j  # what lies in the middle of the sheet
_TURN = math.radians(28)  # clockwise, so that the sea lies along a wide screen
_SCALE = 24.5 + 19.0j  # the sheet's units to a degree of latitude, across and down
_FINE = 4  # pixels to a unit, in the picture that is traced
_SHORE_SHADE = 150  # of 255. More than half makes the straits a little wider.
_LEAST_ISLAND = 12  # square units
_POINTS = 340


def project(place: complex) -> complex:
    """From the globe to the sheet."""
    away = place - _CENTRE
    turned = complex(away.real * math.cos(math.radians(_CENTRE.imag)), -away.imag) * cmath.rect(1, _TURN)
    return complex(_WIDTH / 2 + turned.real * _SCALE.real, _HEIGHT / 2 + turned.imag * _SCALE.imag)


def read_shores(path: Path) -> Iterator[Outline]:
    """The outer ring of each piece of land. TopoJSON gives a ring as arcs, and an arc as steps."""
    topology = json.loads(path.read_text(encoding="utf-8"))
    scale, origin = (complex(*topology["transform"][key]) for key in ("scale", "translate"))
    arcs = [
        list(accumulate((complex(x * scale.real, y * scale.imag) for x, y in arc), initial=origin))[1:]
        for arc in topology["arcs"]
    ]
    for geometry in topology["objects"]["land"]["geometries"]:
        for rings in geometry["arcs"]:
            yield [place for arc in rings[0] for place in (arcs[arc] if arc >= 0 else arcs[~arc][::-1])]


def land_pixels(shores: Iterator[Outline]) -> set[complex]:
    """Drawing the land cuts it to the sheet, and smoothing it removes what is too thin for a handheld."""
    picture = Image.new("L", (_WIDTH * _FINE, _HEIGHT * _FINE))
    for shore in shores:
        if any(abs(place - _CENTRE) < 20 for place in shore):
            corners = [project(place) * _FINE for place in shore]
            ImageDraw.Draw(picture).polygon([(at.real, at.imag) for at in corners], fill=255)
    shades = picture.filter(ImageFilter.GaussianBlur(_FINE / 2)).tobytes()
    pixels = product(range(picture.height), range(picture.width))
    return {complex(x, y) for (y, x), shade in zip(pixels, shades, strict=True) if shade > _SHORE_SHADE}


def trace(land: set[complex]) -> Iterator[Outline]:
    """Walk round the land, keeping it on the right. So a lake's outline has a negative area."""
    sides = ((0j, 1 + 0j), (1 + 0j, 1j), (1 + 1j, -1 + 0j), (1j, -1j))  # a pixel's corner, and the way on
    edges = {(at + corner, way) for at in land for corner, way in sides if at - 1j * way not in land}
    for at, way in sorted(edges, key=lambda edge: (edge[0].imag, edge[0].real, cmath.phase(edge[1]))):
        outline = []
        while (at, way) in edges:
            edges.remove((at, way))
            outline.append(at / _FINE)
            at += way
            way = next((way * turn for turn in (1j, 1, -1j) if (at, way * turn) in edges), way)
        if outline:
            yield outline


def area(outline: Outline) -> float:
    return sum((outline[at - 1].conjugate() * place).imag for at, place in enumerate(outline)) / 2


def simplify(outlines: list[Outline], points: int) -> list[Outline]:
    """Drop the corners that cut off the least area, until so many are left."""
    kept = [list(outline) for outline in outlines]
    weights = [[_weight(outline, at) for at in range(len(outline))] for outline in kept]
    for _ in range(sum(map(len, kept)) - points):
        outline, own = min(zip(kept, weights, strict=True), key=lambda pair: min(pair[1]))
        at = own.index(min(own))
        del outline[at], own[at]
        for neighbour in (at - 1, at % len(outline)):
            own[neighbour] = _weight(outline, neighbour)
    return kept


def _weight(outline: Outline, at: int) -> float:
    """The area that a corner adds. Where the coast meets the sheet's edge, it must stay."""
    corners = [outline[(at + step) % len(outline)] for step in (-1, 0, 1)]
    on_edge = [place.real in (0, _WIDTH) or place.imag in (0, _HEIGHT) for place in corners]
    return math.inf if on_edge[1] and not all(on_edge) else abs(area(corners))


def _typed(place: complex) -> str:
    return f"[{round(place.real)},~{round(place.imag)}]"  # A line does not break at the tilde.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path, help="land-50m.json")
    traced = trace(land_pixels(read_shores(parser.parse_args().file)))
    outlines = sorted((each for each in traced if area(each) >= _LEAST_ISLAND), key=area, reverse=True)
    lines = ["land = ["]
    for outline in simplify(outlines, _POINTS):
        rows = textwrap.wrap(" ".join(f"{_typed(place)}," for place in outline), 100)
        lines += ["    [", *(" " * 8 + row for row in rows), "    ],"]
    lines += ["]", *(f"# {port} lies at {_typed(project(place))}" for port, place in PORTS.items())]
    print("\n".join(lines).replace("~", " "))


if __name__ == "__main__":
    main()
