"""Counts the wins, draws and losses at each level, and what a game counts of its own."""

from firmware.storage.results import TALLIED, read_results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.platform import Store


def tallies(store: "Store", game: str, old: "dict[str, int]", own: "Sequence[str]" = ()) -> "dict[str, int]":
    """The counts by name, such as "zysk.2.won". `own` names those of each result's `counts`.

    The `old` tallies, from the settings, count games of which only some have a result. They may have been
    lost, so the larger of the two is taken.
    """
    tallied: dict[str, int] = {}
    later: dict[str, int] = {}
    try:
        for result in read_results(store, game):
            if result:
                counts = tallied if result.marks & TALLIED else later
                outcome = f"{game}.{max(result.seats + [0])}.{result.outcome()}"
                for name, count in [(outcome, 1)] + list(zip(own, result.counts)):
                    counts[name] = counts.get(name, 0) + count
    except OSError:
        pass  # The player was told of that on entering the game.
    for name, count in old.items():
        tallied[name] = max(count, tallied.get(name, 0))
    for name, count in later.items():
        tallied[name] = tallied.get(name, 0) + count
    return tallied
