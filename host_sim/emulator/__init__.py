"""An emulated Pico, for tests and benchmarks. It needs the `dev` extra."""

from host_sim.emulator.circuitpython import CircuitPico
from host_sim.emulator.handheld import Handheld, as_stored
from host_sim.emulator.micropython import Pico
from host_sim.emulator.script import run_script

__all__ = ["CircuitPico", "Handheld", "Pico", "as_stored", "run_script"]
