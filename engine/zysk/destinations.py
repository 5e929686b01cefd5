"""Where a roll can take a craft, with what it costs to go there."""

from engine.const import const
from engine.zysk.actions import PORT, STOP
from engine.zysk.cards import storm_due
from engine.zysk.constants import NOWHERE
from engine.zysk.movement import charges, may_go_on, trade_ban

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.zysk.rules import Position

_KEY = const(16)  # two ports, or a place and a port, make one key: `first * _KEY + second`
_BANS = ("", "recalled", "turned-back", "stopped-short")
# A plane may have over a hundred destinations, so the way to each is packed. It is three bytes of cost, the
# highest first, the place of its ban in _BANS, and then its actions.
_BAN = const(3)
_ACTIONS = const(4)
_WAY_BYTES = const(12)  # with padding at the end. Twelve pips allow at most eight actions.
_PADDING = b"\xff"


class Destination:
    """One end of a move, by the cheapest way there.

    `cost` is the charges on the way. `due` is all that the move is known to take, so it adds a storm that
    would break there, but nothing for the unseen card. `debt` is what the mover would then be short of,
    before any sale: under `credit` it is owed to the bank, and otherwise it makes the move `ruinous`.
    """

    def __init__(self, table: "Position", way: bytes) -> None:
        self.cost = _cost(way)
        self.ban = _BANS[way[_BAN]]  # why there is no trade in this port or, at sea, in the one ahead
        self.actions = list(way[_ACTIONS:].rstrip(_PADDING))
        self.turns = not table.trail and _turns(table, way[_ACTIONS] - PORT)  # whether it first turns back
        player = table.players[table.turn]
        places, port = table.trail, player.place
        for action in self.actions:
            if action != STOP:
                places += table.chart.ahead(port, action - PORT)
                port = action - PORT
        self.places = places[: len(table.trail) + table.pips]  # all that are entered
        self.place = self.places[-1]
        self.heading = NOWHERE if self.place == port else port  # at sea, the port then ahead
        self.due = self.cost + storm_due(table, self.place)
        self.debt = max(0, self.due - player.cash)
        self.ruinous = not table.can_pay(player, self.due)  # Z28


class Destinations:
    """Every different end of the move that is about to be made, or is under way.

    It reads like a list, and unpacks each Destination when that is asked for.
    """

    def __init__(self, table: "Position") -> None:
        ends = _ways_to_ends(table)
        self._table, self._ways = table, bytearray(_PADDING * (len(ends) * _WAY_BYTES))
        for index, key in enumerate(sorted(ends)):
            self._ways[index * _WAY_BYTES : index * _WAY_BYTES + len(ends[key])] = ends[key]

    def __len__(self) -> int:
        return len(self._ways) // _WAY_BYTES

    def __getitem__(self, index: int) -> Destination:
        return Destination(self._table, bytes(self._ways[index * _WAY_BYTES : (index + 1) * _WAY_BYTES]))

    def __iter__(self) -> "Iterator[Destination]":
        for index in range(len(self)):
            yield self[index]

    def narrow_if_doomed(self) -> bool:
        """Whether every move is ruinous. If so, only the cheapest is kept."""
        costs = []
        for way in self:
            if not way.ruinous:
                return False
            costs.append(way.due)
        at = costs.index(min(costs)) * _WAY_BYTES
        self._ways = self._ways[at : at + _WAY_BYTES]
        return True

    def costs(self) -> "list[int]":
        return [_cost(self._ways[at : at + _BAN]) for at in range(0, len(self._ways), _WAY_BYTES)]


def _ways_to_ends(table: "Position") -> "dict[int, bytes]":
    """The keys are (place * _KEY + heading + 1) * 2, plus 1 in a port where trade is banned.

    Of the ways that enter a port by one route with the same pips left, only the cheapest is
    followed, and it is forgotten once it has been. So time and memory stay small on a map of many
    short routes.
    """
    chart, player = table.chart, table.players[table.turn]
    ends: dict[int, bytes] = {}
    # The ways that may go on from a port: by the pips left, then by the port astern and that port.
    passing: list[dict[int, bytes]] = [{} for _ in range(table.pips + 1)]
    costs: dict[int, int] = {}  # of entering each place that is charged for
    for rival in table.players:
        for place in rival.offices + [rival.place] * (rival.place != NOWHERE):
            costs[place] = sum([charge[1] for charge in charges(table, table.turn, bytes((place,)))])

    def cost_of(places: bytes) -> int:
        return sum([costs[place] for place in places if place in costs])

    def enter(cost: int, actions: bytes, astern: int, port: int, pips: int, turned: bool) -> None:
        if may_go_on(table, port, pips):
            _keep_cheaper(passing[pips], astern * _KEY + port, cost, "", actions)
            actions += bytes((STOP,))
        ban = trade_ban(table, pips, turned, player.recalled)
        _keep_cheaper(ends, port * _KEY * 2 + bool(ban), cost, ban, actions)

    def sail(cost: int, actions: bytes, place: int, port: int, pips: int) -> None:
        turned = not actions and not table.trail and (_turns(table, port) or player.turn_backs > 0)
        places = chart.ahead(place, port)[:pips]
        cost, actions = cost + cost_of(places), actions + bytes((PORT + port,))
        if places[-1] == port:
            astern = place if place < chart.port_count else chart.behind(place, port)
            enter(cost, actions, astern, port, pips - len(places), turned)
        else:
            ban = trade_ban(table, 0, turned, player.recalled)
            _keep_cheaper(ends, (places[-1] * _KEY + port + 1) * 2, cost, ban, actions)

    if table.trail:  # the craft is in a port, with pips left
        enter(cost_of(table.trail), b"", player.heading, player.place, table.pips, player.turn_backs > 0)
    else:
        for action in table.legal():
            sail(0, b"", player.place, action - PORT, table.pips)
    for pips in range(table.pips, 0, -1):
        ways = passing.pop()
        for key in sorted(ways):
            way = ways.pop(key)
            for onward in sorted(chart.ports[key % _KEY].lanes):
                if onward != key // _KEY:
                    sail(_cost(way), way[_ACTIONS:], key % _KEY, onward, pips)
    return ends


def _turns(table: "Position", port: int) -> bool:
    """Whether a move that first heads for this port turns the craft back."""
    return table.players[table.turn].heading not in (port, NOWHERE)


def _cost(way: "bytes | bytearray") -> int:
    return way[0] << 16 | way[1] << 8 | way[2]


def _keep_cheaper(ways: "dict[int, bytes]", key: int, cost: int, ban: str, actions: bytes) -> None:
    if key not in ways or cost < _cost(ways[key]):
        ways[key] = (cost << 8 | _BANS.index(ban)).to_bytes(_ACTIONS, "big") + actions
