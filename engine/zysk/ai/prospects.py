"""What each spot on the chart promises a craft, given what the ports offer and charge.

The prospects begin as a rough pull toward the good ports. Each `look_further` then puts one more
roll before them: the mean, over the dice, of the best move that the roll allows.
"""

from array import array

from engine.const import const
from engine.zysk.ai.weights import DISCOUNT, HALVING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.zysk.table import Table

SHIP_ODDS = (6, 6, 6, 6, 6, 6)  # the chance of each roll in 36ths, from one pip up
PLANE_ODDS = (0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
_FIELDS_A_SLICE = const(12)


def fade(value: int, pips: int) -> int:
    """What a value is worth from so many pips away."""
    return value * HALVING // (HALVING + pips)


class Prospects:
    """A lane is a route in one direction: route n gives lane 2n, and lane 2n + 1 back.

    Each lane has one flat array of worths, its row, which is claimed once. No row is over 288 bytes,
    so no row is large. A row has three parts:

    - the lane's fields in the order of sailing, for a craft that may trade in the port ahead;
    - entering that port with 0, 1, 2... pips left, as many as a roll has outcomes, and trading only with 0;
    - the fields again, for a craft that has turned back, and is not expected to do so again.
    """

    def __init__(
        self, table: "Table", odds: "tuple[int, ...]", gains: "list[int]", tolls: "list[int]"
    ) -> None:
        self._chart = chart = table.chart
        self._easy = "easy-landing" in table.options
        self._odds = odds
        self.gains = gains  # by port, the gain of a visit
        self._tolls = tolls  # by port, the cost of entering
        self._in_port = [0] * len(gains)
        self._exits = [b""] * len(gains)  # by port, the lanes that leave it
        self._ends = bytearray(2 * len(chart.routes))  # by lane, the port that it leads to
        self._rows = [array("i")] * len(self._ends)

    def at(self, place: int, heading: int, banned: bool) -> int:
        if place < len(self._in_port):
            return self._in_port[place]
        route = self._chart.route_at(place)
        lane, field = 2 * self._chart.routes.index(route), place - route.first
        if heading != route.end:
            lane, field = lane + 1, route.length - 1 - field
        return self._rows[lane][field - route.length if banned else field]

    def guess(self, goes_on: bool) -> "Iterator[None]":
        """Begin with the pull of the ports, or with nothing if the game will be over by then."""
        routes, ends, pulls = self._chart.routes, self._ends, self._in_port
        for lane in range(len(ends)):
            route = routes[lane >> 1]
            origin, ends[lane] = (route.end, route.origin) if lane & 1 else (route.origin, route.end)
            self._exits[origin] += bytes((lane,))
            self._rows[lane] = array("i", range(2 * route.length + len(self._odds)))
            if lane % 8 == 0:
                yield
        # A gain counts half where the landing may be missed.
        offers = [gain // (1 if self._easy else 2) * goes_on for gain in self.gains]
        tolls = [toll * goes_on for toll in self._tolls]
        spreading = True
        while spreading:
            yield
            spreading = False
            for lane, port in enumerate(ends):
                pull = fade(max(offers[port], pulls[port]) - tolls[port], routes[lane >> 1].length + 1)
                if pull > pulls[ends[lane ^ 1]]:
                    pulls[ends[lane ^ 1]] = pull
                    spreading = True
        for lane, port in enumerate(ends):
            if lane % 4 == 0:
                yield
            row, length = self._rows[lane], routes[lane >> 1].length
            banned = pulls[port] - tolls[port]
            free = max(offers[port] - tolls[port], banned)
            for pips in range(1, length + 1):
                row[length - pips], row[-pips] = fade(free, pips), fade(banned, pips)

    def look_further(self) -> "Iterator[None]":
        """Put one more roll before all the prospects."""
        odds, rows, routes = self._odds, self._rows, self._chart.routes
        for lane, port in enumerate(self._ends):
            rows[lane][routes[lane >> 1].length] = self._in_port[port] + self.gains[port] - self._tolls[port]
        for pips in range(1, len(odds)):
            yield
            self._pass_through(pips)
        for port, exits in enumerate(self._exits):
            yield
            ways = [self.ahead(lane) for lane in exits]
            worths = [chance * max(ends) for chance, ends in zip(odds, zip(*ways))]
            self._in_port[port] = sum(worths) // DISCOUNT
        for out in range(0, len(rows), 2):
            length = routes[out >> 1].length
            turned = [row[-length:] + row[length:-length] for row in rows[out : out + 2]]
            for side in (0, 1):
                turned[side][length] -= self.gains[self._ends[out + side]]
            for side in (0, 1):
                yield
                row = rows[out + side]
                yield from self._roll(row, 0, self.ahead(out + side), turned[1 - side])
                if odds is PLANE_ODDS:  # a plane's roll is twice the work
                    yield
                yield from self._roll(row, -length, turned[side], None)

    def ahead(self, lane: int) -> "array[int]":
        """The worth of each end of a move along a lane, for a craft that may trade in the port ahead."""
        length = self._chart.routes[lane >> 1].length
        row = self._rows[lane][:-length]
        if self._easy:
            for pips in range(length + 1, len(row)):
                if row[pips] < row[length]:
                    row[pips] = row[length]
        return row

    def _pass_through(self, pips: int) -> None:
        """Price entering a port with these pips left: stop short, or go on by any lane but the one back."""
        rows, routes = self._rows, self._chart.routes
        for port, exits in enumerate(self._exits):
            best = second = self._in_port[port]
            best_exit = -1
            for lane in exits:
                worth = rows[lane][pips - 1]
                if self._easy and pips > routes[lane >> 1].length:
                    worth = max(worth, rows[lane][routes[lane >> 1].length])
                if worth > best:
                    best, second, best_exit = worth, best, lane
                elif worth > second:
                    second = worth
            for lane in exits:
                worth = second if lane == best_exit else best
                rows[lane ^ 1][routes[lane >> 1].length + pips] = worth - self._tolls[port]

    def _roll(
        self, row: "array[int]", start: int, onward: "array[int]", turned: "array[int] | None"
    ) -> "Iterator[None]":
        """Store the prospects on a lane's fields, given the worth of each end of a move along it and back."""
        length = len(onward) - len(self._odds)
        for field in range(length):
            if field and field % _FIELDS_A_SLICE == 0:
                yield
            ahead, astern, total = field, length - 1 - field, 0
            for odds in self._odds:
                ahead += 1
                astern += 1
                best = onward[ahead]
                if turned is not None and turned[astern] > best:
                    best = turned[astern]
                total += odds * best
            row[start + field] = total // DISCOUNT
