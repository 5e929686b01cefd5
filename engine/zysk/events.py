"""The kinds of Zysk's events. Only mypy reads this file: an event is a plain tuple.

An event is a word, the seat that it befell, and what happened. Where it changes the table, it ends with what
stands after it, so that a screen can follow events without working out any rule. The comments name what
follows the seat, with a semicolon before what stands after.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Purses = list[int]  # everyone's cash, which is below zero for a debt under `credit`
    Stock = bytearray  # how many tiles of each colour lie in a port
    Charge = tuple[int, int, str]  # payee, sum, why

    Bare = tuple[Literal["first", "turned", "passed"], int]
    Placed = tuple[Literal["placed"], int, int, int, Stock]  # colour, port; the port's stock
    Opening = tuple[Literal["opening"], int, int]  # pips
    Started = tuple[Literal["started"], int, int]  # port
    Rolled = tuple[Literal["rolled"], int, tuple[int, ...]]  # dice
    Sailed = tuple[Literal["sailed"], int, bytes, int]  # places; the craft's heading
    Recalled = tuple[Literal["recalled"], int, int]  # only the craft's heading
    NoTrade = tuple[Literal["no-trade"], int, int, str]  # port, why
    Paid = tuple[Literal["paid"], int, int, int, str, Purses]  # payee, sum, why; cash
    Refunded = tuple[Literal["refunded"], int, int, Purses]  # sum; cash
    Bankrupt = tuple[Literal["bankrupt"], int, int, list[Charge]]  # sum, charges
    Card = tuple[Literal["card"], int, int, bytes, list[int]]  # card; those that wait, the price cards
    Struck = tuple[Literal["struck"], int, int, bytes]  # card; those that wait
    Plane = tuple[Literal["plane"], int, Purses]
    Office = tuple[Literal["office"], int, int, Purses]  # port; cash
    # colour, price; the seat's cargo, the port's stock, cash
    Deal = tuple[Literal["sold", "bought"], int, int, int, bytes, Stock, Purses]

    SetUp = Placed | Opening | Started
    Voyage = Rolled | Sailed | Recalled | NoTrade
    Money = Paid | Refunded | Bankrupt | Plane | Office
    NoDeal = Bare | SetUp | Voyage | Money | Card | Struck
    Event = NoDeal | Deal
