"""Plays tones on a buzzer or a piezo, by PWM. The pin rests low."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import PWM


class Buzzer:
    def __init__(self, pwm: "PWM", pulse_us: int) -> None:
        """The pin is high for half of each period, or for `pulse_us` microseconds if that is shorter."""
        self._pwm, self._pulse_us = pwm, pulse_us

    def tone(self, hertz: int) -> None:
        if hertz:
            self._pwm.freq(hertz)
        self._pwm.duty_u16(min(0x8000, hertz * self._pulse_us // 1000 * 65))  # A whole period is 65,536.
