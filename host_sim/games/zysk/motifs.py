"""The things that only Zysk draws. Each fills about the square from -10 to 10."""

from firmware.ui.palette import (
    BLUE,
    GREEN,
    GREY,
    INK,
    NAVY,
    ORANGE,
    PAPER,
    RED,
    SAND,
    SEA,
    SKY,
    VIOLET,
    WHITE,
    YELLOW,
)
from host_sim.games.drawing.motifs import coin
from host_sim.games.drawing.points import arc
from host_sim.games.drawing.sketch import Sketch


def apple(pen: Sketch) -> None:
    pen.disc(RED, -3, 2, 6.8)
    pen.disc(RED, 3, 2, 6.8)
    pen.line(INK, 1.5, 0, -4, -1, -8.5)
    pen.polygon(GREEN, 0.5, -5.5, 3, -9.5, 8, -9.5, 5, -5.5)
    pen.stroke(WHITE, 1.5, arc(-2, 2, 5, 170, 225))


def banana(pen: Sketch) -> None:
    pen.shape(YELLOW, arc(-3, -3, 12.5, -25, 120) + arc(-7, -8, 14.5, 95, -2))
    pen.stroke(ORANGE, 1, arc(-4.5, -4.5, 12.3, 10, 95))
    pen.line(INK, 2.4, 7.6, -7, 7, -9)


def fish(pen: Sketch) -> None:
    pen.shape(BLUE, arc(-2, 3.5, 9.3, 202, 338) + arc(-2, -3.5, 9.3, 22, 158))
    pen.polygon(BLUE, 4, 0, 10, -6, 8.5, 0, 10, 6)
    pen.polygon(NAVY, -3, -5, 1, -8.5, 2.5, -4)
    pen.stroke(SKY, 1, arc(-6, 0, 4.5, -50, 50))
    pen.disc(WHITE, -6, -1, 1.5)


def steamer(pen: Sketch) -> None:
    pen.line(INK, 0.35, -6.5, 1, -6.5, -5.5, -2.5, -0.5)
    pen.line(INK, 0.35, 8.3, 1, 8.3, -4.5)
    pen.polygon(RED, 3.2, -3, 3.8, -7, 6, -7, 5.6, -3)
    pen.polygon(WHITE, 3.55, -5.2, 3.7, -6.1, 5.9, -6.1, 5.8, -5.2)
    pen.box(WHITE, 0.5, -1.6, 7, 3.2)
    pen.box(WHITE, 1.2, -3.6, 5.3, 2.2)
    for x in (1.8, 3.3, 4.8):
        pen.box(NAVY, x, -2.9, 0.9, 0.9)
    for x, colour in ((-5.6, ORANGE), (-3.6, BLUE), (-1.6, YELLOW)):
        pen.box(colour, x, -0.5, 1.8, 2)
    pen.polygon(INK, -10, 0, -6.5, 0, -6, 1.2, 10, 1.2, 8.8, 5, -7, 5)
    pen.polygon(RED, -7.7, 3.8, 9.2, 3.8, 8.8, 5, -7, 5)
    for x in range(-5, 9, 2):
        pen.disc(WHITE, x, 2.4, 0.42)


def plane(pen: Sketch) -> None:
    pen.polygon(RED, 5.5, -0.5, 8, -6, 10, -6, 9.5, 0)
    pen.polygon(GREY, -2, -1, 3, -5.5, 4.5, -5.5, 2, -1)
    pen.line(WHITE, 3.8, -8, 0, 7.5, 0)
    pen.line(BLUE, 1, -7.5, -0.4, 6, -0.4)
    pen.polygon(RED, -3.5, 0.8, 2, 0.8, 5.5, 6.5, 3, 6.5)


def office(pen: Sketch) -> None:
    pen.box(PAPER, -8, -3, 16, 13)
    pen.polygon(RED, -10, -2.5, 0, -10, 10, -2.5)
    pen.box(NAVY, -1.8, 3, 3.6, 7)
    for x in (-6.5, 3.5):
        pen.box(BLUE, x, 0, 3, 4)


def tick(pen: Sketch) -> None:
    pen.line(GREEN, 4.5, -7.5, 1, -2.5, 6.5, 7.5, -6.5)


def crane(pen: Sketch) -> None:
    pen.polygon(ORANGE, -9, 7, -6.5, -3, -4, -3, -1.5, 7, -3.5, 7, -5.2, 1, -7, 7)
    pen.line(ORANGE, 1.6, -9, -2, 7, -6.5)
    pen.box(RED, -8, -5.5, 5, 4)
    pen.line(INK, 0.5, 6, -6, 6, 1)
    pen.box(BLUE, 3, 1, 6, 4.5)


def coins(pen: Sketch) -> None:
    for x, y in ((-7, 2), (7, 2), (0, -1)):
        with pen.placed(x, y, 0.8):
            coin(pen)


def trend(pen: Sketch, rising: bool) -> None:
    with pen.placed(-7, 0, 0.85):
        coin(pen)
    with pen.placed(9, 0, 1, 0 if rising else 180):
        pen.polygon(GREEN if rising else RED, 0, -9.5, 6.5, -1, 2.6, -1, 2.6, 9, -2.6, 9, -2.6, -1, -6.5, -1)


def storm(pen: Sketch) -> None:
    for x, y, radius in ((-8, -2.5, 4.2), (-2, -4.5, 5.3), (5, -3.5, 4.8), (9.5, -1.5, 3.2)):
        pen.disc(NAVY, x, y, radius)
    pen.box(NAVY, -8, -2, 17.5, 3.7)
    pen.polygon(YELLOW, 0, -2, -4, 4.5, -0.5, 4.5, -2.5, 10, 4.5, 2.3, 1, 2.3, 3.5, -2)
    for x in (-8, 8):
        pen.line(SEA, 1.2, x, 4.5, x - 1.5, 8)


def spill(pen: Sketch) -> None:
    pen.rounded(SEA, -15, 3, 30, 6.5, 3)
    pen.rounded(INK, -3, 3, 14, 3.5, 1.7)
    with pen.placed(-4, -2, 1, 55):
        pen.rounded(ORANGE, -4.3, -6.5, 8.6, 13, 1.2)
        for y in (-2.5, 2.5):
            pen.line(INK, 0.8, -4, y, 4, y)
    pen.line(INK, 2, 2.5, -4.5, 5, -2, 5.5, 3)


def card_back(pen: Sketch) -> None:
    pen.disc(SAND, 0, 0, 10)
    pen.disc(VIOLET, 0, 0, 8.5)
    pen.disc(WHITE, 0, -4.8, 1.6)
    pen.line(WHITE, 2.4, -1.5, -1, 0, -1, 0, 5)
    pen.line(WHITE, 2, -2.3, 5.2, 2.3, 5.2)
