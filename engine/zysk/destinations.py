"""Where a roll can take a craft, with what it costs to go there."""

from engine.zysk.actions import PORT, STOP
from engine.zysk.constants import NOWHERE
from engine.zysk.movement import charges, may_go_on, trade_ban

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.zysk.rules import Position


class Destination:
    """One end of a move, by the cheapest way there."""

    def __init__(self, actions: "list[int]", places: bytes, cost: int, turns: bool, ban: str) -> None:
        self.actions = actions
        self.places = places  # all that are entered
        self.place = places[-1]
        self.cost = cost
        self.turns = turns  # whether the move begins by turning back
        self.ban = ban  # in a port, why there is no trade
        self.heading = NOWHERE  # at sea, the port then ahead


def destinations(table: "Position") -> "list[Destination]":
    """Every different end of the move that is about to be made, or is under way.

    Of the ways that enter a port by one route with the same pips left, only the cheapest is
    followed. So the work stays small on a map of many short routes.
    """
    chart, player = table.chart, table.players[table.turn]
    ends: dict[tuple[int, int, bool], Destination] = {}
    roll = table.pips + len(table.trail)
    passing: list[dict[tuple[int, int], Destination]] = [{} for _ in range(roll)]  # by pips left

    def keep(way: Destination, astern: int, port: int) -> None:
        pips = roll - len(way.places)
        if may_go_on(table, port, pips):
            _keep_cheaper(passing[pips], (astern, port), way)
            way = Destination(way.actions + [STOP], way.places, way.cost, way.turns, way.ban)
        _keep_cheaper(ends, (way.place, way.heading, bool(way.ban)), way)

    if table.trail:  # in a port, with pips left
        so_far = Destination(
            [], table.trail, _cost(table, table.trail), False, trade_ban(table.pips, False, False)
        )
        keep(so_far, player.heading, player.place)
    else:
        for action in table.legal():
            port = action - PORT
            astern = player.place if player.place < chart.port_count else chart.behind(player.place, port)
            keep(_extend(table, None, port, roll), astern, port)
    for pips in range(roll - 1, 0, -1):
        for astern, port in sorted(passing[pips]):
            for onward in sorted(chart.ports[port].lanes):
                if onward != astern:
                    keep(_extend(table, passing[pips][astern, port], onward, pips), port, onward)
    return [ends[key] for key in sorted(ends)]


def _extend(table: "Position", before: "Destination | None", port: int, pips: int) -> Destination:
    """The way `before`, or none yet, continued toward a port."""
    player = table.players[table.turn]
    places = table.chart.ahead(before.place if before else player.place, port)[:pips]
    cost = _cost(table, places)
    if before:
        actions = before.actions + [PORT + port]
        way = Destination(actions, before.places + places, before.cost + cost, before.turns, "")
    else:
        way = Destination([PORT + port], places, cost, player.heading not in (port, NOWHERE), "")
    if way.place == port:
        turned = not before and (way.turns or player.turn_backs > 0)
        way.ban = trade_ban(pips - len(places), turned, player.recalled)
    else:
        way.heading = port
    return way


def _cost(table: "Position", places: bytes) -> int:
    return sum(charge[1] for charge in charges(table, table.turn, places))


def _keep_cheaper(ways: "dict[Any, Destination]", key: object, way: Destination) -> None:
    if key not in ways or way.cost < ways[key].cost:
        ways[key] = way
