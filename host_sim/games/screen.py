"""What laying a map out needs to know of a screen, and what comes of it."""

from dataclasses import dataclass, field

from firmware.ui.measures import Measures, SmallMeasures, is_big
from host_sim.formats.messages.phrases import Phrase


@dataclass(frozen=True)
class Screen:
    width: int
    height: int

    @property
    def big(self) -> bool:
        return is_big(self.width, self.height)

    @property
    def measures(self) -> type[Measures]:
        return Measures if self.big else SmallMeasures


@dataclass(frozen=True)
class Layout:
    views: list[list[bytes]]  # for each view, the tables that firmware/ui/layouts.py reads
    flaws: list[Phrase] = field(default_factory=list)  # what will look poor
