"""Says in one line what speaks for a hinted deal in a port."""

from engine.zysk.actions import BUY, DONE, OFFICE, PLANE, SELL
from engine.zysk.constants import TILE_COST
from engine.zysk.trade import sale_price

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.rules import Position
    from firmware.ui.words import Words


def reason_for_deal(words: "Words", table: "Position", action: int) -> str:
    here = table.players[table.turn].place
    if action < BUY:
        gain = sale_price(table, here) - TILE_COST[(action - SELL) % 3]
        return words("hint.gain", words.money(gain)) if gain > 0 else words("hint.room")
    if action < PLANE:
        ports = [port for port in range(table.chart.port_count) if table.free_slots(port, action - BUY)]
        prices = [sale_price(table, port) for port in ports if port != here]
        return words("hint.sale", words.money(max(prices))) if prices else words("hint.later")
    return words("hint.done" if action == DONE else "hint.office" if action == OFFICE else "hint.plane")
