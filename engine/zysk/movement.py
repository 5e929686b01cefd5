"""Moving and its charges (Z8-Z16)."""

from engine.zysk.actions import PORT, STOP
from engine.zysk.constants import BANK, MEETING_FEE, MOST_TURN_BACKS, NOWHERE, OFFICE_FEE, OFFICE_TAX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.events import Charge, Event
    from engine.zysk.table import Table


def refusal(table: "Table", action: int) -> "str | None":
    chart, player = table.chart, table.players[table.turn]
    if action == STOP:
        return None if table.trail else "must-move"  # Z8, Z10
    port = action - PORT
    if not 0 <= port < chart.port_count:
        return "not-now"
    if player.place < chart.port_count:
        if port not in chart.ports[player.place].lanes:
            return "no-route"
        return "doubles-back" if port == player.heading else None  # Z8, Z9
    if port == player.heading:
        return None
    if port != chart.behind(player.place, player.heading):
        return "no-route"
    if player.recalled:
        return "recalled"  # Z24
    return "turned-twice" if player.turn_backs >= MOST_TURN_BACKS else None  # Z11


def sail(table: "Table", action: int, events: "list[Event]") -> bool:
    """Go as far as the next port. True if the mover must now choose: go on, or stop there (Z10)."""
    if action == STOP:
        return False
    chart, player = table.chart, table.players[table.turn]
    port = action - PORT
    if player.place < chart.port_count:
        astern = player.place
        player.turn_backs = 0  # Z11: passing through ends the ban
    else:
        astern = chart.behind(player.place, port)
        if port != player.heading:
            player.turn_backs += 1
            events.append(("turned", table.turn))
    places = chart.ahead(player.place, port)[: table.pips]
    table.pips -= len(places)
    table.trail += places
    player.place = places[-1]
    player.heading = astern if player.place == port else port
    events.append(("sailed", table.turn, places, player.heading))
    return may_go_on(table, port, table.pips)


def may_go_on(table: "Table", port: int, pips: int) -> bool:
    """Whether the mover, in this port with these pips left, has any way on (Z10, Z24)."""
    return pips > 0 and not table.players[table.turn].recalled and len(table.chart.ports[port].lanes) > 1


def charges(table: "Table", seat: int, places: bytes) -> "list[Charge]":
    """What entering these places costs a seat, as (payee, sum, why) (Z13, Z14)."""
    due = []
    for other, rival in enumerate(table.players):
        if other != seat:
            for place in places:
                if place == rival.place:
                    due.append((other, MEETING_FEE, "meeting"))
                if place in rival.offices:
                    count = rival.offices.count(place)
                    due.append((other, count * OFFICE_FEE, "office"))
                    if office_tax(table):
                        due.append((BANK, count * OFFICE_TAX, "office"))
    return due


def office_tax(table: "Table") -> int:
    """What the bank takes for each office in a port, by Z14 and the house rule `small-tolls`."""
    return 0 if "small-tolls" in table.options else OFFICE_TAX


def trade_ban(table: "Table", pips_left: int, turned: bool, recalled: bool) -> str:
    """Why a craft that ends its move in a port may not trade there, or nothing (Z16, `easy-landing`)."""
    if recalled:
        return "recalled"
    if turned:
        return "turned-back"
    return "stopped-short" if pips_left and "easy-landing" not in table.options else ""


def arrive(table: "Table", events: "list[Event]") -> bool:
    """End the move and pay for all of it, or for none (Z15). True if the mover may trade."""
    seat = table.turn
    player = table.players[seat]
    due = charges(table, seat, table.trail)
    if due:
        _pay(table, due, events)
    ban = trade_ban(table, table.pips, player.turn_backs > 0, player.recalled)
    table.pips, table.trail = 0, b""
    if player.place >= table.chart.port_count:
        return False
    player.heading, player.turn_backs, player.recalled = NOWHERE, 0, False
    if ban and not player.bankrupt:
        events.append(("no-trade", seat, player.place, ban))
    return not ban


def _pay(table: "Table", due: "list[Charge]", events: "list[Event]") -> None:
    player = table.players[table.turn]
    total = sum(charge[1] for charge in due)
    if not table.can_pay(player, total):  # Z28
        player.bankrupt = True
        events.append(("bankrupt", table.turn, total, due))
        return
    for payee, amount, why in due:
        player.cash -= amount
        if payee != BANK:
            table.players[payee].cash += amount
        events.append(("paid", table.turn, payee, amount, why, table.purses()))
