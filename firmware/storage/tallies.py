"""Counts the wins, draws and losses at each level, and what a game counts of its own."""

from firmware.storage.results import TALLIED, as_result, counts_of, kind_of, read_envelopes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.platform import Store
    from firmware.storage.results import Result


def tallies(store: "Store", game: str, old: "dict[str, int]", own: "Sequence[str]" = ()) -> "dict[str, int]":
    """The counts by name, such as "zysk.2.won". `own` names those of each result's `counts`.

    The `old` tallies, from the settings, count games of which only some have a result. They may have been
    lost, so the larger of the two is taken.
    """
    tallied: dict[str, int] = {}
    later: dict[str, int] = {}
    for result, counts in _kinds(store, game, len(own)):
        total = tallied if result.marks & TALLIED else later
        for name, count in zip([f"{game}.{max(result.seats + [0])}.{result.outcome()}"] + list(own), counts):
            total[name] = total.get(name, 0) + count
    for name, count in old.items():
        tallied[name] = max(count, tallied.get(name, 0))
    for name, count in later.items():
        tallied[name] = tallied.get(name, 0) + count
    return tallied


def _kinds(store: "Store", game: str, own: int) -> "list[tuple[Result, list[int]]]":
    """One result of each kind, with how many there are, and then the sums of so many of their own counts."""
    kinds: dict[object, tuple[Result | None, list[int]]] = {}
    try:
        for envelope in read_envelopes(store, game):
            if envelope:
                kind = kind_of(envelope)
                if kind not in kinds:
                    kinds[kind] = as_result(envelope), [0] * (1 + own)
                sums = kinds[kind][1]
                for place, count in enumerate((1,) + counts_of(envelope)[:own]):
                    sums[place] += count
    except OSError:
        pass  # The player was told of that on entering the game.
    return [(result, sums) for result, sums in kinds.values() if result]
