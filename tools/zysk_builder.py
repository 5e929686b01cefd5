"""The builder, the baseline against which Zysk's traders are measured.

It buys what tiles it can, sails to the nearest port that takes them, and buys an office wherever that
leaves it $15,000. With nothing to sell, it sails to the nearest tiles. Charges only break ties.
"""

from typing import TYPE_CHECKING

from engine.rng import Rng
from engine.zysk.actions import DONE, OFFICE, PLANE, PORT, ROLL_AGAIN
from engine.zysk.chart import Chart
from engine.zysk.constants import COLOURS, NOWHERE, OFFICE_COST, tile_number
from engine.zysk.destinations import Destination, Destinations
from engine.zysk.phases import MOVING, OFFERED, PLACING, STARTING
from engine.zysk.rules import Position
from engine.zysk.trader import LEVELS, Computer

if TYPE_CHECKING:
    from engine.game import Thought

BUILDER = LEVELS + 1  # stands for the builder in a list of seats
KEPT_CASH = 15000
_FAR = 1000


class ComputerOrBuilder(Computer):
    def think(self, view: Position, level: float, rng: Rng, pace: int = 0) -> "Thought":
        if level == BUILDER:
            return build(view, rng)
        return (yield from super().think(view, level, rng))


def build(view: Position, rng: Rng) -> list[int]:
    """The builder's next actions."""
    legal = view.legal()
    if view.phase == PLACING:
        return [legal[rng.below(len(legal))]]
    if view.phase == STARTING:
        return [max(legal, key=lambda action: _tiles_in(view, action - PORT))]
    if view.phase == OFFERED:
        return [ROLL_AGAIN]
    if view.phase == MOVING:
        goals = _goals(view)
        return min(Destinations(view), key=lambda way: (_distance(view, way, goals), way.cost)).actions
    if legal[0] < PLANE:  # sales come first in the list, then purchases
        return legal[:1]
    spare = view.players[view.turn].cash - OFFICE_COST
    return [OFFICE if OFFICE in legal and spare >= KEPT_CASH else DONE]


def _tiles_in(view: Position, port: int) -> int:
    return sum(view.stock[tile_number(colour, port)] for colour in COLOURS)


def _goals(view: Position) -> list[int]:
    ports = range(view.chart.port_count)
    cargo = view.players[view.turn].cargo
    buyers = [
        port for port in ports if any(held // 3 != port and view.free_slots(port, held % 3) for held in cargo)
    ]
    return buyers or [port for port in ports if _tiles_in(view, port)]


def _distance(view: Position, way: Destination, goals: list[int]) -> int:
    """The pips from the end of a move to the nearest goal in which it could trade."""
    chart = view.chart
    if way.heading == NOWHERE:
        return _onward(chart, way.place, goals) if way.ban or way.place not in goals else 0
    beyond = _onward(chart, way.heading, goals) if way.ban or way.heading not in goals else 0
    return len(chart.ahead(way.place, way.heading)) + beyond


def _onward(chart: Chart, start: int, goals: list[int]) -> int:
    """The pips from a port to the nearest goal other than itself."""
    reached = {start: 0}
    frontier = [start]
    while frontier:
        port = frontier.pop(0)
        for neighbour, lane in chart.ports[port].lanes.items():
            if reached[port] + len(lane) < reached.get(neighbour, _FAR):
                reached[neighbour] = reached[port] + len(lane)
                frontier.append(neighbour)
    return min((reached[goal] for goal in goals if goal != start), default=_FAR)
