"""Sets out the label of a port in a Zysk map's picture: its name, id, slots, offices and cards."""

from typing import Any, NamedTuple

from host_sim.games.drawing.map_type import text_width, wrapped
from host_sim.games.drawing.points import Point
from host_sim.games.zysk.map_picture_words import WORDS

SLOT_RADIUS = 12
_SLOT_PITCH, _MOST_IN_A_ROW = 27, 8
_NAME_TYPE, _DETAIL_TYPE = 24, 16
_WIDEST_NAME, _PADDING = 290, 9


class Card(NamedTuple):
    """Places are measured from the middle of the top edge."""

    width: float
    height: float
    lines: list[tuple[float, str, int]]  # how far down each is, its words and its size
    slots: list[tuple[Point, int]]  # the place and the colour of each


def port_card(port: dict[str, Any], language: str) -> Card:
    words = WORDS[language]
    lines: list[tuple[float, str, int]] = []
    slots: list[tuple[Point, int]] = []
    top: float = _PADDING

    def write(line: str, size: int = _DETAIL_TYPE) -> None:
        nonlocal top
        lines.append((top + 0.625 * size, line, size))
        top += 1.25 * size

    for line in wrapped(port["name"], _NAME_TYPE, _WIDEST_NAME):
        write(line, _NAME_TYPE)
    write(port["id"])
    rows = [[colour] * count for colour, count in enumerate(port["slots"]) if count]
    if not rows:
        write(words["no slots"])
    elif sum(port["slots"]) <= _MOST_IN_A_ROW:
        rows = [[colour for row in rows for colour in row]]
    for row in rows:
        for index, colour in enumerate(row):
            slots.append((((index - (len(row) - 1) / 2) * _SLOT_PITCH, top + _SLOT_PITCH / 2 + 1), colour))
        top += _SLOT_PITCH + 2
    write(f"{words['offices']}: {port['offices']}")
    write(f"{words['cards']}: {', '.join(words[card] for card in port['cards']) or words['no cards']}")
    widths = [text_width(line, size) for _, line, size in lines] + [len(row) * _SLOT_PITCH for row in rows]
    return Card(max(widths) + 2 * _PADDING, top + _PADDING, lines, slots)
