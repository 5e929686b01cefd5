"""Adds up what a game counts of its own, such as the faces of its dice."""

from firmware.storage.results import MARKS_AT, TALLIED, counts_of, read_envelopes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.platform import Store


def tallies(store: "Store", game: str, old: "dict[str, int]", own: "Sequence[str]") -> "dict[str, int]":
    """The sums by name. `own` names each result's counts.

    The `old` tallies, from the settings, count games of which only some have a result. They may have been
    lost, so the larger of the two is taken.
    """
    tallied, later = [0] * len(own), [0] * len(own)
    try:
        for envelope in read_envelopes(store, game):
            if envelope:
                total = tallied if envelope[MARKS_AT] & TALLIED else later
                for place, count in enumerate(counts_of(envelope)[: len(own)]):
                    total[place] += count
    except OSError:
        pass  # The player was told of that on entering the game.
    return {name: max(old.get(name, 0), tallied[place]) + later[place] for place, name in enumerate(own)}
