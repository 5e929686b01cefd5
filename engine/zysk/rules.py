"""The course of a game of Zysk: set-up, turns and the end. Moving, trade and cards have a file each.

events.py lists the events.
"""

from engine.game import CHANCE, NOBODY, RESTING, SEALED, IllegalAction
from engine.zysk import cards, movement, trade
from engine.zysk.actions import BUY, CARD, DIE, DONE, END, PASS, PORT, ROLL_AGAIN, SELL, STOP, TILE
from engine.zysk.constants import BANK, INTEREST, NOWHERE, tile_number
from engine.zysk.phases import (
    DRAWING,
    MOVING,
    OFFERED,
    OPENING,
    OVER,
    PLACING,
    ROLLING,
    SHUFFLING,
    STARTING,
    VISITING,
)
from engine.zysk.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.events import Event

_PHASES_OF_CHANCE = (DRAWING, SHUFFLING, OPENING, ROLLING)


class Position(Table):
    """A table that knows the rules. It is the `State` of engine/game.py."""

    def legal(self) -> "list[int]":
        if self.phase == DRAWING:
            return [TILE + colour for colour in self.bag]
        if self.phase == SHUFFLING:
            return [CARD + card for card in self.chart.cards if card not in self.deck]
        if self.actor == CHANCE:
            return [DIE + pips for pips in range(1, 7)]
        candidates = [PORT + port for port in range(self.chart.port_count)] + [STOP]
        if self.phase == VISITING:
            sales = {SELL + held for held in self.players[self.turn].cargo}
            candidates = sorted(sales) + list(range(BUY, DONE + 1))
        elif self.phase == OFFERED:
            candidates = [ROLL_AGAIN, PASS]
        return [action for action in candidates if not self.refusal(action)]

    def early_ends(self) -> "list[int]":
        """A game may be ended early only between two lines of its record, so that it can be written."""
        inside = {
            PLACING: True,
            SHUFFLING: self.deck,
            OPENING: self.dice or len(self.contenders) < len(self.players),
            ROLLING: self.dice,
            MOVING: self.trail,
            OVER: True,
        }
        return [] if inside.get(self.phase) else [END]

    def refusal(self, action: int) -> "str | None":
        phase = self.phase
        if phase == OVER:
            return "over"
        if action == END:
            allowed = bool(self.early_ends())
        elif phase == VISITING:
            return trade.refusal(self, action)
        elif phase == MOVING:
            return movement.refusal(self, action)
        elif phase in (ROLLING, OPENING):
            allowed = 1 <= action - DIE <= 6
        elif phase == OFFERED:
            allowed = action in (ROLL_AGAIN, PASS)
        elif phase in (PLACING, STARTING):
            allowed = 0 <= action - PORT < self.chart.port_count
            if allowed and phase == PLACING and not self.free_slots(action - PORT, self.drawn):
                return "no-slot"  # Z5
        else:
            allowed = action in self.legal()
        return None if allowed else "not-now"

    def apply(self, action: int) -> "list[Event]":
        reason = self.refusal(action)
        if reason:
            raise IllegalAction(reason)
        events: list[Event] = []
        phase = self.phase
        if action == END:
            self._end("agreed")
        elif phase == ROLLING:
            self._roll(action - DIE, events)
        elif phase == MOVING:
            self._move(action, events)
        elif phase == VISITING:
            trade.apply(self, action, events)
            if action == DONE:
                self._after_move(events)
        elif action == ROLL_AGAIN:
            self._ask_for_roll()
        elif action == PASS:
            events.append(("passed", self.turn))
            self._next_turn(events)
        else:
            self._set_up(action, events)
        return events

    def undo_mark(self) -> int:
        return RESTING if self.phase == VISITING else SEALED

    def view(self, seat: int) -> "Position":
        """Everyone sees which cards are in the deck, and nobody their order."""
        seen = self.copy()
        seen.deck.sort()
        return seen

    def _enter(self, phase: int) -> None:
        self.phase = phase
        self.actor = CHANCE if phase in _PHASES_OF_CHANCE else self.turn

    def _set_up(self, action: int, events: "list[Event]") -> None:
        if self.phase == DRAWING:  # Z5
            self.drawn = action - TILE
            self.bag.remove(self.drawn)
            self._enter(PLACING)
        elif self.phase == PLACING:
            self.stock[tile_number(self.drawn, action - PORT)] += 1
            events.append(("placed", self.turn, self.drawn, action - PORT, self.stock_in(action - PORT)))
            self.drawn = NOWHERE
            self.turn = (self.turn + 1) % len(self.players) if self.bag else 0
            self._enter(DRAWING if self.bag else SHUFFLING)
        elif self.phase == SHUFFLING:  # Z6
            self.deck.append(action - CARD)
            if len(self.deck) == len(self.chart.cards):
                self._enter(OPENING)
        elif self.phase == OPENING:
            self._roll_for_first(action - DIE, events)
        else:  # Z7
            self.players[self.turn].place = action - PORT
            events.append(("started", self.turn, action - PORT))
            self._enter(VISITING)

    def _roll_for_first(self, pips: int, events: "list[Event]") -> None:
        """The highest die starts, and those tied for it roll again (Z6)."""
        events.append(("opening", self.turn, pips))
        self.dice.append(pips)
        if len(self.dice) == len(self.contenders):
            best = max(self.dice)
            self.contenders = [seat for seat, die in zip(self.contenders, self.dice) if die == best]
            self.dice = []
        self.turn = self.contenders[len(self.dice)]
        if len(self.contenders) == 1:
            self.starter = self.turn
            events.append(("first", self.turn))
            self._enter(STARTING)

    def _ask_for_roll(self) -> None:
        self.dice = []
        self._enter(ROLLING)

    def _roll(self, pips: int, events: "list[Event]") -> None:
        self.dice.append(pips)
        if self.players[self.turn].has_plane and len(self.dice) < 2:  # Z8
            return
        events.append(("rolled", self.turn, tuple(self.dice)))
        if 6 in self.dice and not cards.strike_six(self, events):
            self._end("bankrupt")
            return
        self.pips = sum(self.dice)
        self._enter(MOVING)

    def _move(self, action: int, events: "list[Event]") -> None:
        if movement.sail(self, action, events):
            return
        player = self.players[self.turn]
        may_trade = movement.arrive(self, events)
        cards.release_danger(self)
        if not player.bankrupt and self.chart.is_information[player.place]:  # Z15, Z21
            cards.land_on_information(self, events)
        for anyone in self.players:
            if anyone.bankrupt:  # Z28
                self._end("bankrupt")
                return
        if may_trade:
            self._enter(VISITING)
        else:
            self._after_move(events)

    def _after_move(self, events: "list[Event]") -> None:
        if self.round and min(self.dice) == 6:  # Z12
            self._enter(OFFERED)
        else:
            self._next_turn(events)

    def _next_turn(self, events: "list[Event]") -> None:
        player = self.players[self.turn]
        if player.cash < 0:  # `credit`
            player.cash -= INTEREST
            events.append(("paid", self.turn, BANK, INTEREST, "interest", self.purses()))
        self.turn = (self.turn + 1) % len(self.players)
        if self.turn == self.starter:
            if self.round == self.options.get("rounds", -1):
                self._end("rounds")
                return
            self.round += 1
        if self.round:
            self._ask_for_roll()
        else:
            self._enter(STARTING)

    def _end(self, ending: str) -> None:
        self.phase, self.actor, self.ending = OVER, NOBODY, ending
        self.winners = [seat for seat in range(len(self.players)) if self.rank(seat) == 1]
