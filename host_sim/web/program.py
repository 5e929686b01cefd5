"""Gathers the Python that the browser runs, and the assets that it cannot make there, into zips."""

import io
import zipfile
from importlib import metadata
from pathlib import Path

import host_sim
from host_sim.assets import bundle
from host_sim.web.browser.platform import SIZE

_ROOT = Path(host_sim.__file__).parents[1]
# The browser has no use for these, and most need a library that it lacks.
_LEFT_OUT = ("firmware/drivers/", "firmware/main.py") + tuple(
    f"host_sim/{room}/" for room in ("assets", "build", "commands", "drawing", "emulator", "install", "usb")
)


def program_zip() -> bytes:
    files = {f"assets/{name}": data for name, data in bundle(SIZE, SIZE).items()}
    for package, patterns in (("engine", ["*.py"]), ("firmware", ["*.py"]), ("host_sim", ["*.py", "*.toml"])):
        for path in (path for pattern in patterns for path in (_ROOT / package).rglob(pattern)):
            if not (name := path.relative_to(_ROOT).as_posix()).startswith(_LEFT_OUT):
                files[name] = path.read_bytes()
    return _zipped(files | _library("tomli"))


def chardet_zip() -> bytes:
    """Its models are large, and only a file that is opened or saved needs it, so the start does not wait."""
    return _zipped(_library("chardet"))


def _library(name: str) -> dict[str, bytes]:
    """An installed library's Python, data and licence. Its compiled modules only make it faster."""
    installed = metadata.files(name) or []
    files = {each.as_posix(): each for each in installed if each.suffix in (".py", ".bin")}
    files |= {f"{name}/{each.name}": each for each in installed if each.name.startswith("LICENSE")}
    return {path: each.read_binary() for path, each in files.items()}


def _zipped(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return packed.getvalue()
