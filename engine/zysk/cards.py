"""The information cards (Z21-Z27)."""

from engine.zysk.constants import (
    BANK,
    DANGER,
    HIGH,
    MOST_PORTS,
    NOWHERE,
    PLANE_STORM_FEE,
    POLLUTION,
    POLLUTION_FEE,
    REFUND,
    REFUND_SUM,
    SHIP_STORM_FEE,
    SIX,
    SIX_FEE,
    STORM,
)
from engine.zysk.player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.events import Event
    from engine.zysk.table import Table


def land_on_information(table: "Table", events: "list[Event]") -> None:
    """A waiting storm breaks first; then the top card is drawn, unless someone is bankrupt (Z21)."""
    if not _break_storm(table, table.chart.zones[table.players[table.turn].place], events):
        return
    card = table.deck.pop(0)
    if card >= HIGH:
        _lay_price(table, card)
    elif card not in (POLLUTION, REFUND):
        table.waiting.append(card)
    events.append(("card", table.turn, card, bytes(table.waiting), list(table.price_cards)))
    if card == POLLUTION:  # Z23
        fees = [POLLUTION_FEE if _ship_at_sea(table, player) else 0 for player in table.players]
        _levy(table, fees, "pollution", events)
        table.deck.append(card)
    elif card == REFUND:  # Z25
        for seat, player in enumerate(table.players):
            player.cash += REFUND_SUM
            events.append(("refunded", seat, REFUND_SUM, table.purses()))
        table.deck.append(card)
    elif card == DANGER:
        _recall_ships(table, events)
    elif STORM <= card < HIGH:
        _break_storm(table, card - STORM, events)


def strike_six(table: "Table", events: "list[Event]") -> bool:
    """Make everyone pay for a six, if its card waits (Z22). Returns False if someone cannot pay."""
    if SIX not in table.waiting:
        return True
    _put_under(table, SIX)
    events.append(("struck", table.turn, SIX, bytes(table.waiting)))
    return _levy(table, [SIX_FEE] * len(table.players), "six", events)


def release_danger(table: "Table") -> None:
    """The danger card waits until the last ship that it turned is in port (Z24)."""
    if DANGER in table.waiting and not any(player.recalled for player in table.players):
        _put_under(table, DANGER)


def storm_fee(player: Player) -> int:
    return PLANE_STORM_FEE if player.has_plane else SHIP_STORM_FEE


def storm_due(table: "Table", place: int) -> int:
    """What a waiting storm takes from the mover, if the move ends here (Z21, Z26)."""
    breaks = table.chart.is_information[place] and STORM + table.chart.zones[place] in table.waiting
    return storm_fee(table.players[table.turn]) if breaks else 0


def _put_under(table: "Table", card: int) -> None:
    table.waiting.remove(card)
    table.deck.append(card)


def _ship_at_sea(table: "Table", player: Player) -> bool:
    return not player.has_plane and player.place >= table.chart.port_count


def _lay_price(table: "Table", card: int) -> None:
    """Lay a price card on the table (Z27)."""
    port = (card - HIGH) % MOST_PORTS
    if table.price_cards[port] != NOWHERE:
        table.deck.append(table.price_cards[port])
    table.price_cards[port] = card


def _recall_ships(table: "Table", events: "list[Event]") -> None:
    """Turn back each ship that stands on an information field or has one ahead (Z24)."""
    chart = table.chart
    for seat, player in enumerate(table.players):
        if _ship_at_sea(table, player):
            ahead = chart.ahead(player.place, player.heading)
            if chart.is_information[player.place] or any(chart.is_information[place] for place in ahead):
                player.heading = chart.behind(player.place, player.heading)
                player.recalled = True
                events.append(("recalled", seat, player.heading))
    release_danger(table)


def _break_storm(table: "Table", zone: int, events: "list[Event]") -> bool:
    """Break a zone's storm, if it waits and a craft stands on an information field there (Z26).

    False if someone cannot pay.
    """
    chart = table.chart
    if STORM + zone not in table.waiting:
        return True
    caught = [player for player in table.players if chart.zones[player.place] == zone]
    if not any(chart.is_information[player.place] for player in caught):
        return True
    _put_under(table, STORM + zone)
    events.append(("struck", table.turn, STORM + zone, bytes(table.waiting)))
    fees = [storm_fee(player) if player in caught else 0 for player in table.players]
    return _levy(table, fees, "storm", events)


def _levy(table: "Table", fees: "list[int]", why: str, events: "list[Event]") -> bool:
    """Take the fees for the bank. Whoever cannot pay goes bankrupt (Z28), and then this returns False."""
    all_paid = True
    for seat, player in enumerate(table.players):
        if not table.can_pay(player, fees[seat]):
            player.bankrupt = True
            all_paid = False
            events.append(("bankrupt", seat, fees[seat], [(BANK, fees[seat], why)]))
        elif fees[seat]:
            player.cash -= fees[seat]
            events.append(("paid", seat, BANK, fees[seat], why, table.purses()))
    return all_paid
