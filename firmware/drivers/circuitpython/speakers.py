"""Square waves, from PWM or over I2S."""

from array import array

from engine.const import const
from firmware.drivers.circuitpython.start import pin

_SAMPLES_HZ = const(16_000)
_LOUDNESS = const(4096)  # an eighth of full scale


class Buzzer:
    def __init__(self, number: int) -> None:
        import pwmio

        self._pwm = pwmio.PWMOut(pin(number), variable_frequency=True)

    def tone(self, hertz: int) -> None:
        if hertz:
            self._pwm.frequency = hertz
        self._pwm.duty_cycle = 0x8000 if hertz else 0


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
