"""What Zysk's traders care about, in dollars. `python -m tools.tune_zysk` measures each weight's effect."""

from engine.const import const

# Cash and risk, in ledger.py.
STAKE = const(45000)  # what an even game is worth, and so what going bankrupt loses
RESERVE = const(8000)  # the cash kept against cards and meetings
WORKING_CASH = const(25000)  # below this, a dollar is worth a quarter more, as it may soon be needed
DEBT_TURNS = const(2)  # under `credit`, the further turns for which a debt is expected to cost interest

# Deals in a port, in market.py.
HIGH_HOPE = const(900)  # added to a tile for which a port with a high price card has a slot
RENT_A_ROUTE = const(4500)  # what an office earns and denies, for each route into its port
SITE_KEPT = const(3000)  # the worth of keeping an office for a better port
CROWDING = const(5000)  # what an office loses for each other office of its owner in the same port
PLANE_CASH = const(38000)  # the least cash with which a plane is bought
TRADE_GAIN = const(4000)  # what one more landing brings a plane, before the port's toll
PAYBACK_TURNS = const(10)  # in turns: with fewer left, an investment has little time to earn
BOLDNESS = const(10000)  # under `credit`, level 3 adds this to a scarce site, and takes it off PLANE_CASH

# The look-ahead, in prospects.py.
DISCOUNT = const(39)  # odds in 36ths are divided by this, so a dollar is worth less for each roll it waits
HALVING = const(4)  # in pips: a port pulls half as hard from so far away

# The choice of a move, in trader.py.
TURNING = const(500)  # a dislike of turning back, which costs little and spares the others much dithering
PERIL = const(4000)  # an extra roll is declined if it is expected to lose so much
