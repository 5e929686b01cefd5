"""Plays tones on an I2S amplifier. One PIO state machine makes the square wave, with no help from the CPU.

machine.I2S would need DMA interrupts, which a flash write holds up and which can crash a soft reset.
"""

# rp2.asm_pio supplies the instructions' names.
# ruff: noqa: F821
# mypy: disable-error-code="name-defined, arg-type"

import rp2
from machine import Pin
from micropython import const

_FRAMES_HZ = const(48_000)
_CYCLES_PER_FRAME = const(2 * 16 * 4)  # channels, bits, cycles


@rp2.asm_pio(out_init=rp2.PIO.OUT_LOW, sideset_init=(rp2.PIO.OUT_LOW, rp2.PIO.OUT_LOW))
def _square_wave() -> None:
    """ISR holds the sign, and Y counts the frames until it flips.

    A sample is four bits of the sign and twelve of its opposite: an eighth of full scale.
    In a side-set, 1 is the bit clock and 2 the word clock.
    """
    pull()
    mov(y, osr)
    wrap_target()
    label("frame")
    for channel in (0, 2):
        for level, bits in ((isr, 4), (invert(isr), 11)):
            mov(pins, level).side(channel)[1]
            set(x, bits - 2).side(channel | 1)[1]  # type: ignore[call-overload]
            label((channel, bits))
            nop().side(channel)[1]
            jmp(x_dec, (channel, bits)).side(channel | 1)[1]
        if channel == 0:  # the word clock changes one bit early
            nop().side(2)[1]
            nop().side(3)[1]
    jmp(y_dec, "same").side(0)
    mov(isr, invert(isr)).side(0)
    mov(y, osr).side(1)
    jmp("frame").side(1)
    label("same")
    nop().side(0)
    nop().side(1)[1]


class Amplifier:
    def __init__(self, data: int, bit_clock: int) -> None:
        self._machine = rp2.StateMachine(
            0,
            _square_wave,
            freq=_FRAMES_HZ * _CYCLES_PER_FRAME,
            out_base=Pin(data),
            sideset_base=Pin(bit_clock),
        )

    def tone(self, hertz: int) -> None:
        self._machine.active(0)  # Without its clocks, the amplifier goes to standby.
        if hertz:
            self._machine.restart()
            self._machine.put(max(0, (_FRAMES_HZ + hertz) // (2 * hertz) - 1))
            self._machine.active(1)
