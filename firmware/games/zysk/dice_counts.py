"""Counts how often each face of the die has come."""

from engine.zysk.actions import DIE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.storage.settings import Settings


def counts_with_tallies(settings: "Settings", actions: "bytearray | bytes") -> "list[int]":
    """For each face, its rolls in all finished games and among these actions."""
    return [settings.tally(f"die.{pips}") + actions.count(bytes((DIE + pips,))) for pips in range(1, 7)]


def add_to_tallies(settings: "Settings", actions: bytearray) -> None:
    for pips in range(1, 7):
        settings.tally(f"die.{pips}", actions.count(bytes((DIE + pips,))))
