"""The fixed numbers of Zysk's rules: prices, tiles, limits and cards."""

from engine.const import const

# Money (Z1, Z2, Z13, Z14, Z17, Z19, Z20, Z22-Z27)
STARTING_CASH = const(18000)
TILE_COST = (1500, 2000, 2500)
SALE_PRICE = const(5000)
HIGH_PRICE = const(10000)
LOW_PRICE = const(2000)
PLANE_COST = const(25000)
OFFICE_COST = const(15000)
MEETING_FEE = const(2500)
OFFICE_FEE = const(3000)
OFFICE_TAX = const(7000)
SIX_FEE = const(3000)
POLLUTION_FEE = const(3000)
REFUND_SUM = const(5000)
SHIP_STORM_FEE = const(5000)
PLANE_STORM_FEE = const(10000)
INTEREST = const(2000)  # for each turn that ends in debt, under the house rule `credit`

RED = const(0)
YELLOW = const(1)
BLUE = const(2)
COLOURS = (RED, YELLOW, BLUE)
TILE_COUNTS = (5, 4, 5)
SHIP_HOLD = const(5)
PLANE_HOLD = const(3)
MOST_OFFICES = const(4)
MOST_TURN_BACKS = const(2)
MOST_PORTS = const(10)

NORTH = const(0)
SOUTH = const(1)
NOWHERE = const(-1)  # no place, no port, no card
BANK = const(-1)

# Cards. STORM + zone is that zone's storm; HIGH + port and LOW + port are the price cards.
SIX = const(0)
POLLUTION = const(1)
DANGER = const(2)
REFUND = const(3)
STORM = const(4)
HIGH = const(6)
LOW = const(HIGH + MOST_PORTS)


def tile_number(colour: int, port: int) -> int:
    """A tile in a hold remembers where it was bought: its colour is `tile % 3`, its port `tile // 3`."""
    return port * 3 + colour
