"""What a trader would do in each port, and what it would gain by it."""

from engine.const import const
from engine.zysk.actions import BUY, OFFICE, PLANE, SELL
from engine.zysk.ai.prospects import PLANE_ODDS, SHIP_ODDS, fade
from engine.zysk.ai.weights import (
    BOLDNESS,
    CROWDING,
    HIGH_HOPE,
    PAYBACK_TURNS,
    PLANE_CASH,
    RENT_A_ROUTE,
    SITE_KEPT,
    TRADE_GAIN,
)
from engine.zysk.constants import (
    COLOURS,
    HIGH_PRICE,
    MOST_OFFICES,
    OFFICE_COST,
    OFFICE_FEE,
    PLANE_COST,
    PLANE_HOLD,
    SALE_PRICE,
    SHIP_HOLD,
    TILE_COST,
    tile_number,
)
from engine.zysk.movement import office_tax
from engine.zysk.trade import free_sites, sale_price

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.ai.ledger import Ledger

_DEAR = const(10000)  # a port with such a fee is not counted on to take any tile
_LONG_ROUTE = const(8)  # in fields: from here on a plane too needs several rolls, and only speed counts
_EXTRA_PIPS = const(100)  # in 36ths: how much further a plane gets in a turn than a ship with its extra rolls


class Visit:
    """A plan for one visit, and the cash and tiles that it would leave."""

    def __init__(self, port: int, cash: int, held: "list[int]") -> None:
        self.port = port
        self.cash = cash
        self.held = list(held)  # by colour
        self.actions: list[int] = []
        self.gain = 0


class Market:
    def __init__(self, ledger: "Ledger", most_offices: int) -> None:
        self._ledger = ledger
        self._table = table = ledger.table
        self._player = ledger.player
        self._offices_wanted = most_offices - len(ledger.player.offices)
        self._held = [0, 0, 0]
        for tile in ledger.player.cargo:
            self._held[tile % 3] += 1
        self._prices = [sale_price(table, port) for port in range(table.chart.port_count)]
        self._slots = bytearray(3 * len(self._prices))  # the free slots, by `tile_number(colour, port)`
        self._outlets = [0, 0, 0]  # by colour, the free slots in ports without a dear fee
        self._high_outlets = [0, 0, 0]  # those among them under a high price card
        for port, price in enumerate(self._prices):
            for colour in COLOURS:
                self._slots[3 * port + colour] = free = table.free_slots(port, colour)
                if ledger.fees[port] < _DEAR:
                    self._outlets[colour] += free
                    self._high_outlets[colour] += free * (price == HIGH_PRICE)

    def visit(self, port: int, cash: int) -> Visit:
        """Plan each deal that gains something. In a visit under way, plan those that remain."""
        visit = Visit(port, cash, self._held)
        if not self._table.has_bought:
            self._sell(visit)
        if not any(visit.held) and visit.cash >= PLANE_CASH - BOLDNESS * self._ledger.bold:
            self._deal(visit, PLANE, -PLANE_COST, self._plane_pays())
        self._buy(visit)
        if self._table.round:
            self._build(visit)
        return visit

    def head_start(self, visit: Visit, tolls: "list[int]") -> int:
        """How much better the best sale next door is after this visit than without it."""
        before = after = 0
        for port, lane in self._table.chart.ports[visit.port].lanes.items():
            without = with_it = -tolls[port]
            for colour in COLOURS:
                free = self._slots[3 * port + colour]
                profit = self._prices[port] - (SALE_PRICE + TILE_COST[colour]) // 2
                if free and profit > 0:
                    without += profit * min(free, self._held[colour])
                    with_it += profit * min(free, visit.held[colour])
            before, after = max(before, fade(without, len(lane))), max(after, fade(with_it, len(lane)))
        return after - before

    def _deal(self, visit: Visit, action: int, payment: int, gain: int) -> bool:
        """Add an action that changes the cash by `payment`, if it is affordable and worth while.

        `credit` covers tiles, but no plane or office.
        """
        if visit.cash + payment < 0 and (action >= PLANE or "credit" not in self._table.options):
            return False
        gain += self._ledger.comfort(visit.cash, payment)
        if gain > 0:
            visit.actions.append(action)
            visit.cash += payment
            visit.gain += gain
        return gain > 0

    def _sell(self, visit: Visit) -> None:
        price, free = self._prices[visit.port], self._slots[3 * visit.port : 3 * visit.port + 3]
        for tile in self._player.cargo:
            colour = tile % 3
            if free[colour] and tile // 3 != visit.port:
                kept = self._hope(visit.port, colour, visit.held[colour], 1)
                if self._deal(visit, SELL + tile, price, price - TILE_COST[colour] - kept):
                    free[colour] -= 1
                    visit.held[colour] -= 1

    def _buy(self, visit: Visit) -> None:
        hold = PLANE_HOLD if self._player.has_plane or PLANE in visit.actions else SHIP_HOLD
        for colour in COLOURS:  # the cheapest colour first, as all sell for the same price
            for _ in range(self._table.stock[tile_number(colour, visit.port)] - self._table.sold[colour]):
                halves = 2 if visit.cash < TILE_COST[colour] and any(visit.held) else 3
                hope = self._hope(visit.port, colour, visit.held[colour] + 1, halves)
                if sum(visit.held) == hold or not self._deal(visit, BUY + colour, -TILE_COST[colour], hope):
                    break
                visit.held[colour] += 1

    def _hope(self, port: int, colour: int, count: int, halves: int) -> int:
        """What the `count`th tile of a colour in the hold may bring elsewhere, in halves of its profit.

        One half is counted against a sale now, as waiting takes time. Three are counted for a
        purchase, which also keeps the tile from the others, but only two for adding to a cargo on credit.
        """
        if not self._ledger.turns_left:
            return 0
        hope = (SALE_PRICE - TILE_COST[colour]) * halves // 2
        here = 0 if self._ledger.fees[port] >= _DEAR else self._slots[3 * port + colour]
        if count > self._outlets[colour] - here:
            return hope // 8
        if count <= self._high_outlets[colour] and self._prices[port] != HIGH_PRICE:
            return hope + HIGH_HOPE
        return hope

    def _build(self, visit: Visit) -> None:
        """An office keeps its worth, so it costs only the comfort of cash. Spread out, they earn most."""
        if self._offices_wanted <= 0 or visit.cash < OFFICE_COST:
            return
        owned = self._player.offices.count(visit.port)
        port = self._table.chart.ports[visit.port]
        rent = RENT_A_ROUTE * len(port.lanes) - SITE_KEPT
        if self._ledger.bold and 2 * port.sites < len(self._table.players):  # the site will not wait
            rent += BOLDNESS
        rent = rent * min(self._ledger.turns_left, PAYBACK_TURNS) // PAYBACK_TURNS
        for more in range(min(self._offices_wanted, free_sites(self._table, visit.port))):
            gain = rent // 4 - CROWDING * (owned + more) if owned + more else rent
            if not self._deal(visit, OFFICE, -OFFICE_COST, gain):
                break

    def _plane_pays(self) -> int:
        """What a plane would earn beyond a ship in the turns that are left, less the worth that it costs.

        It earns by the rolls that take it from one port to a trade in the next, where a ship's would not.
        Each such trade pays the toll that is to be expected once the rivals have built what they can.
        """
        table, chart = self._table, self._table.chart
        if self._player.has_plane or not table.round:
            return 0
        odds = 0  # in 36ths, summed over the routes
        for route in chart.routes:
            length = route.length
            if "easy-landing" not in table.options:
                odds += sum(PLANE_ODDS[length : length + 1]) - sum(SHIP_ODDS[length : length + 1])
            elif length < _LONG_ROUTE:
                odds += sum(PLANE_ODDS[length:]) - sum(SHIP_ODDS[length:])
            else:
                odds += _EXTRA_PIPS // (length + 1)
        offices = sum([port.sites for port in chart.ports]) - len(self._player.offices)
        offices = min(offices, MOST_OFFICES * (len(table.players) - 1))
        gain = max(0, TRADE_GAIN - offices * (OFFICE_FEE + office_tax(table)) // chart.port_count)
        gain = gain * odds // (36 * len(chart.routes))
        gain *= min(max(0, self._ledger.turns_left - 2), 3 * PAYBACK_TURNS)  # two turns go to loading it
        return gain if "plane-counts" in table.options else gain - PLANE_COST
