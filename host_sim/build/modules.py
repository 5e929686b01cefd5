"""The device's modules: finding their source, and compiling it for the RP2040."""

import subprocess
from functools import cache
from importlib import resources
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from host_sim.build.filesystem import Files
from host_sim.build.parsed_module import module_name_of


def sources(package: str) -> dict[str, str]:
    """The text of each module of a top-level package, by its path on the device."""
    root = Path(str(resources.files(package)))
    return {
        file.relative_to(root.parent).as_posix(): file.read_text(encoding="utf-8")
        for file in sorted(root.rglob("*.py"))
    }


def compile_all(modules: dict[str, str]) -> Files:
    return {path.removesuffix(".py") + ".mpy": compile_module(path, text) for path, text in modules.items()}


@cache
def compile_module(path: str, text: str) -> bytes:
    """Raises SyntaxError with the compiler's own words.

    Tracebacks call the file by its module's name, which the chip has to keep anyway.
    """
    with TemporaryDirectory() as folder:
        source, target = Path(folder, "module.py"), Path(folder, "module.mpy")
        source.write_text(text, encoding="utf-8")
        arguments = ("-march=armv6m", "-s", module_name_of(path), "-o", str(target), str(source))
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        complaint = compiler.communicate()[0].decode(errors="replace")
        if compiler.returncode:
            raise SyntaxError(complaint.replace(str(source), path))
        return target.read_bytes()
