"""Zysk's computer traders. docs/zysk-traders.md tells how they think.

All sums are integers, so that a seed gives the same game on every runtime.
"""

from engine.const import const
from engine.zysk.actions import DONE, PASS, PORT, ROLL_AGAIN, STOP
from engine.zysk.ai.ledger import Ledger
from engine.zysk.ai.market import Market
from engine.zysk.ai.prospects import PLANE_ODDS, SHIP_ODDS, Prospects
from engine.zysk.ai.weights import PERIL, TURNING
from engine.zysk.constants import BANK, NOWHERE
from engine.zysk.destinations import Destinations
from engine.zysk.movement import charges
from engine.zysk.phases import MOVING, OFFERED, PLACING, STARTING, VISITING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.game import Thought
    from engine.rng import Rng
    from engine.zysk.rules import Position

LEVELS = const(3)
# These four have a value for each level.
_ROLLS_AHEAD = (0, 1, 3)
_OFFICES = (2, 4, 4)  # the most that it buys; without offices, games would not end
_DUEL_OFFICES = (0, 2, 4)  # the most in a game of two, which offices decide
_PLACING_WHIM = (16, 6, 2)  # how much chance there is in its placing of tiles

# The limit on sea fields x outcomes of a roll x rolls ahead. It shortens the look-ahead on very large maps.
_MOST_WORK = const(3000)
_LAPSES = const(50)  # the percentage of its moves that level 1 does not think about


class Computer:
    """After a thought, `score` is the lead in dollars that the trader expects from its choice.

    That is its lead in worth over its best rival, plus all that it expects the choice to gain or cost.
    It is None if nothing was weighed, as in a forced move or the placing of a tile.
    """

    def __init__(self, state: "Position") -> None:
        self._fields = len(state.chart.zones) - state.chart.port_count
        self.score: int | None = None

    def think(self, view: "Position", level: float, rng: "Rng", pace: int = 0) -> "Thought":
        level = int(level)  # Zysk has no half levels.
        self.score = None
        if view.phase == PLACING:
            return [_place_tile(view, _PLACING_WHIM[level - 1], rng)]
        if view.trail:  # only a stored game that broke off inside a move gets here
            return [STOP]
        if view.phase == MOVING:
            ways = Destinations(view)
            weighed = _ways_to_weigh(ways, view, level, rng)
            if len(weighed) == 1:
                return ways[weighed[0]].actions
        yield
        ledger, player = Ledger(view, level == LEVELS), view.players[view.turn]
        if view.phase == OFFERED and ledger.ends_game:
            return [PASS if ledger.lead > 0 else ROLL_AGAIN]
        yield
        market = Market(ledger, (_DUEL_OFFICES if len(view.players) == 2 else _OFFICES)[level - 1])
        if view.phase == VISITING:
            yield
            visit = market.visit(player.place, player.cash)
            self.score = ledger.lead + visit.gain
            return visit.actions + [DONE]
        prospects = yield from self._survey(ledger, market, level)
        if view.phase == STARTING:
            worths = [gain + prospects.at(port, NOWHERE, False) for port, gain in enumerate(prospects.gains)]
            worth = max(worths)
            actions = [PORT + worths.index(worth)]
        elif view.phase == OFFERED:
            worth = prospects.at(player.place, player.heading, player.recalled or player.turn_backs > 0)
            actions = [ROLL_AGAIN]
            if worth <= (-PERIL if ledger.turns_left else 0):
                worth, actions = 0, [PASS]
        else:
            worth, actions = yield from _choose_way(ways, weighed, ledger, prospects)
        self.score = ledger.lead + worth
        return actions

    def _survey(self, ledger: Ledger, market: Market, level: int) -> "Generator[None, None, Prospects]":
        """Price a visit to every port, and look as many rolls ahead as the level and the game allow."""
        view, player = ledger.table, ledger.player
        yield
        tolls = [ledger.toll(port) for port in range(view.chart.port_count)]
        gains = []
        for port, fee in enumerate(ledger.fees):
            yield
            visit = market.visit(port, player.cash - fee if view.can_pay(player, fee) else 0)
            if ledger.shrewd and ledger.turns_left:
                yield
                visit.gain += market.head_start(visit, tolls)
            gains.append(visit.gain)
        odds = PLANE_ODDS if player.has_plane else SHIP_ODDS
        rolls_left = ledger.turns_left + (view.phase == OFFERED)
        rolls = min(rolls_left, _ROLLS_AHEAD[level - 1], _MOST_WORK // (self._fields * len(odds)))
        yield
        prospects = Prospects(view, odds, gains, tolls)
        yield from prospects.guess(rolls_left > rolls)
        for _ in range(rolls):
            yield from prospects.look_further()
        return prospects


def _ways_to_weigh(ways: Destinations, view: "Position", level: int, rng: "Rng") -> "list[int]":
    """The moves that the trader can pay for, or all if there is none. Level 1 often picks one at random."""
    player = view.players[view.turn]
    if level == 1 and rng.below(100) < _LAPSES:
        onward = [index for index, way in enumerate(ways) if not way.turns and 2 * way.cost <= player.cash]
        if onward:
            return [onward[rng.below(len(onward))]]
    payable = [index for index, cost in enumerate(ways.costs()) if view.can_pay(player, cost)]
    return payable or list(range(len(ways)))


def _choose_way(
    ways: Destinations, weighed: "list[int]", ledger: Ledger, prospects: Prospects
) -> "Generator[None, None, tuple[int, list[int]]]":
    """The best move's worth, and its actions."""
    view, chart = ledger.table, ledger.table.chart
    draws: dict[int, int] = {}  # by zone, the worth of drawing a card there
    best: tuple[int, list[int]] = (0, [])
    # In company, level 3 minds who gets a fee, and who may have to pay it one. Under `credit` it minds the
    # second in a game of two as well.
    minds = ledger.shrewd and len(view.players) > 2
    best_rival = view.worth(view.turn) - ledger.lead
    for index in weighed:
        yield
        way = ways[index]
        worth = prospects.at(way.place, way.heading, bool(way.ban)) - TURNING * way.turns
        if way.cost:
            to_others = 0
            for payee, amount, _ in charges(view, view.turn, way.places):
                if payee != BANK:
                    to_others += 2 * amount if minds and view.worth(payee) == best_rival else amount
            worth -= ledger.pain(way.cost, to_others)
        if (minds or ledger.bold) and not ledger.ends_game:
            worth += ledger.meeting(way.place)
        if way.place < chart.port_count and not way.ban:
            worth += prospects.gains[way.place]
        elif chart.is_information[way.place] and ledger.shrewd:
            zone = chart.zones[way.place]
            if zone not in draws:
                draws[zone] = yield from ledger.draw(way.place, way.heading)
            worth += draws[zone]
        if not best[1] or (worth, way.actions) > best:
            best = worth, way.actions
    return best


def _place_tile(view: "Position", whim: int, rng: "Rng") -> int:
    """Nobody knows yet who starts. So spread the tiles, and favour the ports with many routes."""

    def merit(port: int) -> int:
        lying = sum(view.stock[3 * port : 3 * port + 3])
        return len(view.chart.ports[port].lanes) - 3 * lying + rng.below(whim)

    return max([(merit(action - PORT), action) for action in view.legal()])[1]
