"""The sizes, in pixels, by which a Zysk map is laid out. The handheld needs none of them."""

from dataclasses import dataclass

from firmware.games.zysk.measures import Measures, SmallMeasures


@dataclass(frozen=True)
class Sizes:
    measures: type[Measures]  # those that the handheld has
    places: tuple[int, ...]  # of the sprites of a field and an information field by zone, and of a port
    pen: int  # the thickness of a route
    pitch: float  # the least from one field to the next, so that a craft on one leaves the other in sight
    port_gap: float  # the same, from a port
    margin: int  # from a place to the sheet's edge
    mark: int  # from one of a port's marks to the next
    island: int  # the unit of the island under a port, on a map without coasts

    @property
    def port(self) -> int:
        return self.places[-1]


BIG = Sizes(Measures, (7, 7, 9, 9, 13), pen=2, pitch=9, port_gap=11, margin=8, mark=12, island=4)
SMALL = Sizes(SmallMeasures, (5, 5, 7, 7, 9), pen=1, pitch=6, port_gap=7, margin=5, mark=8, island=2)
