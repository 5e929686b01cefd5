"""What one player of Zysk owns, and where their ship or plane is."""

from engine.zysk.constants import NOWHERE, PLANE_HOLD, SHIP_HOLD, STARTING_CASH, TILE_COST


class Player:
    def __init__(self) -> None:
        self.cash = STARTING_CASH  # below zero it is a debt, which only `credit` allows
        self.place = NOWHERE
        self.heading = NOWHERE  # at sea, the port ahead; while passing through a port, the one it came from
        self.turn_backs = 0  # since the last port; any at all ban trade in the next (Z11)
        self.recalled = False  # turned round by the danger card (Z24)
        self.has_plane = False
        self.cargo: list[int] = []
        self.offices: list[int] = []  # the port of each
        self.bankrupt = False

    def room(self) -> int:
        """How many more tiles the hold takes (Z2)."""
        return (PLANE_HOLD if self.has_plane else SHIP_HOLD) - len(self.cargo)

    def cargo_value(self) -> int:
        return sum(TILE_COST[held % 3] for held in self.cargo)

    def copy(self) -> "Player":
        twin = Player()
        twin.cash, twin.place, twin.heading = self.cash, self.place, self.heading
        twin.turn_backs, twin.recalled = self.turn_backs, self.recalled
        twin.has_plane, twin.bankrupt = self.has_plane, self.bankrupt
        twin.cargo, twin.offices = list(self.cargo), list(self.offices)
        return twin
