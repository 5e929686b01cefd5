"""The race's rules and its computer player."""

import json

from engine.game import Terms
from tests.race.engine.rules import Position


def start(terms: Terms) -> Position:
    return Position(json.loads(terms.map_data)["goal"], terms.options.get("head-start", 0))
