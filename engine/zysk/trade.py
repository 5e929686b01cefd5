"""A visit to a port: selling, buying, planes and offices (Z17-Z20)."""

from engine.zysk.actions import BUY, DONE, OFFICE, PLANE, SELL
from engine.zysk.constants import (
    HIGH_PRICE,
    LOW,
    LOW_PRICE,
    MOST_OFFICES,
    NOWHERE,
    OFFICE_COST,
    PLANE_COST,
    SALE_PRICE,
    TILE_COST,
    tile_number,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.events import Event, Purses, Stock
    from engine.zysk.table import Table


def sale_price(table: "Table", port: int) -> int:
    """What a port pays for a tile (Z17, Z27)."""
    card = table.price_cards[port]
    if card == NOWHERE:
        return SALE_PRICE
    return HIGH_PRICE if card < LOW else LOW_PRICE


def saleable(table: "Table", seat: int, port: int) -> "list[int]":
    """How many tiles of each colour a seat could sell in a port (Z17)."""
    counts = [0, 0, 0]
    for held in table.players[seat].cargo:
        if held // 3 != port and counts[held % 3] < table.free_slots(port, held % 3):
            counts[held % 3] += 1
    return counts


def free_sites(table: "Table", port: int) -> int:
    return table.chart.ports[port].sites - sum(player.offices.count(port) for player in table.players)


def refusal(table: "Table", action: int) -> "str | None":
    if action == DONE:
        return None
    if SELL <= action < BUY:
        return _sale_refusal(table, action - SELL)
    if BUY <= action < PLANE:
        return _purchase_refusal(table, action - BUY)
    if action in (PLANE, OFFICE):
        if not table.round:
            return "too-early"  # Z7
        return _plane_refusal(table) if action == PLANE else _office_refusal(table)
    return "not-now"


def _sale_refusal(table: "Table", held: int) -> "str | None":
    player = table.players[table.turn]
    if held not in player.cargo:
        return "not-held"
    if held // 3 == player.place:
        return "bought-here"  # Z17
    if table.has_bought:
        return "sell-first"  # Z18
    return None if table.free_slots(player.place, held % 3) else "no-slot"  # Z17


def _purchase_refusal(table: "Table", colour: int) -> "str | None":
    player = table.players[table.turn]
    lying = table.stock[tile_number(colour, player.place)]
    if lying <= table.sold[colour]:
        return "just-sold" if lying else "no-tile"  # Z18
    if not player.room():
        return "hold-full"
    return None if table.can_pay(player, TILE_COST[colour]) else "no-cash"


def _plane_refusal(table: "Table") -> "str | None":
    player = table.players[table.turn]
    if player.has_plane:
        return "has-plane"
    if player.cargo:
        return "hold-not-empty"  # Z19
    return "no-cash" if player.cash < PLANE_COST else None


def _office_refusal(table: "Table") -> "str | None":
    player = table.players[table.turn]
    if len(player.offices) >= MOST_OFFICES:
        return "most-offices"  # Z20
    if not free_sites(table, player.place):
        return "no-site"
    return "no-cash" if player.cash < OFFICE_COST else None


def apply(table: "Table", action: int, events: "list[Event]") -> None:
    seat = table.turn
    player = table.players[seat]
    port = player.place
    if action == DONE:
        _leave(table, port)
    elif action == PLANE:
        player.cash -= PLANE_COST
        player.has_plane = True
        events.append(("plane", seat, table.purses()))
    elif action == OFFICE:
        player.cash -= OFFICE_COST
        player.offices.append(port)
        events.append(("office", seat, port, table.purses()))
    elif action >= BUY:
        colour = action - BUY
        player.cash -= TILE_COST[colour]
        player.cargo.append(tile_number(colour, port))
        table.stock[tile_number(colour, port)] -= 1
        table.has_bought = True
        events.append(("bought", seat, colour, TILE_COST[colour]) + _after_deal(table, port))
    else:
        colour, price = (action - SELL) % 3, sale_price(table, port)
        player.cash += price
        player.cargo.remove(action - SELL)
        table.stock[tile_number(colour, port)] += 1
        table.sold[colour] += 1
        events.append(("sold", seat, colour, price) + _after_deal(table, port))


def _after_deal(table: "Table", port: int) -> "tuple[bytes, Stock, Purses]":
    return bytes(table.players[table.turn].cargo), table.stock_in(port), table.purses()


def _leave(table: "Table", port: int) -> None:
    if any(table.sold) and table.price_cards[port] != NOWHERE:  # Z27
        table.deck.append(table.price_cards[port])
        table.price_cards[port] = NOWHERE
    table.sold = bytearray(3)
    table.has_bought = False
