"""Sets up the pins, the bus and the panel that a board file describes, and makes a Handheld of them.

All code that runs only at power-on is here, and it drops itself from the heap at the first frame. So
nothing that lasts beyond the first frame may be defined here.
"""

import struct
import sys
from time import sleep_ms, sleep_us, ticks_add, ticks_diff, ticks_ms

import machine
import rp2
from machine import ADC, PWM, SPI, Pin, Timer
from micropython import const

from firmware.drivers import panels
from firmware.drivers.micropython.band import new_band
from firmware.drivers.micropython.chip import ERRAND_AT, SPI_APART, SPI_AT, SPI_REQUEST
from firmware.drivers.micropython.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.device import Wiring
    from firmware.drivers.micropython.handheld import Handheld

_BAND_PIXELS = const(6400)  # how much of the frame is held at a time


def assemble(wiring: "Wiring") -> "Handheld":
    """The other drivers are loaded only once the panel has been reset, so that its waits begin sooner."""
    is_lit = bool(machine.mem32[ERRAND_AT])  # Only the interpreter has restarted.
    display = _open_display(wiring, is_lit)
    for number in wiring.HOLD_HIGH:
        Pin(number, Pin.OUT, value=1)
    if is_lit:
        display.before_first_frame = lambda: _drop_start_up_code(wiring)
    else:
        _start_panel(display, wiring)
    from firmware.drivers import module_table
    from firmware.drivers.micropython.buttons import Buttons

    module_table.stretch()
    kind = _kind_of_handheld(wiring)
    return kind(wiring, display, Buttons(wiring.BUTTONS), _open_speaker(wiring), _open_gauge(wiring))


def _open_display(wiring: "Wiring", is_lit: bool) -> Display:
    # The bus is made before any other pin, because it claims a pin for MISO that may be one of them.
    bus, idle = wiring.SCK >> 3 & 1, wiring.SPI_MODE & 1
    hertz = int(wiring.SPI_MHZ * 1000) * 1000
    spi = SPI(bus, hertz, polarity=idle, phase=idle, sck=Pin(wiring.SCK), mosi=Pin(wiring.MOSI))
    light = None
    if wiring.BACKLIGHT is not None:
        light = PWM(Pin(wiring.BACKLIGHT), freq=wiring.BACKLIGHT_HZ, duty_u16=0xFFFF * is_lit)
    dc = Pin(wiring.DC, Pin.OUT, value=1)
    cs = None if wiring.CS is None else Pin(wiring.CS, Pin.OUT, value=1)

    # The channel raises no interrupt and is idle between frames, so a soft reset is always safe.
    dma = rp2.DMA()
    control = dma.pack_ctrl(size=1, inc_write=False, treq_sel=SPI_REQUEST + 2 * bus, irq_quiet=True)
    dma.config(write=spi, ctrl=control)

    bits = panels.PANELS[wiring.PANEL][panels.FEWEST_BITS]
    inks = struct.pack("<16H", *panels.inks(bits))
    band, at = new_band(_BAND_PIXELS), SPI_AT + SPI_APART * bus
    return Display(wiring, band, inks, bits, spi, at, dma, dc, cs, light)


def _start_panel(display: Display, wiring: "Wiring") -> None:
    """Start the panel in three stages, so that its waits pass while the screens load.

    It is reset now, a timer wakes it, and it gets its settings just before the first frame.
    """
    waking_ms = panels.PANELS[wiring.PANEL][panels.WAKING_MS]
    ready_at: Any = None

    def wake(timer: Timer) -> None:
        nonlocal ready_at
        display.command(panels.SLPOUT)
        ready_at = ticks_add(ticks_ms(), waking_ms + 1)

    def configure() -> None:
        while ready_at is None or ticks_diff(ready_at, ticks_ms()) > 0:
            sleep_ms(1)
        timer.deinit()
        for setting in panels.settings(wiring, display.bits):
            display.command(setting[0], bytes(setting[1:]))
        _drop_start_up_code(wiring)

    if wiring.RESET is None:
        display.command(panels.SWRESET)
    else:
        reset = Pin(wiring.RESET, Pin.OUT, value=0)
        sleep_us(20)
        reset.on()
    timer = Timer(-1, mode=Timer.ONE_SHOT, period=panels.RESET_MS + 1, callback=wake)
    display.before_first_frame = configure


def _drop_start_up_code(wiring: "Wiring") -> None:
    """Give the games the heap that only starting needed.

    Each module is emptied, not only forgotten. The garbage collector takes any stale word on the stack for
    a pointer, and one such word would keep a whole module alive.
    """
    wiring.__dict__.clear()
    for name in ("rp2", "start"):  # The start-up scripts left these there.
        __import__("__main__").__dict__.pop(name, None)
    sys.modules.pop("rp2", None)
    for name in (
        "firmware.drivers.panels",
        "firmware.drivers.module_table",
        "firmware.drivers.micropython.band",
        "firmware.drivers.micropython.clock",
        "firmware.drivers.micropython.start",
        __name__,
    ):
        sys.modules.pop(name).__dict__.clear()


def _kind_of_handheld(wiring: "Wiring") -> "type[Handheld]":
    """Only a board with a stick has the code for it."""
    if not wiring.STICK:
        from firmware.drivers.micropython.handheld import Handheld

        return Handheld
    from firmware.drivers.micropython.stick import StickHandheld

    return StickHandheld


def _open_speaker(wiring: "Wiring") -> "Callable[[int], None] | None":
    """Load only the driver that this board has a use for."""
    if wiring.BUZZER is not None:
        from firmware.drivers.micropython.buzzer import Buzzer

        return Buzzer(PWM(Pin(wiring.BUZZER), freq=1000, duty_u16=0), wiring.BUZZER_PULSE_US).tone
    if wiring.I2S:
        from firmware.drivers.micropython.amplifier import Amplifier

        return Amplifier(wiring.I2S[0], wiring.I2S[1]).tone
    return None


def _open_gauge(wiring: "Wiring") -> "Callable[[], int] | None":
    if wiring.BATTERY is None:
        return None
    adc = ADC(Pin(wiring.BATTERY))
    if wiring.BATTERY_ENABLE is None:
        return adc.read_u16
    from firmware.drivers.micropython.handheld import battery_gauge

    return battery_gauge(adc, Pin(wiring.BATTERY_ENABLE, Pin.OUT, value=0))
