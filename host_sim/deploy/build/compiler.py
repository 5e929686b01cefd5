"""Runs mpy-cross, MicroPython's compiler, once it is known to be a version that suits."""

import re
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from host_sim.errors import BadInput
from host_sim.formats.messages.file_errors import file_error
from host_sim.formats.messages.phrases import say

RP2040 = "armv6m"  # the compiler's name for the chip's instruction set
# In place of an instruction set. CircuitPython gets only bytecode, and no line numbers, as they would take
# 4 KB of a heap that has none to spare. Its tracebacks therefore name only modules and functions.
BARE_BYTECODE = "bare"

_OLDEST = (1, 26)  # Older ones cannot make the long jumps in the search kernel.
_FORMAT = "6.3"  # of the .mpy files that MicroPython 1.23 to 1.29 loads
_REMEDY = say("compiler-remedy")


def compile_source(text: str, path: str, name: str, architecture: str) -> bytes:
    """Tracebacks will call the file `name`. A SyntaxError has the compiler's own words, and `path`."""
    check_version()
    option = "-O3" if architecture == BARE_BYTECODE else f"-march={architecture}"
    with TemporaryDirectory() as folder:
        source, target = Path(folder, "module.py"), Path(folder, "module.mpy")
        source.write_text(text, encoding="utf-8")
        status, complaint = _run(option, "-s", name, "-o", str(target), str(source))
        if status:
            raise SyntaxError(complaint.replace(str(source), path))
        return target.read_bytes()


@cache
def check_version() -> None:
    _, answer = _run("--version")
    found = re.search(r"MicroPython v(\d+)\.(\d+).* emitting mpy v([\d.]+)", answer)
    if not found:
        raise BadInput(say("compiler-mute", remedy=_REMEDY))
    version = f"{found[1]}.{found[2]}"
    if (int(found[1]), int(found[2])) < _OLDEST:
        raise BadInput(say("compiler-old", version=version, remedy=_REMEDY))
    if found[3] != _FORMAT:
        raise BadInput(say("compiler-new", version=version, found=found[3], wanted=_FORMAT, remedy=_REMEDY))


def _run(*arguments: str) -> tuple[int, str]:
    try:
        import mpy_cross  # It raises SystemExit if its package lacks the program.

        process = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    except (ImportError, SystemExit):
        raise BadInput(say("compiler-absent", remedy=_REMEDY)) from None
    except OSError as error:
        raise BadInput(say("compiler-stuck", cause=file_error(error), remedy=_REMEDY)) from None
    output = process.communicate()[0].decode(errors="replace")
    return process.returncode, output
