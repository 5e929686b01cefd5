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
    unread: int = 0  # so many of a view's first tables stay in flash

    @property
    def kept_bytes(self) -> int:
        """How much of it a match holds in memory."""
        return max((sum(map(len, view[self.unread :])) for view in self.views), default=0)
