"""Buttons, read by interrupt. The chip latches each edge, so even a tap during a flash erase is seen."""

from time import ticks_add, ticks_diff, ticks_ms, ticks_us

import machine
import micropython
from machine import Pin
from micropython import const

from firmware.ui import keys

_SETTLE_MS = const(20)  # contacts bounce for less than this, and no finger is quicker
_QUEUE = const(16)

# A button is DOWN, then UP, and CALM once `take` has seen it stay up.
_DOWN = const(0)
_UP = const(1)
_CALM = const(2)


class Buttons:
    def __init__(self, pins: "dict[str, tuple[int, ...]]") -> None:
        self.queue = bytearray(_QUEUE)
        self.queued = self.taken = 0  # places in the queue, which is a ring
        self.press_time = ticks_us()
        self.restless = True  # whether any button is not CALM
        self._buttons = [_Button(self, keys.NAMES[name], number) for name in pins for number in pins[name]]
        self._settle()

    def take(self) -> int:
        if self.restless:
            self._settle()
        if self.taken == self.queued:
            return keys.NONE
        key = self.queue[self.taken]
        self.taken = (self.taken + 1) % _QUEUE
        return key

    def is_held(self, key: int) -> bool:
        return any(button.state == _DOWN for button in self._buttons if button.key == key)

    def close(self) -> None:
        for button in self._buttons:
            button.pin.irq(None)

    @micropython.native
    def _settle(self) -> None:
        self.restless = False
        for button in self._buttons:
            if button.state != _CALM:
                interrupts = machine.disable_irq()
                button.look(None)
                machine.enable_irq(interrupts)


class _Button:
    def __init__(self, owner: Buttons, key: int, number: int) -> None:
        self.owner, self.key = owner, key
        self.state = _DOWN  # so that one held at power-on is no press
        self.pressed = self.released = ticks_add(ticks_ms(), -_SETTLE_MS)
        self.pin = Pin(number, Pin.IN, Pin.PULL_UP)
        self.pin.irq(self.look, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    @micropython.native  # bytecode could catch a Ctrl-C meant for the main loop
    def look(self, edge: "Pin | None") -> None:
        """Called at each edge, and by `take` until the button is calm. It must not allocate.

        An edge from CALM is a press, whatever the level is by now. An edge from UP may be an old bounce
        that an erase held back, so it is a press only if the button is down.
        """
        now, down = ticks_ms(), not self.pin()
        state, owner = self.state, self.owner
        rested = state == _UP and ticks_diff(now, self.released) >= _SETTLE_MS
        if edge and state == _CALM or down and rested:
            self.state, self.pressed = _DOWN, now
            following = (owner.queued + 1) % _QUEUE
            if following != owner.taken:
                owner.queue[owner.queued] = self.key
                owner.queued, owner.press_time = following, ticks_us()
        elif down:
            self.state = _DOWN
        elif state == _DOWN and ticks_diff(now, self.pressed) >= _SETTLE_MS:
            self.state, self.released = _UP, now
        elif rested and not edge:
            self.state = _CALM
        if self.state != _CALM:
            owner.restless = True
