"""Where a roll can take a craft, with what it costs to go there."""

from engine.const import const
from engine.zysk.actions import PORT, STOP
from engine.zysk.constants import NOWHERE
from engine.zysk.movement import charges, may_go_on, trade_ban

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.rules import Position

    Way = tuple[int, bytes, str]  # its cost, its actions, and why it may not trade where it ends

_KEY = const(16)  # two ports, or a place and a port, make one key: `first * _KEY + second`


class Destination:
    """One end of a move, by the cheapest way there."""

    def __init__(self, table: "Position", way: "Way", heading: int) -> None:
        self.cost, actions, self.ban = way  # in a port, `ban` says why there is no trade
        self.actions = list(actions)
        self.heading = heading  # at sea, the port then ahead; in a port, NOWHERE
        self.turns = not table.trail and _turns(table, actions[0] - PORT)  # whether it begins by turning back
        places, place = table.trail, table.players[table.turn].place
        for action in actions:
            if action != STOP:
                places += table.chart.ahead(place, action - PORT)
                place = action - PORT
        self.places = places[: len(table.trail) + table.pips]  # all that are entered
        self.place = self.places[-1]


def destinations(table: "Position") -> "list[Destination]":
    """Every different end of the move that is about to be made, or is under way.

    Of the ways that enter a port by one route with the same pips left, only the cheapest is
    followed, and it is forgotten once it has been. So time and memory stay small on a map of many
    short routes.
    """
    chart, player = table.chart, table.players[table.turn]
    ends: dict[int, Way] = {}  # by (place * _KEY + heading + 1) * 2, plus 1 if trade is banned there
    # The ways that may go on from a port: by the pips left, then by the port astern and that port.
    passing: list[dict[int, Way]] = [{} for _ in range(table.pips + 1)]
    costs: dict[bytes, int] = {}  # of entering a run of places

    def cost_of(places: bytes) -> int:
        if places not in costs:
            costs[places] = sum([charge[1] for charge in charges(table, table.turn, places)])
        return costs[places]

    def enter(cost: int, actions: bytes, astern: int, port: int, pips: int, turned: bool) -> None:
        if may_go_on(table, port, pips):
            _keep_cheaper(passing[pips], astern * _KEY + port, (cost, actions, ""))
            actions += bytes((STOP,))
        ban = trade_ban(table, pips, turned, player.recalled)
        _keep_cheaper(ends, port * _KEY * 2 + bool(ban), (cost, actions, ban))

    def sail(cost: int, actions: bytes, place: int, port: int, pips: int) -> None:
        turned = not actions and not table.trail and (_turns(table, port) or player.turn_backs > 0)
        places = chart.ahead(place, port)[:pips]
        cost, actions = cost + cost_of(places), actions + bytes((PORT + port,))
        if places[-1] == port:
            astern = place if place < chart.port_count else chart.behind(place, port)
            enter(cost, actions, astern, port, pips - len(places), turned)
        else:
            _keep_cheaper(ends, (places[-1] * _KEY + port + 1) * 2, (cost, actions, ""))

    if table.trail:  # the craft is in a port, with pips left
        enter(cost_of(table.trail), b"", player.heading, player.place, table.pips, player.turn_backs > 0)
    else:
        for action in table.legal():
            sail(0, b"", player.place, action - PORT, table.pips)
    for pips in range(table.pips, 0, -1):
        ways = passing.pop()
        for key in sorted(ways):
            cost, actions, _ = ways.pop(key)
            for onward in sorted(chart.ports[key % _KEY].lanes):
                if onward != key // _KEY:
                    sail(cost, actions, key % _KEY, onward, pips)
    return [Destination(table, ends.pop(key), key // 2 % _KEY - 1) for key in sorted(ends)]


def _turns(table: "Position", port: int) -> bool:
    """Whether a move that first heads for this port turns the craft back."""
    return table.players[table.turn].heading not in (port, NOWHERE)


def _keep_cheaper(ways: "dict[int, Way]", key: int, way: "Way") -> None:
    if key not in ways or way[0] < ways[key][0]:
        ways[key] = way
