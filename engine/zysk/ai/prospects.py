"""What each spot on the chart promises a craft, given what the ports offer and charge.

The prospects begin as a rough pull toward the good ports. Each `look_further` then puts one more
roll before them: the mean, over the dice, of the best move that the roll allows.
"""

from array import array

from engine.zysk.ai.weights import DISCOUNT, HALVING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.zysk.chart import Chart

SHIP_ODDS = (6, 6, 6, 6, 6, 6)  # the chance of each roll in 36ths, from one pip up
PLANE_ODDS = (0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)


def fade(value: int, pips: int) -> int:
    """What a value is worth from so many pips away."""
    return value * HALVING // (HALVING + pips)


class Prospects:
    """A lane is a route in one direction: route n gives lane 2n, and lane 2n + 1 back.

    The tables are flat, and claimed once. In a table by lane and field, a lane's fields lie in the
    order of sailing, from `_starts[lane]` up to `_starts[lane + 1]`.
    """

    def __init__(
        self, chart: "Chart", odds: "tuple[int, ...]", gains: "list[int]", tolls: "list[int]"
    ) -> None:
        self._chart = chart
        self._odds = odds
        self.gains = gains  # by port, the gain of a visit
        self._tolls = tolls  # by port, the cost of entering
        lanes = 2 * len(chart.routes)
        self._ends = bytearray(lanes)  # by lane, the port that it leads to
        self._exits = [b""] * len(gains)  # by port, the lanes that leave it
        self._starts = array("H", range(lanes + 1))
        self._in_port = [0] * len(gains)
        # An array is made from a range, as that needs no second buffer of its size.
        spots = range(2 * (len(chart.zones) - chart.port_count))
        self._free = array("i", spots)  # by lane and field, for a craft that may trade in the port ahead
        self._banned = array("i", spots)  # for one that has turned back, and is not expected to again
        # By lane and by the pips then left, the worth of entering the port at its end.
        self._entries = array("i", range(lanes * len(odds)))

    def at(self, place: int, heading: int, banned: bool) -> int:
        if place < len(self._in_port):
            return self._in_port[place]
        route = self._chart.route_at(place)
        lane = 2 * self._chart.routes.index(route)
        worths = self._banned if banned else self._free
        if heading == route.end:
            return worths[self._starts[lane] + place - route.first]
        return worths[self._starts[lane + 2] - 1 - (place - route.first)]

    def guess(self, goes_on: bool) -> "Iterator[None]":
        """Begin with the pull of the ports, or with nothing if the game will be over by then."""
        routes, ends, starts, pulls = self._chart.routes, self._ends, self._starts, self._in_port
        for lane in range(len(ends)):
            route = routes[lane >> 1]
            origin, ends[lane] = (route.end, route.origin) if lane & 1 else (route.origin, route.end)
            self._exits[origin] += bytes((lane,))
            starts[lane + 1] = starts[lane] + route.length
            if lane % 16 == 0:
                yield
        offers = [gain // 2 * goes_on for gain in self.gains]  # half, as a landing may be missed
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
            banned = pulls[port] - tolls[port]
            free = max(offers[port] - tolls[port], banned)
            end = starts[lane + 1]
            for spot in range(starts[lane], end):
                self._free[spot], self._banned[spot] = fade(free, end - spot), fade(banned, end - spot)

    def look_further(self) -> "Iterator[None]":
        """Put one more roll before all the prospects."""
        odds, starts, free, banned = self._odds, self._starts, self._free, self._banned
        for lane, port in enumerate(self._ends):
            self._entries[lane * len(odds)] = self._in_port[port] + self.gains[port] - self._tolls[port]
        for pips in range(1, len(odds)):
            yield
            self._pass_through(pips)
        for port, exits in enumerate(self._exits):
            yield
            ways = [self._along(free, lane)[: len(odds)] for lane in exits]
            worths = [chance * max(ends) for chance, ends in zip(odds, zip(*ways))]
            self._in_port[port] = sum(worths) // DISCOUNT
        for out in range(0, len(self._ends), 2):
            turned = [self._along(banned, out), self._along(banned, out + 1)]
            for side in (0, 1):
                turned[side][-len(odds)] -= self.gains[self._ends[out + side]]
            for side in (0, 1):
                yield
                lane = out + side
                self._roll(free, starts[lane], self._along(free, lane), turned[1 - side])
                if odds is PLANE_ODDS:  # a plane's roll is twice the work
                    yield
                self._roll(banned, starts[lane], turned[side], None)

    def _along(self, worths: "array[int]", lane: int) -> "array[int]":
        """The worth of each end of a move along a lane: on its fields, in its port, and beyond."""
        most = len(self._odds)
        fields = worths[self._starts[lane] : self._starts[lane + 1]]
        return fields + self._entries[lane * most : (lane + 1) * most]

    def _pass_through(self, pips: int) -> None:
        """Fill `_entries` for these pips left: stop short, or go on by any lane but the one back."""
        starts, entries, most = self._starts, self._entries, len(self._odds)
        for port, exits in enumerate(self._exits):
            best = second = self._in_port[port]
            best_exit = -1
            for lane in exits:
                spot = starts[lane] + pips - 1
                beyond = spot - starts[lane + 1]
                worth = self._free[spot] if beyond < 0 else entries[lane * most + beyond]
                if worth > best:
                    best, second, best_exit = worth, best, lane
                elif worth > second:
                    second = worth
            for lane in exits:
                entries[(lane ^ 1) * most + pips] = (second if lane == best_exit else best) - self._tolls[
                    port
                ]

    def _roll(
        self, worths: "array[int]", start: int, onward: "array[int]", turned: "array[int] | None"
    ) -> None:
        """Store the prospects on a lane's fields, given the worth of each end of a move along it and back."""
        length = len(onward) - len(self._odds)
        for field in range(length):
            ahead, astern, total = field, length - 1 - field, 0
            for odds in self._odds:
                ahead += 1
                astern += 1
                best = onward[ahead]
                if turned is not None and turned[astern] > best:
                    best = turned[astern]
                total += odds * best
            worths[start + field] = total // DISCOUNT
