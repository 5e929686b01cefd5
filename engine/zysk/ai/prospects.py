"""What each spot on the chart promises a craft, given what the ports offer and charge.

The prospects begin as a rough pull toward the good ports. Each `look_further` then puts one more
roll before them: the mean, over the dice, of the best move that the roll allows.
"""

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.zysk.chart import Chart

SHIP_ODDS = (6, 6, 6, 6, 6, 6)  # in 36ths, from one pip up
PLANE_ODDS = (0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
# dividing the odds by this, not by 36, makes a dollar worth less for each roll it waits
_DISCOUNT = const(39)
_HALVING = const(4)  # a port pulls half as hard from this many pips away


def fade(value: int, pips: int) -> int:
    """What something so far away is worth here."""
    return value * _HALVING // (_HALVING + pips)


class Prospects:
    """A lane is a route in one direction: route n gives lane 2n, and lane 2n + 1 back."""

    def __init__(
        self, chart: "Chart", odds: "tuple[int, ...]", gains: "list[int]", tolls: "list[int]"
    ) -> None:
        self._chart = chart
        self._odds = odds
        self.gains = gains  # by port, of a visit
        self._tolls = tolls  # by port, of entering
        self._ends = [port for route in chart.routes for port in (route.end, route.origin)]  # by lane
        self._exits: list[list[int]] = [[] for _ in gains]  # by port, the lanes out
        for lane, port in enumerate(self._ends):
            self._exits[port].append(lane ^ 1)
        self._in_port = [0] * len(gains)
        self._free: list[list[int]] = []  # by lane and field, for a craft that may trade ahead
        self._banned: list[list[int]] = []  # for one that turned back, and is not expected to again

    def at(self, place: int, heading: int, banned: bool) -> int:
        if place < len(self._in_port):
            return self._in_port[place]
        route = self._chart.route_at(place)
        lane = 2 * self._chart.routes.index(route)
        lanes = self._banned if banned else self._free
        if heading == route.end:
            return lanes[lane][place - route.first]
        return lanes[lane + 1][route.first - place - 1]

    def guess(self, goes_on: bool) -> "Iterator[None]":
        """Begin with the pull of the ports, or with nothing if the game will be over by then."""
        routes, ends, pulls = self._chart.routes, self._ends, self._in_port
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
            distances = range(routes[lane >> 1].length, 0, -1)
            self._free.append(_faded(max(offers[port], pulls[port]) - tolls[port], distances))
            self._banned.append(_faded(pulls[port] - tolls[port], distances))

    def look_further(self) -> "Iterator[None]":
        # By lane and by pips left, the worth of entering the port at its end.
        entries = [[self._in_port[port] + self.gains[port] - self._tolls[port]] for port in self._ends]
        for pips in range(1, len(self._odds)):
            yield
            self._pass_through(entries, pips)
        for port, exits in enumerate(self._exits):
            yield
            ways = [self._free[lane] + entries[lane] for lane in exits]
            worths = [odds * max(ends) for odds, ends in zip(self._odds, zip(*ways))]
            self._in_port[port] = sum(worths) // _DISCOUNT
        for out in range(0, len(entries), 2):
            turned = [self._banned[lane] + entries[lane] for lane in (out, out + 1)]
            for side in (0, 1):
                turned[side][len(self._banned[out])] -= self.gains[self._ends[out + side]]
            for side in (0, 1):
                yield
                lane = out + side
                self._free[lane] = self._roll(self._free[lane] + entries[lane], turned[1 - side])
                if self._odds is PLANE_ODDS:  # twice the work
                    yield
                self._banned[lane] = self._roll(turned[side], [])

    def _pass_through(self, entries: "list[list[int]]", pips: int) -> None:
        """Extend `entries` to these pips left: stop short, or go on by any lane but the one back."""
        for port, exits in enumerate(self._exits):
            best = second = self._in_port[port]
            best_exit = -1
            for lane in exits:
                beyond = pips - 1 - len(self._free[lane])
                worth = self._free[lane][pips - 1] if beyond < 0 else entries[lane][beyond]
                if worth > best:
                    best, second, best_exit = worth, best, lane
                elif worth > second:
                    second = worth
            for lane in exits:
                entries[lane ^ 1].append((second if lane == best_exit else best) - self._tolls[port])

    def _roll(self, onward: "list[int]", turned: "list[int]") -> "list[int]":
        """The prospects on a lane's fields, from the worth of each end of a move along it and back."""
        length = len(onward) - len(self._odds)
        prospects = []
        for field in range(length):
            ahead, astern, total = field, length - 1 - field, 0
            for odds in self._odds:
                ahead += 1
                astern += 1
                best = onward[ahead]
                if turned and turned[astern] > best:
                    best = turned[astern]
                total += odds * best
            prospects.append(total // _DISCOUNT)
        return prospects


def _faded(value: int, distances: range) -> "list[int]":
    return [fade(value, pips) for pips in distances]
