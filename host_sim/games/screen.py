"""What laying a map out needs to know of a screen, and what comes of it."""

from dataclasses import dataclass, field

from firmware.ui.measures import Measures, SmallMeasures, is_big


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
class Flaw:
    """Something that will look poor on one screen. `map check` words it by its kind."""

    kind: str
    names: tuple[str, ...] = ()  # of the fields or ports concerned


@dataclass(frozen=True)
class Layout:
    views: list[list[bytes]]  # for each view, the tables that firmware/ui/layouts.py reads
    flaws: list[Flaw] = field(default_factory=list)
