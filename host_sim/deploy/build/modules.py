"""Finds the source of the device's modules, and compiles it."""

from functools import cache
from importlib import resources
from pathlib import Path

from host_sim.deploy.build.compiler import RP2040, compile_source
from host_sim.deploy.build.filesystem import Files
from host_sim.deploy.build.parsed_module import module_name_of


def sources(package: str) -> dict[str, str]:
    """Return the text of each module of a top-level package, by its path on the device."""
    root = Path(str(resources.files(package)))
    return {
        file.relative_to(root.parent).as_posix(): file.read_text(encoding="utf-8")
        for file in sorted(root.rglob("*.py"))
    }


def compile_all(modules: dict[str, str], architecture: str = RP2040) -> Files:
    return {
        path.removesuffix(".py") + ".mpy": compile_module(path, text, architecture)
        for path, text in modules.items()
    }


@cache
def compile_module(path: str, text: str, architecture: str = RP2040) -> bytes:
    """Tracebacks call the file by its module's name, because the chip has to keep that string anyway."""
    return compile_source(text, path, module_name_of(path), architecture)
