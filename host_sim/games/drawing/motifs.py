"""Small drawings that any game may use, at any size. Each fills about the square from -10 to 10."""

from firmware.ui.palette import (
    INK,
    ORANGE,
    RED,
    WHITE,
    YELLOW,
)
from host_sim.games.drawing.points import arc
from host_sim.games.drawing.sketch import Sketch

PIPS = {1: "e", 2: "cg", 3: "ceg", 4: "acgi", 5: "acegi", 6: "acdfgi"}  # on a grid lettered a to i


def die(pen: Sketch, pips: int) -> None:
    pen.rounded(WHITE, -10, -10, 20, 20, 3.5)
    for letter in PIPS[pips]:
        row, column = divmod(ord(letter) - ord("a"), 3)
        pen.disc(RED if pips == 1 else INK, 5.5 * (column - 1), 5.5 * (row - 1), 3 if pips == 1 else 2.1)


def pawn(pen: Sketch, body: int, shine: int) -> None:
    pen.disc(body, 0, -5.8, 4.2)
    pen.polygon(body, -2, -3, 2, -3, 5, 7, -5, 7)
    pen.rounded(body, -4, -2.4, 8, 2, 1)
    pen.rounded(body, -6.5, 6, 13, 4, 1.6)
    pen.stroke(shine, 1, arc(0, -5.8, 2.5, -80, 10))
    pen.line(shine, 1, 1.5, 1, 2.8, 5.5)


def cup(pen: Sketch) -> None:
    for side in (-1, 1):
        pen.stroke(ORANGE, 1.5, arc(6 * side, -4.5, 3.2, 90, 90 - 200 * side))
    pen.shape(YELLOW, [(-6.5, -9.5), (6.5, -9.5), *arc(0, -3.5, 6.5, 0, 180)])
    pen.box(ORANGE, -1.3, 2.5, 2.6, 4)
    pen.rounded(RED, -5, 6.3, 10, 3.5, 1)
    pen.line(WHITE, 1.3, -3.8, -7.5, -3.5, -2.5)


def warning(pen: Sketch, colour: int = YELLOW, ink: int = INK) -> None:
    pen.polygon(colour, 0, -9.5, 10, 8.5, -10, 8.5)
    pen.line(ink, 2.4, 0, -3, 0, 2)
    pen.disc(ink, 0, 5.8, 1.4)


def coin(pen: Sketch) -> None:
    pen.disc(ORANGE, 0, 0, 10)
    pen.disc(YELLOW, 0, 0, 8.2)
    pen.stroke(INK, 1.8, arc(0, -2.5, 2.5, 340, 90) + arc(0, 2.5, 2.5, 270, 520))
    pen.line(INK, 1.1, 0, -6.8, 0, 6.8)
