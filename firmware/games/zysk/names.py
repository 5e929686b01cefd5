"""What players, ports and cards are called, and which sprites stand for them."""

from engine.const import const
from engine.zysk.constants import HIGH, LOW, MOST_PORTS
from firmware.games.zysk.tints import TINTS
from firmware.ui.words import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.chart import Chart
    from firmware.play.presenter import Presenter
    from firmware.ui.words import Words

_EVENT_CARDS = ("six", "pollution", "danger", "refund", "storm-north", "storm-south")
_LONGEST_PORT = const(14)


def card_kind(card: int) -> str:
    return _EVENT_CARDS[card] if card < HIGH else "high" if card < LOW else "low"


class Names:
    presenter: "Presenter"  # It sets this, and knows what the seats are called.

    def __init__(self, words: "Words", chart: "Chart", colours: "list[int]") -> None:
        self.words = words
        self.chart = chart
        self._colours = colours

    def player(self, seat: int) -> str:
        """Polish cannot decline an unknown name, so a text must want it in the nominative."""
        return self.presenter.names[seat] or self.words(f"name.{self._colours[seat]}")

    def face(self, seat: int) -> str:
        """The sprite that fits beside a message, if the seat has one."""
        face = self.presenter.faces[seat]
        return face and face + "-small"

    def piece(self, kind: str, seat: int) -> "tuple[str, int]":
        """A seat's badge, ship, plane or office, and its tint."""
        colour = self._colours[seat]
        return f"{kind}-{colour}", TINTS[colour]

    def port(self, port: int) -> str:
        """The built-in map's ports have names in both languages."""
        name = self.chart.ports[port].name
        return shorten(self.words.find(f"place.{self.chart.name}.{name}") or name, _LONGEST_PORT)

    def card(self, card: int) -> str:
        return self.words(
            "card." + card_kind(card), self.port((card - HIGH) % MOST_PORTS) if card >= HIGH else ""
        )

    def thousands(self, amount: int) -> str:
        """Write an amount of money in at most five characters. Every sum is a multiple of 500."""
        half = self.words("half") if amount % 1000 and -10000 < amount < 100000 else ""
        return f"{'-' * (amount < 0)}{min(abs(amount) // 1000, 9999)}{half}k"
