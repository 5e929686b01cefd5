"""A model of the ring oscillator's random bit, which rp2040py lacks."""

import random
from collections.abc import Callable

from tools.emulator.chip import Chip, Registers

_BASE, _STATUS, _RANDOM_BIT = 0x40060000, 0x18, 0x1C
_STABLE_AND_ENABLED = 0x80001000


class Oscillator(Registers):
    """While the runtime starts, it gives bits of its own. After `hand_over`, it gives those of `noise`."""

    def __init__(self, chip: Chip, noise: Callable[[bytearray], None]) -> None:
        super().__init__(chip.mcu)
        self.values[_STATUS] = _STABLE_AND_ENABLED
        self.shortest_pause_us = float("inf")  # between two of the game's reads
        self._chip, self._noise = chip, noise
        self._start_up: random.Random | None = random.Random(0)
        self._read_at = float("-inf")
        chip.attach(_BASE, self)

    def hand_over(self) -> None:
        self._start_up = None

    def read_uint32(self, offset: int) -> int:
        if offset != _RANDOM_BIT:
            return super().read_uint32(offset)
        if self._start_up:
            return self._start_up.getrandbits(1)
        self.shortest_pause_us = min(self.shortest_pause_us, 1000 * (self._chip.now - self._read_at))
        self._read_at = self._chip.now
        sample = bytearray(1)
        self._noise(sample)
        return sample[0]
