"""Everything that lies on the table in a game of Zysk. The rules that change it begin in rules.py."""

from engine.game import CHANCE
from engine.zysk.chart import Chart
from engine.zysk.constants import COLOURS, NOWHERE, OFFICE_COST, PLANE_COST, TILE_COUNTS, tile_number
from engine.zysk.phases import DRAWING
from engine.zysk.player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self


class Table:
    def __init__(self, chart: Chart, seats: int, options: "dict[str, int]") -> None:
        self.chart = chart
        self.options = options
        self.players = [Player() for _ in range(seats)]
        self.stock = bytearray(3 * chart.port_count)  # tiles lying in the ports, by `tile(colour, port)`
        self.bag = [colour for colour in COLOURS for _ in range(TILE_COUNTS[colour])]  # Z2
        self.deck: list[int] = []  # top first
        self.waiting: list[int] = []  # event cards that lie face up
        self.price_cards = [NOWHERE] * chart.port_count
        self.phase = DRAWING
        self.actor = CHANCE
        self.turn = 0  # the seat whose turn it is, also while chance acts
        self.starter = 0
        self.round = 0  # from 1; 0 during set-up
        self.winners: list[int] = []
        self.ending = ""  # bankrupt, rounds or agreed
        self.drawn = NOWHERE  # the colour of the tile being placed
        self.contenders = list(range(seats))  # who is still in the opening roll
        self.dice: list[int] = []  # of the roll under way, or the last one
        self.pips = 0  # left to move
        self.trail = b""  # the places entered in this move
        self.sold = bytearray(3)  # on this visit, by colour
        self.has_bought = False  # on this visit

    def worth(self, seat: int) -> int:
        """Return what a seat is worth, by rule Z29 and `plane-counts`. A debt can take it below zero."""
        player = self.players[seat]
        plane = PLANE_COST if player.has_plane and "plane-counts" in self.options else 0
        return player.cash + player.cargo_value() + OFFICE_COST * len(player.offices) + plane

    def score(self, seat: int) -> int:
        """A bankrupt comes last, whatever is left to them (Z29)."""
        return 0 if self.players[seat].bankrupt else self.worth(seat)

    def can_pay(self, player: Player, amount: int) -> bool:
        """Whether a player can meet a charge or buy a tile: from cash (Z18, Z28), or on `credit`."""
        return amount <= player.cash or "credit" in self.options

    def progress(self) -> int:
        return self.round

    def rank(self, seat: int) -> int:
        """Return a seat's place, from 1. Equal worth shares a place, and bankrupts come last (Z29)."""
        solvent = [self.worth(other) for other, player in enumerate(self.players) if not player.bankrupt]
        if self.players[seat].bankrupt:
            return len(self.players)
        return 1 + sum(1 for worth in solvent if worth > self.worth(seat))

    def purses(self) -> "list[int]":
        """Each seat's cash."""
        return [player.cash for player in self.players]

    def stock_in(self, port: int) -> bytearray:
        """How many tiles of each colour lie in a port."""
        return self.stock[3 * port : 3 * port + 3]

    def free_slots(self, port: int, colour: int) -> int:
        return self.chart.ports[port].slots[colour] - self.stock[tile_number(colour, port)]

    def copy(self) -> "Self":
        twin = type(self)(self.chart, 0, self.options)
        twin.players = [player.copy() for player in self.players]
        twin.stock[:], twin.sold[:] = self.stock, self.sold
        twin.bag, twin.deck, twin.waiting = list(self.bag), list(self.deck), list(self.waiting)
        twin.price_cards, twin.dice = list(self.price_cards), list(self.dice)
        twin.phase, twin.actor, twin.turn = self.phase, self.actor, self.turn
        twin.starter, twin.round, twin.contenders = self.starter, self.round, self.contenders
        twin.winners, twin.ending, twin.drawn = self.winners, self.ending, self.drawn
        twin.pips, twin.trail, twin.has_bought = self.pips, self.trail, self.has_bought
        return twin
