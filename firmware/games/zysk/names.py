"""What players, ports and cards are called, and which sprites stand for them."""

from engine.const import const
from engine.zysk.constants import BANK, HIGH, LOW, MOST_PORTS
from firmware.games.zysk.tints import TINTS
from firmware.ui.words import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.chart import Chart
    from firmware.ui.words import Words

_EVENT_CARDS = ("six", "pollution", "danger", "refund", "storm-north", "storm-south")
_LONGEST_PORT = const(14)


def card_kind(card: int) -> str:
    return _EVENT_CARDS[card] if card < HIGH else "high" if card < LOW else "low"


class Names:
    def __init__(self, words: "Words", chart: "Chart", colours: "list[int]") -> None:
        self.words = words
        self._chart = chart
        self._colours = colours

    def player(self, seat: int) -> str:
        return self.words(f"name.{self._colours[seat]}")

    def payee(self, seat: int) -> str:
        """Name the seat that is paid, for which Polish uses the dative."""
        return self.words("payee.bank" if seat == BANK else f"payee.{self._colours[seat]}")

    def piece(self, kind: str, seat: int) -> "tuple[str, int]":
        """A seat's badge, ship, plane or office, and its tint."""
        colour = self._colours[seat]
        return f"{kind}-{colour}", TINTS[colour]

    def port(self, port: int) -> str:
        """The built-in map's ports have names in both languages."""
        name = self._chart.ports[port].name
        return shorten(self.words.find(f"place.{self._chart.name}.{name}") or name, _LONGEST_PORT)

    def arrival(self, seat: int, place: int) -> str:
        if place < self._chart.port_count:
            return self.words("in-port", self.player(seat), self.port(place))
        route = self._chart.route_at(place)
        return self.words("at-sea", self.player(seat), self.port(route.origin), self.port(route.end))

    def card(self, card: int) -> str:
        return self.words(
            "card." + card_kind(card), self.port((card - HIGH) % MOST_PORTS) if card >= HIGH else ""
        )

    def thousands(self, amount: int) -> str:
        """Write an amount of money in at most five characters. Every sum is a multiple of 500."""
        half = self.words("half") if amount % 1000 and amount < 100000 else ""
        return f"{min(amount // 1000, 9999)}{half}k"

    def short_money(self, amount: int) -> str:
        """Write an amount of money in at most six characters."""
        return self.words.number(amount) if amount < 100000 else f"{min(amount // 1000, 99999)}k"
