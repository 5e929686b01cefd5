"""A whole handheld: the emulated chip with a board's panel, buttons, speaker and battery on its pins."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from PIL import Image
from rp2040py.gpio_pin import FUNCTION_PWM, GPIOPinState

from engine.seeded_noise import seeded_noise
from firmware.drivers.folder import SAVES
from host_sim.deploy.build import uf2
from host_sim.deploy.build.filesystem import Files
from host_sim.formats.board_file import Board
from tools.emulator import probe
from tools.emulator.chip import MAILBOX, Chip, Registers
from tools.emulator.oscillator import Oscillator
from tools.emulator.panel import Panel
from tools.emulator.stick import Stick
from tools.emulator.usb import SerialPort
from tools.emulator.wire import Wire

TAP_MS = 40  # how long a press holds a button, and how long it then leaves it alone
_TIDYING_MS, _FIRST_TIDYING_MS = 100, 500  # A handheld tidies its heap within this time of coming to rest.

_FUNCTION_SPI = 1
_PWM_BASE, _PWM_SLICE = 0x40050000, 20
_FIRST_ADC_PIN, _SUPPLY_PIN, _BATTERY_ENABLE = 26, 29, 25
_ENABLING_MS = 0.1
_PATIENCE_MS = 400_000  # The review of a long game takes minutes while its heap is weighed.
_FOREVER = 0xFFFFFFFF
_SAVES = f"{SAVES[1:]}/"


def as_stored(saves: Files) -> Files:
    """Give each of the Store's files its full path in the flash."""
    return {_SAVES + name: data for name, data in saves.items()}


class Handheld(ABC):
    """It is switched on at time 0. `tap`, `press` and `settle` need the lines of probe.py in its flash."""

    def __init__(
        self,
        board: Board,
        flash: uf2.Sectors,
        noise: Callable[[bytearray], None] | None = None,
        usb: bool = False,
    ) -> None:
        self.board = board
        self.chip = chip = Chip(flash)
        self.panel = Panel(board, lambda: chip.now)
        self.wire = Wire(chip, board.facts["SCK"] >> 3 & 1, self._deliver)
        self.oscillator = Oscillator(chip, noise or seeded_noise(0))
        self.stick = Stick(board)
        self.port = SerialPort(chip) if usb else None
        self.keys_taken: list[int] = []  # every key that the screens were given
        # What each register of probe.py was told.
        self.reports: defaultdict[int, list[int]] = defaultdict(list)
        self.tones: list[tuple[float, int]] = []  # when the buzzer changed, and to how many hertz
        self.waiting_since: float | None = None  # when the screens began to wait for a key and nothing else
        self.is_thinking = False
        self._answered_at: float | None = 0  # when the step of the latest key had sent all that it drew
        self._pwm = Registers(chip.mcu, lambda offset, value: self._watch_pwm())
        chip.attach(_PWM_BASE, self._pwm)
        chip.attach(MAILBOX, Registers(chip.mcu, self._hear))
        self._listen("RESET", lambda: self.panel.set_reset_pin(self._level("RESET") != GPIOPinState.LOW))
        self._listen("BACKLIGHT", self._watch_pwm)
        self._listen("DC", self._require_idle_wire)
        self._listen("CS", self._require_idle_wire)
        self._battery_volts = 4.0
        self._battery_enabled_at = 0.0
        chip.mcu.gpio[_BATTERY_ENABLE].add_listener(lambda level, before: self._watch_battery_enable())
        self._finish_adc_read, chip.mcu.adc.on_adc_read = chip.mcu.adc.on_adc_read, self._read_adc

    @property
    def now(self) -> float:
        return self.chip.now

    @property
    def brightness(self) -> float:
        """The backlight's duty cycle, from 0 to 1."""
        return self.pulses("BACKLIGHT")[1]

    def picture(self) -> Image.Image:
        """What can be seen. Raises AssertionError if the driver ever broke one of the panel's rules."""
        self.panel.require(not self.wire.overwritten, "a buffer changed while DMA was sending it")
        self.panel.require(not self.wire.disturbed, "the bus's format changed while it was sending")
        if self.panel.faults:
            raise AssertionError("; ".join(self.panel.faults))
        picture = self.panel.picture()
        return picture if self.panel.is_lit else Image.new("RGB", picture.size)

    @abstractmethod
    def files(self) -> Files:
        """Every file that the flash holds now."""

    @abstractmethod
    def power_cycled(self, noise: Callable[[bytearray], None] | None = None) -> "Handheld":
        """The same handheld, just switched on again after losing power at this very moment."""

    def saves(self) -> Files:
        """The saved files, by the names that the Store knows them by."""
        return {
            path.removeprefix(_SAVES): data for path, data in self.files().items() if path.startswith(_SAVES)
        }

    def hold(self, key: str, down: bool = True, which: int = 0) -> None:
        """Close or open a contact, or lean the stick. `which` chooses among the buttons of one key."""
        if self.board.has_stick and key not in self.board.facts["BUTTONS"]:
            self.stick.hold(key, down)
            return
        pin = self.chip.mcu.gpio[self.board.facts["BUTTONS"][key][which]]
        if down:
            pin.set_input_value(False)
        else:
            pin.release_input()

    def tap(self, key: str) -> float:
        """Press and release. Returns the milliseconds to the answer's last pixel; 0 if it drew none."""
        pressed_at, taken = self.now, len(self.keys_taken)
        self.hold(key)
        self.chip.after(TAP_MS, partial(self.hold, key, False))
        self.chip.run(2 * TAP_MS)
        if not self.chip.run(_PATIENCE_MS, lambda: self.keys_taken[taken:] and self._answered_at is not None):
            raise TimeoutError(f"the screens did not answer {key}")
        return max(0, (self._answered_at or 0) - pressed_at)

    def time(self, key: str) -> float:
        """Press and release. Returns the milliseconds until only a key can change anything."""
        pressed_at = self.now
        self.tap(key)
        self.settle()
        return max(self.waiting_since or 0, self.wire.free_at) - pressed_at

    def press(self, names: str) -> None:
        """Press keys such as "a down a", and let each finish."""
        for key in names.split():
            self.tap(key)
            self.settle()

    def settle(self, limit_ms: float = _PATIENCE_MS) -> None:
        """Run until only a key can change anything."""
        if not self.chip.run(limit_ms, lambda: self.waiting_since is not None):
            raise TimeoutError(f"the screens were still busy after {limit_ms} ms")
        tidying_ms = _TIDYING_MS if self.keys_taken else _FIRST_TIDYING_MS
        self.chip.run(tidying_ms, lambda: self.chip.mcu.core.waiting)

    def skip(self, ms: float) -> None:
        """Let time pass at no cost. The chip does not run meanwhile, so it should be idle."""
        self.chip.mcu.clock.tick(ms * 1e6)
        self.chip.run(TAP_MS)

    def set_battery(self, volts: float) -> None:
        self._battery_volts = volts

    def _watch_battery_enable(self) -> None:
        self._battery_enabled_at = self.now

    def _read_adc(self, channel: int) -> None:
        """The module is taken to be a Pico W, on which GP29 reads 0 V unless GP25 has been high a while."""
        pin = _FIRST_ADC_PIN + channel
        is_high = self.chip.mcu.gpio[_BATTERY_ENABLE].value == GPIOPinState.HIGH
        is_enabled = pin != _SUPPLY_PIN or is_high and self.now - self._battery_enabled_at >= _ENABLING_MS
        volts = self.stick.volts() | {self.board.facts["BATTERY"]: self._battery_volts / 3 * is_enabled}
        self.chip.mcu.adc.channel_values[channel] = round(volts.get(pin, 0) / 3.3 * 4095)
        self._finish_adc_read(channel)

    def _pin(self, fact: str) -> Any:
        number = self.board.facts[fact]
        return None if number is None else self.chip.mcu.gpio[number]

    def _level(self, fact: str) -> GPIOPinState | None:
        return pin.value if (pin := self._pin(fact)) else None

    def _listen(self, fact: str, changed: Callable[[], None]) -> None:
        if pin := self._pin(fact):
            pin.add_listener(lambda level, before: changed())

    def _deliver(self, data: bytes) -> None:
        self.oscillator.hand_over()
        panel, dc = self.panel, self._level("DC")
        wired = all(self._pin(fact).function_select == _FUNCTION_SPI for fact in ("SCK", "MOSI"))
        panel.require(wired and dc in (GPIOPinState.LOW, GPIOPinState.HIGH), "SCK, MOSI or DC is not driven")
        panel.require(self._level("CS") in (None, GPIOPinState.LOW), "bytes came without CS")
        panel.require(self.wire.mode == self.board.facts["SPI_MODE"], "the bus is in the wrong mode")
        panel.receive(data, dc == GPIOPinState.LOW, self.wire.mhz)

    def _require_idle_wire(self) -> None:
        self.panel.require(self.now >= self.wire.free_at, "CS or DC moved while a byte was on the wire")

    def pulses(self, fact: str) -> tuple[float, float]:
        """Give the frequency in hertz of a pin such as "BUZZER", and the share of time that it is high."""
        pin = self._pin(fact)
        if not pin or pin.function_select != FUNCTION_PWM:
            return 0, float(self._level(fact) == GPIOPinState.HIGH)
        first = pin.index // 2 % 8 * _PWM_SLICE
        control, divider, _, levels, top = (self._pwm.read_uint32(first + 4 * n) for n in range(5))
        duty = (levels >> 16 * (pin.index & 1) & 0xFFFF) / (top + 1)
        return self.chip.clocks.mhz * 1e6 * 16 / (divider or 16) / (top + 1), min(1.0, duty) * (control & 1)

    def _watch_pwm(self) -> None:
        if self.board.has_backlight:
            self.panel.set_backlight(self.brightness > 0)
        hertz, duty = self.pulses("BUZZER")
        tone = round(hertz) if duty else 0
        if tone != (self.tones[-1][1] if self.tones else 0):
            self.tones.append((self.now, tone))

    def _hear(self, register: int, value: int) -> None:
        if register == probe.WAITS:
            self.waiting_since = self.now if value == _FOREVER else None
            self.is_thinking = value == 0
            if self._answered_at is None:
                self._answered_at = self.wire.free_at
            self.chip.pause()
        elif register == probe.WAKES:
            self.waiting_since = None
            if value:
                self.keys_taken.append(value)
                self._answered_at = None
        else:
            self.reports[register].append(value)
