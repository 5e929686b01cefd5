"""What cash, charges and cards mean to the trader whose turn it is, in dollars of lead over the rest."""

from engine.const import const
from engine.zysk.ai.weights import DEBT_TURNS, RESERVE, STAKE, WORKING_CASH
from engine.zysk.cards import land_on_information
from engine.zysk.constants import HIGH, INTEREST, MEETING_FEE, OFFICE_FEE, SHIP_STORM_FEE
from engine.zysk.movement import office_tax

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.zysk.table import Table

_ENDLESS = const(999)  # the turns left in a game without a limit


class Ledger:
    """A `shrewd` trader minds the others' worth too, and takes more risks the further it is behind.

    Under `credit` it is also `bold`, as it can neither be ruined nor ruin anyone.
    """

    def __init__(self, table: "Table", shrewd: bool) -> None:
        self.table = table
        self.shrewd = shrewd
        self.bold = shrewd and "credit" in table.options
        self.player = table.players[table.turn]
        seats = len(table.players)
        # The trader's turns after this one.
        self.turns_left = table.options.get("rounds", table.round + _ENDLESS) - table.round
        self.ends_game = not self.turns_left and (table.turn + 1) % seats == table.starter
        self.lead = table.worth(table.turn) - max(
            table.worth(seat) for seat in range(seats) if seat != table.turn
        )
        self.fees = [0] * table.chart.port_count  # by port, the charges for the others' offices
        for rival in table.players:
            if rival is not self.player:
                for port in rival.offices:
                    self.fees[port] += OFFICE_FEE + office_tax(table)
        # What going bankrupt would lose. A leader has more to lose.
        self._stake = min(max(STAKE + 2 * self.lead * shrewd, STAKE // 3), 3 * STAKE)
        self._envy = shrewd * (2 if seats == 2 and self.turns_left else 1)  # its loss if a rival gains $1
        self._reserve = RESERVE + max(self.fees) // 2 + SHIP_STORM_FEE * self.player.has_plane
        if not self.turns_left:
            self._reserve = 0 if self.ends_game else SHIP_STORM_FEE
        if "credit" in table.options:  # An empty purse risks only interest, and `_unease` takes a third.
            self._stake = 3 * INTEREST * min(self.turns_left, DEBT_TURNS)

    def comfort(self, cash: int, change: int) -> int:
        """What a change in cash is worth beyond the sum itself."""
        return self._unease(cash) - self._unease(cash + change)

    def pain(self, total: int, to_others: int) -> int:
        """What it costs to pay a total, of which a part goes to other players."""
        if not self.table.can_pay(self.player, total):
            return total + self._stake * 5 // 2
        return total + self._envy * to_others - self.comfort(self.player.cash, -total)

    def toll(self, port: int) -> int:
        """What it costs to enter a port on a later turn, when any craft now there will have left."""
        fee = self.fees[port]
        return self.pain(fee, fee // (OFFICE_FEE + office_tax(self.table)) * OFFICE_FEE)

    def meeting(self, place: int) -> int:
        """The fees to expect from rivals whose next roll may bring them to this place.

        One who cannot pay would end the game, so a trader that is not leading keeps out of its way.
        """
        chart, total = self.table.chart, 0
        for rival in self.table.players:
            if rival is not self.player:
                ports = chart.ports[rival.place].lanes if rival.place < chart.port_count else (rival.heading,)
                fee = MEETING_FEE if self.table.can_pay(rival, MEETING_FEE) or self.lead > 0 else -MEETING_FEE
                for port in ports:
                    pips = chart.ahead(rival.place, port)[:6].find(bytes((place,)))
                    if pips >= 0:
                        total += fee * (6 - pips) // (6 * len(ports))
        return total * self._envy

    def draw(self, field: int, heading: int) -> "Generator[None, None, int]":
        """The mean worth of ending a move on an information field, over the cards in the deck."""
        deck, total = self.table.deck, 0
        prices = [card for card in deck if card >= HIGH]  # no price card moves money, so one will do
        for card in [card for card in deck if card < HIGH] + prices[:1]:
            yield
            after = self.table.copy()
            after.deck = [card]
            after.players[after.turn].place, after.players[after.turn].heading = field, heading
            land_on_information(after, [])
            total += self._outcome(after) * (len(prices) if card >= HIGH else 1)
        return total // len(deck)

    def _outcome(self, after: "Table") -> int:
        if any(player.bankrupt for player in after.players):
            if after.rank(after.turn) > 1:
                return -self._stake
            return STAKE if len(after.players) == 2 else STAKE // 2
        changes = [now.cash - before.cash for now, before in zip(after.players, self.table.players)]
        own = changes[after.turn]
        return own + self.comfort(self.player.cash, own) - self._envy * (sum(changes) - own)

    def _unease(self, cash: int) -> int:
        """The cost of having only this much. Below the reserve, it grows as the square of the lack."""
        unease = (WORKING_CASH - cash) // 4 if cash < WORKING_CASH and self.turns_left > 3 else 0
        if cash < 0:  # a debt of any size costs this turn's interest too
            unease += self._stake // 3 + INTEREST
        elif cash < self._reserve:
            lack = 64 * (self._reserve - cash) // self._reserve
            unease += self._stake // 3 * lack * lack // (64 * 64)
        return unease
