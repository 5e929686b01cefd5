"""Finds CircuitPython's pin for a GP number."""

import microcontroller


def pin(number: int) -> "microcontroller.Pin":
    found: microcontroller.Pin = getattr(microcontroller.pin, f"GPIO{number}")  # type: ignore[attr-defined]
    return found
