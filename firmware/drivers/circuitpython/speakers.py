"""Plays tones: on a buzzer by PWM, or on an amplifier over I2S."""

from array import array

from engine.const import const
from firmware.drivers.circuitpython.pins import pin

_SAMPLES_HZ = const(16_000)
_LOUDNESS = const(4096)  # an eighth of full scale


class Buzzer:
    def __init__(self, number: int, pulse_us: int) -> None:
        """The pin is high for half of each period, or for `pulse_us` microseconds if that is shorter."""
        import pwmio

        self._pwm = pwmio.PWMOut(pin(number), variable_frequency=True)
        self._pulse_us = pulse_us

    def tone(self, hertz: int) -> None:
        if hertz:
            self._pwm.frequency = hertz
        self._pwm.duty_cycle = min(0x8000, hertz * self._pulse_us // 1000 * 65)  # A whole period is 65,536.


class Amplifier:
    def __init__(self, data: int, bit_clock: int, word_clock: int) -> None:
        import audiobusio

        self._out = audiobusio.I2SOut(pin(bit_clock), pin(word_clock), pin(data))

    def tone(self, hertz: int) -> None:
        import audiocore

        self._out.stop()
        if hertz:
            period = max(2, round(_SAMPLES_HZ / hertz))
            wave = array("h", [_LOUDNESS if 2 * at < period else -_LOUDNESS for at in range(period)])
            self._out.play(audiocore.RawSample(wave, sample_rate=_SAMPLES_HZ), loop=True)
