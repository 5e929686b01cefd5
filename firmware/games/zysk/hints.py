"""Says in one line what speaks for a hinted choice. Each reason is a fact that lies open on the table."""

from engine.zysk.actions import BUY, DONE, OFFICE, PLANE, SELL
from engine.zysk.constants import NOWHERE, TILE_COST
from engine.zysk.trade import sale_price
from firmware.ui.palette import YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.destinations import Destination, Destinations
    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.ui.scene import Scene


def add_reason(scenes: "Scenes", scene: "Scene", reason: str) -> None:
    """It takes the place of the second bar, so it hides nothing of the chart."""
    stage = scene.stage
    scene.box(0, stage.bar, stage.width, scenes.measures.strip - 1, YELLOW)
    scene.text(reason, stage.margin, stage.bar)


def reason_for_way(
    scenes: "Scenes", table: "Position", way: "Destination", ways: "Destinations", sale: int
) -> str:
    words, port = scenes.app.words, way.place if way.heading == NOWHERE else way.heading
    can_buy = any(table.stock_in(port)) and table.players[table.turn].room() and not way.ban
    if sale and port == way.place:
        return words("hint.sale", words.money(sale))
    if len(ways) == 1:
        return words("hint.only")
    if can_buy and port == way.place:
        return words("hint.goods-here")
    if sale:
        return words("hint.sale-ahead")
    if way.due < max([other.due for other in ways]):
        return words("hint.cheaper")
    return words("hint.goods-ahead" if can_buy else "hint.next-roll")


def reason_for_deal(scenes: "Scenes", table: "Position", action: int) -> str:
    words, here = scenes.app.words, table.players[table.turn].place
    if action < BUY:
        gain = sale_price(table, here) - TILE_COST[(action - SELL) % 3]
        return words("hint.gain", words.money(gain)) if gain > 0 else words("hint.room")
    if action < PLANE:
        ports = [port for port in range(table.chart.port_count) if table.free_slots(port, action - BUY)]
        prices = [sale_price(table, port) for port in ports if port != here]
        return words("hint.sale", words.money(max(prices))) if prices else words("hint.later")
    return words("hint.done" if action == DONE else "hint.office" if action == OFFICE else "hint.plane")
