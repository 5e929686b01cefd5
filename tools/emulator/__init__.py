"""An emulated Pico, for tests and benchmarks. It needs the `dev` extra."""

from tools.emulator.circuitpython import CircuitPico
from tools.emulator.handheld import Handheld, as_stored
from tools.emulator.micropython import Pico
from tools.emulator.script import run_script

__all__ = ["CircuitPico", "Handheld", "Pico", "as_stored", "run_script"]
