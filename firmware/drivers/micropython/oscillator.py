"""Reads raw bits from the ring oscillator. `prl-pocket noise` runs this file alone, with no other of ours."""

# Viper cannot compile `-> None`, and knows no type of object but `object`.
# mypy: disable-error-code="no-untyped-def, arg-type"

import micropython
from micropython import const

_PAUSE_LOOPS = const(150)  # They take 10 us at 125 MHz. Quicker reads would show the oscillator's period.


@micropython.viper
def read_noise(samples: object):
    pause = 0
    bit, out = ptr32(0x4006001C), ptr8(samples)
    for at in range(int(len(samples))):
        pause = _PAUSE_LOOPS
        while pause:
            pause -= 1
        out[at] = bit[0] & 1
