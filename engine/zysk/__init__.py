"""Zysk, a sea-trading dice game. docs/zysk.md numbers the rules."""

from engine.game import Terms
from engine.zysk.chart import Chart
from engine.zysk.rules import Position


def start(terms: Terms) -> Position:
    return Position(Chart(terms.map_data), len(terms.seats), terms.options)
