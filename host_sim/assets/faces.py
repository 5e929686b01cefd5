"""The faces that players choose from. Each fills about the square from -10 to 10."""

from collections.abc import Callable
from dataclasses import dataclass

from firmware.ui.palette import (
    BLUE,
    GREEN,
    GREY,
    INK,
    LILAC,
    MINT,
    NAVY,
    ORANGE,
    PAPER,
    RED,
    SAND,
    SEA,
    VIOLET,
    WHITE,
    YELLOW,
)
from host_sim.games.drawing.points import arc
from host_sim.games.drawing.sketch import Sketch

Part = Callable[[Sketch, int], None]  # It is given the colour of the hair.

_SIDES = (-1, 1)


@dataclass(frozen=True)
class Face:
    hair: int
    shirt: int
    behind: tuple[Part, ...]  # the head
    before: tuple[Part, ...]
    skin: int = PAPER

    def draw(self, pen: Sketch) -> None:
        for part in self.behind:
            part(pen, self.hair)
        pen.shape(self.shirt, arc(0, 14.4, 8.6, 211, 329))
        pen.disc(INK, 0, 0.6, 7)
        pen.disc(self.skin, 0, 0.6, 6.5)
        for side in _SIDES:
            pen.disc(INK, side * 2.7, 0.6, 0.95)
        pen.stroke(RED, 0.9, arc(0, 1.6, 3.4, 50, 130))
        for part in self.before:
            part(pen, self.hair)


def _pigtails(pen: Sketch, hair: int) -> None:
    for side in _SIDES:
        pen.line(hair, 3.2, side * 7.4, -3, side * 8.3, 3)
        pen.disc(RED, side * 7, -4.4, 1.7)


def _plaits(pen: Sketch, hair: int) -> None:
    for side in _SIDES:
        for y in (0, 2.8, 5.6):
            pen.disc(hair, side * 7.6, y, 1.9)
        pen.disc(BLUE, side * 7.6, 8.2, 1.4)


def _long(pen: Sketch, hair: int) -> None:
    pen.rounded(hair, -8.8, -8.4, 17.6, 17, 7)
    pen.box(hair, -8.8, 0, 17.6, 9)


def _bob(pen: Sketch, hair: int) -> None:
    pen.disc(hair, 0, 0, 8.8)
    pen.rounded(hair, -8.8, 0, 17.6, 5.6, 2)


def _curls(pen: Sketch, hair: int) -> None:
    for x, y in arc(0, 0, 7.2, 160, 380)[::3]:
        pen.disc(hair, x, y, 2.6)


def _short_curls(pen: Sketch, hair: int) -> None:
    for x, y in arc(0, -0.6, 6, 200, 340)[::4]:
        pen.disc(hair, x, y, 2.5)


def _bun(pen: Sketch, hair: int) -> None:
    pen.disc(hair, 0, -7.4, 2.6)
    pen.disc(hair, 0, 0, 7.6)


def _ears(pen: Sketch, hair: int) -> None:
    for side in _SIDES:
        pen.disc(PAPER, side * 7.2, 1.2, 1.7)


def _fringe(pen: Sketch, hair: int) -> None:
    pen.shape(hair, arc(0, -0.4, 7.6, 192, 348))


def _parting(pen: Sketch, hair: int) -> None:
    pen.shape(hair, [*arc(0, 0, 7.6, 175, 365), (4.6, -2.4), (0, -4.6), (-4.6, -2.4)])


def _quiff(pen: Sketch, hair: int) -> None:
    pen.shape(hair, [*arc(0, -0.6, 7.6, 180, 360), (5, -3.6), (-5, -2.6)])
    pen.line(hair, 3.6, -3.6, -6.4, 3, -7.4)


def _spikes(pen: Sketch, hair: int) -> None:
    pen.polygon(
        hair,
        -7,
        -1,
        -8,
        -7,
        -4.6,
        -6,
        -3.6,
        -10,
        -0.6,
        -7,
        2,
        -10,
        4,
        -6.4,
        8,
        -7.6,
        7,
        -1,
        3,
        -3.4,
        -3,
        -2.4,
    )


def _cap(pen: Sketch, hair: int) -> None:
    _fringe(pen, hair)
    pen.shape(RED, arc(0, -2, 7.2, 188, 352))
    pen.line(RED, 1.6, 0, -3.2, 9, -3.2)
    pen.disc(WHITE, 0, -6, 1.3)


def _flat_cap(pen: Sketch, hair: int) -> None:
    _temples(pen, hair)
    pen.rounded(GREEN, -8.4, -8.6, 16.8, 5.2, 2.6)
    pen.line(INK, 1.4, -6, -3.2, 6, -3.2)


def _temples(pen: Sketch, hair: int) -> None:
    for side in _SIDES:
        pen.line(hair, 2.8, side * 6, -3.6, side * 7, -0.6)


def _bow(pen: Sketch, hair: int) -> None:
    for side in _SIDES:
        pen.polygon(RED, 3, -7, 3 + side * 4.2, -9.8, 3 + side * 4.2, -4.4)
    pen.disc(YELLOW, 3, -7, 1.2)


def _scarf(pen: Sketch, hair: int) -> None:
    pen.stroke(RED, 3, arc(0, 0, 7.6, 100, 440))
    pen.polygon(RED, 0, 7.6, -4, 10, 4, 10)
    for degrees in range(150, 391, 40):
        pen.disc(YELLOW, *arc(0, 0, 7.7, degrees, degrees + 1)[0], 0.7)


def _cheeks(pen: Sketch, hair: int) -> None:
    for side in _SIDES:
        pen.disc(ORANGE, side * 4.4, 3, 0.9)


def _earrings(pen: Sketch, hair: int) -> None:
    for side in _SIDES:
        pen.disc(YELLOW, side * 6.8, 4, 1.2)


def _glasses(pen: Sketch, hair: int) -> None:
    for side in _SIDES:
        pen.disc(NAVY, side * 2.8, 0.6, 2.7)
        pen.disc(WHITE, side * 2.8, 0.6, 1.9)
        pen.disc(INK, side * 2.7, 0.6, 0.9)


def _moustache(pen: Sketch, hair: int) -> None:
    pen.line(GREY if hair == WHITE else hair, 1.7, -3.8, 4.4, 0, 3.2, 3.8, 4.4)


def _beard(pen: Sketch, hair: int) -> None:
    pen.shape(hair, [*arc(0, 1.4, 7.2, 0, 180), (-4, 3.2), (0, 2.6), (4, 3.2)])
    pen.stroke(WHITE, 1, arc(0, 2, 3.2, 55, 125))


# A player keeps a face's number, so none may move. The first half are girls and women.
FACES = (
    Face(YELLOW, GREEN, (_pigtails,), (_fringe, _cheeks)),
    Face(ORANGE, VIOLET, (_plaits,), (_parting, _cheeks)),
    Face(INK, LILAC, (_bob,), (_fringe, _bow), SAND),
    Face(YELLOW, RED, (_long,), (_parting,)),
    Face(RED, MINT, (_curls,), (_parting, _earrings)),
    Face(INK, ORANGE, (_long,), (_parting, _glasses)),
    Face(GREY, VIOLET, (_bun,), (_parting, _glasses)),
    Face(GREY, BLUE, (), (_parting, _scarf, _cheeks)),
    Face(ORANGE, BLUE, (_ears,), (_spikes, _cheeks)),
    Face(YELLOW, GREEN, (_ears,), (_cap, _cheeks)),
    Face(INK, YELLOW, (), (_short_curls,), SAND),
    Face(INK, SEA, (_ears,), (_quiff, _moustache)),
    Face(ORANGE, NAVY, (_ears,), (_quiff, _beard)),
    Face(YELLOW, VIOLET, (_ears,), (_quiff, _glasses)),
    Face(WHITE, RED, (_ears,), (_flat_cap, _moustache)),
    Face(GREY, BLUE, (), (_temples, _beard, _glasses)),
)
